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
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

import httpx2
import trustme
from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.serialization import pkcs12

from orchestrator.sandbox.environment import CERTIFICATE_FILES, with_java_properties
from orchestrator.sandbox.logins import Logins
from orchestrator.sandbox.proxy import Relay, Request, answer, http_head, upstream_proxy
from orchestrator.sandbox.registry_settings import Origin

_TIMEOUT_SECONDS = 300
_CARRIES_A_LOGIN = re.compile(rb"authorization|token|key", re.IGNORECASE)
_HOP_BY_HOP = (b"connection", b"keep-alive", b"transfer-encoding", b"upgrade", b"proxy-")
# These request headers are dropped. Without `accept-encoding` and `range`, a response is neither
# compressed nor partial, so a login that it repeats can be recognised.
_NOT_ASKED = (
    *_HOP_BY_HOP,
    *(b"host", b"content-length", b"accept-encoding", b"range", b"expect", b"http2-settings"),
)
_NOT_TOLD = (*_HOP_BY_HOP, b"accept-ranges", b"set-cookie")
# A shorter secret is not blanked in responses, since it could be an ordinary word in a package.
_SHORTEST_BLANKED = 12

# Some authorities that every system trusts have the serial number 0.
warnings.filterwarnings("ignore", "Parsed a serial number", module=__name__)


def open_relays(
    logins: Logins, variables: Mapping[str, str], folder: Path, resources: ExitStack
) -> tuple[dict[Origin, Relay], dict[str, str]]:
    """Returns a relay for each registry, and the variables that make toolchains trust them."""
    authority = trustme.CA(organization_name="orchestrator sandbox")
    trusted, outward = _authorities(logins.certificates), ssl.create_default_context()
    if trusted:
        outward.load_verify_locations(cadata="".join(trusted))
    relays: dict[Origin, Relay] = {}
    for origin, secrets in logins.origins.items():
        proxy = upstream_proxy(origin.host, origin.scheme)
        registry = httpx2.Client(
            verify=outward,
            proxy=proxy and proxy.geturl(),
            trust_env=False,
            timeout=_TIMEOUT_SECONDS,
            limits=httpx2.Limits(max_connections=None),
        )
        inward = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert(origin.host).configure_cert(inward)
        relays[origin] = _Relay(origin, secrets, resources.enter_context(registry), inward).serve
    texts = [authority.cert_pem.bytes().decode(), *trusted]
    bundle = _new_file(folder / "authorities.pem", "".join(texts).encode())
    parsed: list[pkcs12.PKCS12Certificate] = []
    for text in texts:
        with suppress(ValueError, Warning):
            certificate = x509.load_pem_x509_certificate(text.encode())
            parsed.append(pkcs12.PKCS12Certificate(certificate, b"%d" % len(parsed)))
    store = pkcs12.serialize_java_truststore(parsed, serialization.NoEncryption())
    java = {"javax.net.ssl.trustStore": _new_file(folder / "authorities.p12", store)}
    files = dict.fromkeys((*CERTIFICATE_FILES, "CARGO_HTTP_CAINFO", "npm_config_cafile"), bundle)
    return relays, with_java_properties({**variables, **files}, java)


@dataclass(frozen=True)
class _Relay:
    origin: Origin
    secrets: Mapping[str, str] = field(repr=False)
    registry: httpx2.Client
    tls: ssl.SSLContext

    def serve(self, client: socket.socket, request: Request | None) -> None:
        """With no `request` yet, the client believes that it has reached the registry itself."""
        if request or self.origin.scheme == "http":
            self._exchange(client, request or Request(client))
        else:
            with self.tls.wrap_socket(client, server_side=True) as secure:
                self._exchange(secure, Request(secure))
                secure.unwrap()

    def _exchange(self, client: socket.socket, request: Request) -> None:
        headers, hidden = [(b"Accept-Encoding", b"identity")], list(self.secrets.values())
        for name, value in request.headers_without(*_NOT_ASKED):
            # Only GET and HEAD get the login, as other methods could publish or make new tokens.
            if request.method in ("GET", "HEAD") and _CARRIES_A_LOGIN.search(name):
                swapped = self._with_login(value.decode())
                if swapped != value.decode():
                    value = swapped.encode()
                    hidden.append(swapped.split()[-1])
            headers.append((name, value))
        url = httpx2.URL(**self.origin._asdict(), raw_path=request.path.encode())
        outgoing = httpx2.Request(request.method, url, headers=headers, content=request.read_body())
        try:
            response = self.registry.send(outgoing, stream=True)
        except httpx2.HTTPError as error:
            problem = f"{self.origin.host} cannot be reached: {error}".encode()
            answer(client, "502 Bad Gateway", b"".join(_blanked([problem], hidden)).decode())
            return
        try:
            for chunk in _blanked(_as_bytes(response), hidden):
                client.sendall(chunk)
        except httpx2.HTTPError as error:
            raise OSError(error) from None  # TLS is then not closed cleanly, so the client notices
        finally:
            response.close()

    def _with_login(self, header: str) -> str:
        scheme, _, encoded = header.partition(" ")
        if scheme.lower() == "basic" and self._swap(header) == header:
            login = self._swap(base64.b64decode(encoded).decode())
            return f"Basic {base64.b64encode(login.encode()).decode()}"
        return self._swap(header)

    def _swap(self, text: str) -> str:
        for placeholder, secret in self.secrets.items():
            text = text.replace(placeholder, secret)
        return text


def _as_bytes(response: httpx2.Response) -> Iterator[bytes]:
    headers = [pair for pair in response.headers.raw if not pair[0].lower().startswith(_NOT_TOLD)]
    status = f"HTTP/1.1 {response.status_code} {response.reason_phrase}"
    yield http_head(status, [*headers, (b"Connection", b"close")])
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
