"""The one way out of the sandbox's network: an HTTP proxy that knows only the allowed domains."""

import base64
import select
import socket
import socketserver
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from fnmatch import fnmatchcase
from pathlib import Path
from urllib.parse import SplitResult, unquote, urlsplit
from urllib.request import getproxies_environment, proxy_bypass_environment  # type: ignore[attr-defined]

_MAX_HEAD_BYTES = 65536
_CONNECT_SECONDS = 30
_IDLE_SECONDS = 900
_WEB_PORTS = (80, 443)


@contextmanager
def domain_proxy(
    domains: Sequence[str], folder: Path, on_refusal: Callable[[str], None]
) -> Iterator[str | int | None]:
    """Yields its Unix socket on Linux, else its loopback port. With no domains there is none."""
    if not domains:
        yield None
        return

    class Handler(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            with suppress(OSError, ValueError):
                _serve(self.request, domains, on_refusal)

    server: socketserver.ThreadingUnixStreamServer | socketserver.ThreadingTCPServer
    address: str | int = str(folder / "proxy")
    if sys.platform == "linux":
        server = socketserver.ThreadingUnixStreamServer(str(address), Handler, False)
    else:
        server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler, False)
    server.daemon_threads, server.request_queue_size = True, 128
    with server:
        server.server_bind()
        server.server_activate()
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield address if sys.platform == "linux" else server.socket.getsockname()[1]
        finally:
            server.shutdown()


def is_allowed(host: str, port: int, domains: Sequence[str]) -> bool:
    """A domain with no port means the web's two."""
    host = host.lower().removesuffix(".")
    return any(
        fnmatchcase(f"{host}:{port}", domain.lower())
        if ":" in domain
        else port in _WEB_PORTS and fnmatchcase(host, domain.lower())
        for domain in domains
    )


def _serve(
    client: socket.socket, domains: Sequence[str], on_refusal: Callable[[str], None]
) -> None:
    client.settimeout(_CONNECT_SECONDS)
    head, rest = _read_head(client)
    request_line, *headers = head.split("\r\n")
    method, target, version = request_line.split(" ")
    tunnel = method == "CONNECT"
    url = urlsplit(f"//{target}" if tunnel else target)
    host, port = url.hostname or "", url.port or (443 if tunnel else 80)
    if not is_allowed(host, port, domains):
        on_refusal(f"{host}:{port}")
        return _answer(client, "403 Forbidden", f"{host}:{port} is not in allowed_domains.")

    upstream = _upstream_proxy(host, "https" if tunnel else "http")
    address = (upstream.hostname, upstream.port or 80) if upstream else (host, port)
    try:
        server = socket.create_connection(address, _CONNECT_SECONDS)
    except OSError as error:
        return _answer(client, "502 Bad Gateway", f"{host} cannot be reached: {error}")
    with server:
        if tunnel and not upstream:
            client.sendall(b"HTTP/1.1 200 Connection established\r\n\r\n")
        else:
            # Written anew, so that the next hop cannot read another host out of it than we did.
            path = url._replace(scheme="", netloc="", path=url.path or "/").geturl()
            origin = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
            target = origin if tunnel else f"http://{origin}{path}" if upstream else path
            kept = [h for h in headers if not h.lower().startswith(("proxy-", "connection:"))]
            # One request a connection, or the next could be for any host.
            lines = [
                f"{method} {target} {version}",
                *kept,
                *([] if tunnel else ["Connection: close"]),
            ]
            server.sendall("\r\n".join([*lines, *_login(upstream), "", ""]).encode("latin-1"))
        server.sendall(rest)
        return _relay(client, server)


def _read_head(client: socket.socket) -> tuple[str, bytes]:
    received = b""
    while b"\r\n\r\n" not in received:
        chunk = client.recv(4096)
        if not chunk or len(received) > _MAX_HEAD_BYTES:
            raise ValueError("not an HTTP request")
        received += chunk
    head, _, rest = received.partition(b"\r\n\r\n")
    return head.decode("latin-1"), rest


def _upstream_proxy(host: str, scheme: str) -> SplitResult | None:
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


def _answer(client: socket.socket, status: str, text: str) -> None:
    client.sendall(f"HTTP/1.1 {status}\r\nConnection: close\r\n\r\n{text}\n".encode())


def _relay(client: socket.socket, server: socket.socket) -> None:
    peers = {client.fileno(): (client, server), server.fileno(): (server, client)}
    poller = select.poll()
    for number, (source, _) in peers.items():
        source.settimeout(_IDLE_SECONDS)
        poller.register(number, select.POLLIN)
    while peers and (ready := poller.poll(_IDLE_SECONDS * 1000)):
        for number, _ in ready:
            source, sink = peers[number]
            if data := source.recv(65536):
                sink.sendall(data)
            else:
                sink.shutdown(socket.SHUT_WR)
                poller.unregister(number)
                del peers[number]
