"""The ways out of the sandbox's network: an HTTP proxy, and the forwarded ports."""

import base64
import socket
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import partial
from multiprocessing.connection import wait
from typing import NamedTuple, NoReturn
from urllib.parse import SplitResult, unquote, urlsplit
from urllib.request import getproxies_environment, proxy_bypass_environment  # type: ignore[attr-defined]

import h11

from orchestrator.sandbox.registry_settings import Origin

_MAX_HEAD_BYTES = _CHUNK_BYTES = 65536
_MAX_BODY_MIB = 64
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


class Request:
    """Reads the head of an HTTP request. A bad request is answered, and raises ValueError."""

    def __init__(self, client: socket.socket) -> None:
        self._client = client
        self._parser = h11.Connection(h11.SERVER, _MAX_HEAD_BYTES)
        if not isinstance(head := self._next_event(), h11.Request):
            raise ValueError("the client hung up")
        self.method, self.target = head.method.decode(), head.target.decode()
        self.version = head.http_version.decode()
        self.headers = head.headers.raw_items()
        self.start_of_body = self._parser.trailing_data[0]

    @property
    def path(self) -> str:
        url = urlsplit(self.target)
        return url._replace(scheme="", netloc="", path=url.path or "/").geturl()

    def headers_without(self, *prefixes: bytes) -> list[tuple[bytes, bytes]]:
        return [pair for pair in self.headers if not pair[0].lower().startswith(prefixes)]

    def read_body(self) -> bytes:
        body = bytearray()
        while isinstance(event := self._next_event(), h11.Data):
            body += event.data
            if len(body) > _MAX_BODY_MIB * 2**20:
                self._refuse("413 Content Too Large", f"its body is over {_MAX_BODY_MIB} MiB")
        return bytes(body)

    def _next_event(self) -> object:
        try:
            while (event := self._parser.next_event()) is h11.NEED_DATA:
                self._parser.receive_data(self._client.recv(_CHUNK_BYTES))
        except h11.RemoteProtocolError as error:
            self._refuse("400 Bad Request", str(error))
        return event

    def _refuse(self, status: str, why: str) -> NoReturn:
        answer(self._client, status, f"The sandbox's proxy cannot pass this request on: {why}.")
        raise ValueError(why)


Relay = Callable[[socket.socket, Request | None], None]
"""Answers a client in place of a private registry. See `registries.py`."""


@dataclass
class Gateway:
    domains: Sequence[str] | None
    """The domains that commands may reach. None allows every host."""
    on_passage: Callable[[Address], None]
    on_refusal: Callable[[Address], None]
    relays: Mapping[Origin, Relay] = field(default_factory=dict)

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
        if relay := self._relay_at(_LOOPBACK, port):
            return relay(client, None)
        with socket.create_connection(("localhost", port), _CONNECT_SECONDS) as server:
            return _copy_both_ways(client, server)

    def _proxy(self, client: socket.socket) -> None:
        request = Request(client)
        tunnel = request.method == "CONNECT"
        url = urlsplit(f"//{request.target}" if tunnel else request.target)
        host, port = url.hostname or "", url.port or (443 if tunnel else 80)
        if self.domains is not None and not is_allowed(host, port, self.domains):
            self.on_refusal(Address(host, port))
            return answer(client, "403 Forbidden", f"{host}:{port} is not in allowed_domains.")
        self.on_passage(Address(host, port))
        if not (relay := self._relay_at([host], port)):
            return _pass_on(client, request, host, port)
        client.sendall(_TUNNEL_IS_OPEN if tunnel else b"")
        return relay(client, None if tunnel else request)

    def _relay_at(self, hosts: Sequence[str], port: int) -> Relay | None:
        # Plain HTTP sorts before HTTPS and wins, as it is listed only where settings ask for it.
        origins = [origin for origin in self.relays if origin.host in hosts and origin.port == port]
        return self.relays[min(origins)] if origins else None


@contextmanager
def accepting(handlers: Mapping[socket.socket, Callable[[socket.socket], None]]) -> Iterator[None]:
    """Gives each connection to its listener's handler, in a thread of its own."""

    def handle(listener: socket.socket, client: socket.socket) -> None:
        with client, suppress(OSError, ValueError):
            handlers[listener](client)

    def accept() -> None:
        while stopped not in (ready := wait([stopped, *handlers])):
            for listener in handlers.keys() & ready:
                with suppress(OSError):
                    client = listener.accept()[0]
                    threading.Thread(target=handle, args=(listener, client), daemon=True).start()

    stop, stopped = socket.socketpair()
    thread = threading.Thread(target=accept, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.close()
        thread.join()
        stopped.close()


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
            headers = request.headers_without(b"proxy-", b"connection")
            if upstream and upstream.username:
                login = unquote(f"{upstream.username}:{upstream.password or ''}").encode()
                headers.append((b"Proxy-Authorization", b"Basic " + base64.b64encode(login)))
            if not tunnel:  # a second request on the connection could name an unchecked host
                headers.append((b"Connection", b"close"))
            server.sendall(http_head(f"{request.method} {target} HTTP/{request.version}", headers))
        server.sendall(request.start_of_body)
        return _copy_both_ways(client, server)


def upstream_proxy(host: str, scheme: str) -> SplitResult | None:
    """The proxy that the worker itself must use, if any."""
    proxy = getproxies_environment().get(scheme)
    if not proxy or proxy_bypass_environment(host):
        return None
    return urlsplit(proxy if "//" in proxy else f"//{proxy}", scheme="http")


def http_head(first_line: str, headers: Sequence[tuple[bytes, bytes]]) -> bytes:
    return b"\r\n".join([first_line.encode(), *map(b": ".join, headers), b"", b""])


def answer(client: socket.socket, status: str, text: str) -> None:
    client.sendall(f"HTTP/1.1 {status}\r\nConnection: close\r\n\r\n{text}\n".encode())


def _copy_both_ways(client: socket.socket, server: socket.socket) -> None:
    peers = {client: server, server: client}
    for each in peers:
        each.settimeout(None)
        each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # An open connection has no timeout, since a database's client may be idle for hours. Once one
    # side has closed, the other may be idle for only `_LINGER_SECONDS`.
    while peers and (ready := wait(peers, None if len(peers) == 2 else _LINGER_SECONDS)):
        for source in peers.keys() & ready:
            if data := source.recv(_CHUNK_BYTES):
                peers[source].sendall(data)
            else:
                peers.pop(source).shutdown(socket.SHUT_WR)
