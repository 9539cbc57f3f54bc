"""Talks to private registries on the commands' behalf, so that no command holds a login.

To read an HTTPS request, the relay presents a certificate from an authority that is made for this
sandbox alone. Every other host's traffic is passed on unread.
"""

import base64
import os
import re
import socket
import ssl
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Self

import httpx2
import trustme
from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.serialization import pkcs12

from orchestrator.sandbox.environment import CERTIFICATE_FILES, with_java_properties
from orchestrator.sandbox.logins import Logins
from orchestrator.sandbox.proxy import Request, answer, read_request, upstream_proxy
from orchestrator.sandbox.registry_settings import Origin

_TIMEOUT_SECONDS = 300
_MAX_BODY_BYTES = 64 * 1024 * 1024
_CARRIES_A_LOGIN = re.compile(r"authorization|token|key", re.IGNORECASE)
_HOP_BY_HOP = ("connection", "keep-alive", "transfer-encoding", "upgrade", "proxy-")
# These request headers are dropped. Without `accept-encoding` and `range`, a response is neither
# compressed nor partial, so a login that it repeats can be recognised.
_NOT_ASKED = (*_HOP_BY_HOP, "host", "accept-encoding", "range", "expect", "http2-settings")
_NOT_TOLD = (*_HOP_BY_HOP, "accept-ranges", "set-cookie")
# A shorter secret is not blanked in responses, since it could be an ordinary word in a package.
_SHORTEST_BLANKED = 12
_MORE_CERTIFICATE_FILES = ("CARGO_HTTP_CAINFO", "npm_config_cafile")

# Some authorities that every system trusts have the serial number 0.
warnings.filterwarnings("ignore", "Parsed a serial number", module=__name__)


class Registries:
    def __init__(self, logins: Logins) -> None:
        self.origins = logins.origins
        self._authority = trustme.CA(organization_name="orchestrator sandbox")
        self._trusted = _authorities(logins.certificates)
        context = ssl.create_default_context()
        if self._trusted:
            context.load_verify_locations(cadata="".join(self._trusted))
        self._clients, self._servers = {}, {}
        for origin in self.origins:
            proxy = upstream_proxy(origin.host, origin.scheme)
            self._clients[origin] = httpx2.Client(
                verify=context,
                proxy=proxy and proxy._replace(scheme=proxy.scheme or "http").geturl(),
                trust_env=False,
                timeout=_TIMEOUT_SECONDS,
                limits=httpx2.Limits(max_connections=None),
            )
            self._servers[origin] = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            self._authority.issue_cert(origin.host).configure_cert(self._servers[origin])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for client in self._clients.values():
            client.close()

    def trusted_by(self, variables: Mapping[str, str], folder: Path) -> dict[str, str]:
        """The variables, with this authority among those that each toolchain trusts."""
        texts = [self._authority.cert_pem.bytes().decode(), *self._trusted]
        bundle = _new_file(folder / "authorities.pem", "".join(texts).encode())
        parsed: list[pkcs12.PKCS12Certificate] = []
        for text in texts:
            with suppress(ValueError, Warning):
                certificate = x509.load_pem_x509_certificate(text.encode())
                parsed.append(pkcs12.PKCS12Certificate(certificate, b"%d" % len(parsed)))
        store = pkcs12.serialize_java_truststore(parsed, serialization.NoEncryption())
        java = {"javax.net.ssl.trustStore": _new_file(folder / "authorities.p12", store)}
        files = dict.fromkeys((*CERTIFICATE_FILES, *_MORE_CERTIFICATE_FILES), bundle)
        return with_java_properties({**variables, **files}, java)

    def serve(self, client: socket.socket, origin: Origin, request: Request | None) -> None:
        """Relays one request to the registry.

        If `request` is None, it has yet to be read: the client believes that it is connected to the
        registry itself, and starts with a TLS handshake if the origin is HTTPS.
        """
        if request or origin.scheme == "http":
            return self._relay(client, origin, request or read_request(client))
        with self._servers[origin].wrap_socket(client, server_side=True) as secure:
            self._relay(secure, origin, read_request(secure))
            secure.unwrap()
        return None

    def _relay(self, client: socket.socket, origin: Origin, request: Request) -> None:
        secrets = self.origins[origin]
        headers = [(n, v) for n, v in request.headers if not n.lower().startswith(_NOT_ASKED)]
        hidden = list(secrets.values())
        # Only GET and HEAD get the login, since other methods could publish or make new tokens.
        for number, (name, value) in enumerate(
            headers if request.method in ("GET", "HEAD") else ()
        ):
            if _CARRIES_A_LOGIN.search(name) and (swapped := _swapped(value, secrets)) != value:
                headers[number] = (name, swapped)
                hidden.append(swapped.split()[-1])
        url = httpx2.URL(**origin._asdict(), raw_path=request.path.encode("latin-1"))
        headers.append(("Accept-Encoding", "identity"))
        outgoing = httpx2.Request(
            request.method, url, headers=headers, content=_body(client, request)
        )
        try:
            response = self._clients[origin].send(outgoing, stream=True)
        except httpx2.HTTPError as error:
            problem = f"{origin.host} cannot be reached: {error}".encode()
            return answer(client, "502 Bad Gateway", b"".join(_blanked([problem], hidden)).decode())
        try:
            for chunk in _blanked(_as_bytes(response), hidden):
                client.sendall(chunk)
        except httpx2.HTTPError as error:
            raise OSError(error) from None
        finally:
            response.close()
        return None


def _swapped(header: str, secrets: Mapping[str, str]) -> str:
    def swap(text: str) -> str:
        for placeholder, secret in secrets.items():
            text = text.replace(placeholder, secret)
        return text

    scheme, _, encoded = header.partition(" ")
    if scheme.lower() == "basic" and swap(header) == header:
        return (
            f"Basic {base64.b64encode(swap(base64.b64decode(encoded).decode()).encode()).decode()}"
        )
    return swap(header)


def _body(client: socket.socket, request: Request) -> bytes:
    length = int(next((v for n, v in request.headers if n.lower() == "content-length"), 0))
    if length > _MAX_BODY_BYTES:
        raise ValueError("the request is too large")
    with client.makefile("rb") as rest:
        return request.rest + rest.read(max(0, length - len(request.rest)))


def _as_bytes(response: httpx2.Response) -> Iterator[bytes]:
    lines = [f"HTTP/1.1 {response.status_code} {response.reason_phrase}".encode()]
    for name, value in response.headers.raw:
        if not name.decode().lower().startswith(_NOT_TOLD):
            lines.append(name + b": " + value)
    yield b"\r\n".join([*lines, b"Connection: close", b"", b""])
    yield from response.iter_raw()


def _blanked(chunks: Iterable[bytes], secrets: Iterable[str]) -> Iterator[bytes]:
    """Replaces the secrets in a stream with asterisks, as some registries echo a user's login."""
    sought = [os.fsencode(secret) for secret in secrets if len(secret) >= _SHORTEST_BLANKED]
    held, overlap = b"", max(map(len, sought), default=1)
    for chunk in chunks:
        held += chunk
        for secret in sought:
            held = held.replace(secret, b"*" * len(secret))
        yield held[:-overlap]
        held = held[-overlap:]
    yield held


def _authorities(more: Iterable[Path]) -> list[str]:
    """Every certificate that the machine's own toolchains trust."""
    system = ssl.get_default_verify_paths()
    named = [system.cafile, system.openssl_cafile, *map(os.environ.get, CERTIFICATE_FILES)]
    found: list[str] = []
    for file in dict.fromkeys([*(Path(name) for name in named if name), *more]):
        with suppress(OSError):
            text = file.read_text(errors="replace")
            found += re.findall(r"-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----", text)
    return [f"{certificate}\n" for certificate in dict.fromkeys(found)]


def _new_file(path: Path, content: bytes) -> str:
    """Writes a new file without following a symlink, since commands can write to the folder."""
    path.unlink(missing_ok=True)
    with path.open("xb") as file:
        file.write(content)
    return str(path)
