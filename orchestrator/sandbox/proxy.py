"""The ways out of the sandbox's network: an HTTP proxy, and the forwarded ports."""

import base64
import select
import selectors
import socket
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial
from typing import NamedTuple, Protocol
from urllib.parse import SplitResult, unquote, urlsplit
from urllib.request import getproxies_environment, proxy_bypass_environment  # type: ignore[attr-defined]

from orchestrator.sandbox.registry_settings import Origin

_MAX_HEAD_BYTES = 65536
_CONNECT_SECONDS = 30
_LINGER_SECONDS = 900
_WEB_PORTS = (80, 443)
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_TUNNEL_IS_OPEN = b"HTTP/1.1 200 Connection established\r\n\r\n"


class Address(NamedTuple):
    host: str
    port: int

    @property
    def is_loopback(self) -> bool:
        return self.host in _LOOPBACK


class Relay(Protocol):
    """Handles the requests for some origins itself. `registries.py` has the implementation."""

    origins: dict[Origin, dict[str, str]]

    def serve(self, client: socket.socket, origin: Origin, request: "Request | None") -> None: ...


@dataclass
class Gateway:
    domains: Sequence[str] | None
    """The domains that commands may reach. None allows every host."""
    on_passage: Callable[[Address], None]
    on_refusal: Callable[[Address], None]
    registries: Relay | None = None

    def serving(
        self, listeners: Sequence[socket.socket], proxy_port: int
    ) -> AbstractContextManager[None]:
        """Serves the proxy on `proxy_port`, and forwards each other port to the machine's own."""
        handlers: dict[socket.socket, Callable[[socket.socket], None]] = {}
        for listener in listeners:
            port = listener.getsockname()[1]
            handlers[listener] = self._proxy if port == proxy_port else partial(self._forward, port)
        return accepting(handlers)

    def _forward(self, port: int, client: socket.socket) -> None:
        if self.registries and (origin := self._registry(_LOOPBACK, port)):
            return self.registries.serve(client, origin, None)
        with socket.create_connection(("localhost", port), _CONNECT_SECONDS) as server:
            return _relay(client, server)

    def _proxy(self, client: socket.socket) -> None:
        request = read_request(client)
        tunnel = request.method == "CONNECT"
        url = urlsplit(f"//{request.target}" if tunnel else request.target)
        host, port = url.hostname or "", url.port or (443 if tunnel else 80)
        if self.domains is not None and not is_allowed(host, port, self.domains):
            self.on_refusal(Address(host, port))
            return answer(client, "403 Forbidden", f"{host}:{port} is not in allowed_domains.")
        self.on_passage(Address(host, port))
        if not (self.registries and (origin := self._registry([host], port))):
            return _pass_on(client, request, host, port)
        client.sendall(_TUNNEL_IS_OPEN if tunnel else b"")
        return self.registries.serve(client, origin, None if tunnel else request)

    def _registry(self, hosts: Sequence[str], port: int) -> Origin | None:
        """Returns the registry with a login at one of these hosts and this port, if there is one.

        Plain HTTP wins over HTTPS, as it is listed only where the settings ask for it.
        """
        origins = sorted(self.registries.origins) if self.registries else []
        return next((each for each in origins if each.host in hosts and each.port == port), None)


@contextmanager
def accepting(handlers: Mapping[socket.socket, Callable[[socket.socket], None]]) -> Iterator[None]:
    """Gives each connection to its listener's handler, in a thread of its own."""

    def handle(handler: Callable[[socket.socket], None], client: socket.socket) -> None:
        with client, suppress(OSError, ValueError):
            handler(client)

    def accept() -> None:
        while True:
            for key, _ in selector.select():
                if key.fileobj is stopped:
                    return
                listener, handler = key.data
                with suppress(OSError):
                    client = listener.accept()[0]
                    threading.Thread(target=handle, args=(handler, client), daemon=True).start()

    stop, stopped = socket.socketpair()
    with selectors.DefaultSelector() as selector, stopped:
        selector.register(stopped, selectors.EVENT_READ)
        for entry in handlers.items():
            selector.register(entry[0], selectors.EVENT_READ, entry)
        thread = threading.Thread(target=accept, daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.close()
            thread.join()


@dataclass(frozen=True)
class Request:
    method: str
    target: str
    version: str
    headers: list[tuple[str, str]]
    rest: bytes
    """What has arrived of the body."""

    @property
    def path(self) -> str:
        url = urlsplit(self.target)
        return url._replace(scheme="", netloc="", path=url.path or "/").geturl()


def is_allowed(host: str, port: int, domains: Sequence[str]) -> bool:
    """Whether `domains` allows the host and port. A domain with no port allows 80 and 443."""
    host = host.lower().removesuffix(".")
    return any(
        fnmatchcase(f"{host}:{port}", domain.lower())
        if ":" in domain
        else port in _WEB_PORTS and fnmatchcase(host, domain.lower())
        for domain in domains
    )


def _pass_on(client: socket.socket, request: Request, host: str, port: int) -> None:
    tunnel = request.method == "CONNECT"
    upstream = upstream_proxy(host, "https" if tunnel else "http")
    address = (upstream.hostname, upstream.port or 80) if upstream else (host, port)
    try:
        server = socket.create_connection(address, _CONNECT_SECONDS)
    except OSError as error:
        return answer(client, "502 Bad Gateway", f"{host} cannot be reached: {error}")
    with server:
        if tunnel and not upstream:
            client.sendall(_TUNNEL_IS_OPEN)
        else:
            # The request is rebuilt, so that the next hop cannot parse a different host out of it.
            origin, path = f"[{host}]:{port}" if ":" in host else f"{host}:{port}", request.path
            target = origin if tunnel else f"http://{origin}{path}" if upstream else path
            headers = (f"{name}: {value}" for name, value in request.headers)
            kept = [h for h in headers if not h.lower().startswith(("proxy-", "connection:"))]
            # Each connection carries one request, since a second could name an unchecked host.
            lines = [
                f"{request.method} {target} {request.version}",
                *kept,
                *([] if tunnel else ["Connection: close"]),
            ]
            server.sendall("\r\n".join([*lines, *_login(upstream), "", ""]).encode("latin-1"))
        server.sendall(request.rest)
        return _relay(client, server)


def read_request(client: socket.socket) -> Request:
    received = b""
    while b"\r\n\r\n" not in received:
        chunk = client.recv(4096)
        if not chunk or len(received) > _MAX_HEAD_BYTES:
            raise ValueError("not an HTTP request")
        received += chunk
    head, _, rest = received.partition(b"\r\n\r\n")
    first, *lines = head.decode("latin-1").split("\r\n")
    method, target, version = first.split(" ")
    headers = [(name, value.strip()) for name, _, value in (line.partition(":") for line in lines)]
    return Request(method, target, version, headers, rest)


def upstream_proxy(host: str, scheme: str) -> SplitResult | None:
    """The proxy that the worker itself must use, if any."""
    proxy = getproxies_environment().get(scheme)
    if not proxy or proxy_bypass_environment(host):
        return None
    return urlsplit(proxy if "//" in proxy else f"//{proxy}")


def _login(upstream: SplitResult | None) -> list[str]:
    if not upstream or not upstream.username:
        return []
    login = unquote(f"{upstream.username}:{upstream.password or ''}").encode()
    return [f"Proxy-Authorization: Basic {base64.b64encode(login).decode()}"]


def answer(client: socket.socket, status: str, text: str) -> None:
    client.sendall(f"HTTP/1.1 {status}\r\nConnection: close\r\n\r\n{text}\n".encode())


def _relay(client: socket.socket, server: socket.socket) -> None:
    peers = {client.fileno(): (client, server), server.fileno(): (server, client)}
    poller = select.poll()
    for number, (source, _) in peers.items():
        source.settimeout(None)
        source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        poller.register(number, select.POLLIN)
    # An open connection has no timeout, since a database's client may be idle for hours. Once one
    # side has closed, the other may be idle for only `_LINGER_SECONDS`.
    while peers and (ready := poller.poll(None if len(peers) == 2 else _LINGER_SECONDS * 1000)):
        for number, _ in ready:
            source, sink = peers[number]
            if data := source.recv(65536):
                sink.sendall(data)
            else:
                sink.shutdown(socket.SHUT_WR)
                poller.unregister(number)
                del peers[number]
