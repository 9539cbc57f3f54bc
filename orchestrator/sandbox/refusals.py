"""Notices what the sandbox kept from a command, and names the setting that would allow it."""

import ctypes
import os
import re
import socket
import struct
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from orchestrator.sandbox.home import real
from orchestrator.sandbox.profile import Access, Profile
from orchestrator.sandbox.proxy import Address

_MOST = 20
_SO_ATTACH_FILTER = 26
_TCP_HEADER_AT = {socket.AF_INET: 20, socket.AF_INET6: 0}
_REFUSED_WRITE = re.compile(
    "Operation not permitted" if sys.platform == "darwin" else "(?i)read-only file system"
)
_NO_ROUTE = re.compile(
    r"Temporary failure in name resolution|Network is unreachable|EAI_AGAIN|ENETUNREACH", re.I
)
_PATH = re.compile(r"""(?<=['"‘`])/[^'"’`\n]+|(?<![\w.:/])/[^\s:;|&<>'"’`,()]+""")  # noqa: RUF001
_FROM_HOME = re.compile(r"(?<![\w/])(?:~|\$HOME|\$\{HOME\})\"?(?=/)")
_MAX_PATHS = 200


class Refusals:
    """Collects advice on refusals: addresses as they are tried, the rest from failures' output."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._found: list[str] = []
        self._taken = 0
        self._watchers: Sequence[socket.socket] = ()
        self.has_refused_an_address = False

    def take(self) -> list[str]:
        """Returns a sentence for each refusal since the last call."""
        ports = set()
        for each in self._watchers:
            with suppress(OSError):
                while segment := each.recv(64):
                    ports.add(struct.unpack_from("!H", segment, _TCP_HEADER_AT[each.family])[0])
        if ports:
            for port in sorted(ports & ports_in_use()):
                self.has_refused_an_address = True
                closed = f"Port {port} of this machine is closed to the sandbox"
                self._add(f"{closed}; add it to forward_ports.")
        new = self._found[self._taken :]
        self._taken += len(new)
        return new

    def refuse_domain(self, address: Address) -> None:
        self.has_refused_an_address = True
        host, port = address
        name = host if port in (80, 443) else f"{host}:{port}"
        self._add(f"The sandbox refused {name[:300]}; add it to allowed_domains.")

    def watch(self, raw_sockets: Sequence[socket.socket]) -> None:
        """Sets the raw sockets to capture only the kernel's resets for ports with no listener."""
        self._watchers = raw_sockets
        for each in raw_sockets:
            at = _TCP_HEADER_AT[each.family]
            # Classic BPF: keep a segment with the flags RST and ACK, and the sequence number 0.
            steps = [(0x30, 0, 0, at + 13), (0x15, 0, 3, 0x14), (0x20, 0, 0, at + 4)]
            steps += [(0x15, 0, 1, 0), (0x06, 0, 0, 64), (0x06, 0, 0, 0)]
            code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *s) for s in steps))
            program = struct.pack("HP", len(steps), ctypes.addressof(code))
            each.setsockopt(socket.SOL_SOCKET, _SO_ATTACH_FILTER, program)
            each.setblocking(False)

    def look_in(self, output: str, command: str) -> None:
        """Looks for refusals in the output of a command that failed."""
        profile = self._profile
        for name in dict.fromkeys(re.findall(r"\b[A-Z][A-Z0-9]*_[A-Z0-9_]+\b", output)):
            if name in os.environ and name not in profile.environment:
                self._add(f"Commands do not get the variable {name}; add it to pass_env.")
        if not profile.enabled:
            return
        if _NO_ROUTE.search(output) and not profile.open_network:
            self._add(
                "A program tried the network without the sandbox's proxy; have it use HTTPS_PROXY "
                "and add its host to allowed_domains."
            )
        if re.search("Invalid cross-device link|EXDEV", output):
            self._add(
                "A file cannot be renamed between the checkout, the home folder and TMPDIR in the "
                "sandbox; have env put TMPDIR, or the tool's cache, in the checkout."
            )
        if re.search(r"\b(E?40[13]|ENEEDAUTH)\b", output):
            for advice in profile.logins.withheld:
                self._add(advice)
        # Only paths in blank folders are taken from the command, since the CLI adds the paths of
        # its own files, which are elsewhere, to each of the agent's commands.
        named = [path for path in _paths_in(command) if profile.access_to(path) is Access.BLANK]
        for line in output.splitlines():
            paths = _paths_in(line)
            if _REFUSED_WRITE.search(line):
                # The last path is taken, since the line may start with the program's own path.
                write = f"a write to {paths[-1]}" if paths else "a write"
                self._add(f"The sandbox refused {write}; add its folder to sandbox_writable.")
                named = [path for path in named if path not in paths]
            else:
                named += paths
        # Commands can see the parents of visible paths too, so those are not reported.
        on_the_way = {parent for path in profile.rules() for parent in path.parents}
        for path in filter(os.path.lexists, list(dict.fromkeys(named))[:_MAX_PATHS]):
            if path not in on_the_way and profile.hides(path):
                self._add(f"The sandbox hides {path}; add it to sandbox_readable.")

    def _add(self, sentence: str) -> None:
        if sentence not in self._found and len(self._found) < _MOST:
            self._found.append(sentence)


def _paths_in(text: str) -> list[Path]:
    text = _FROM_HOME.sub(lambda _: str(Path.home()), text.replace("\0", ""))
    return [real(Path(path[:500])) for path in _PATH.findall(text)[:_MAX_PATHS]]


def ports_in_use() -> set[int]:
    """Returns the machine's listening TCP ports. Any other would fail without a sandbox too."""
    sockets = psutil.net_connections("tcp")
    return {each.laddr[1] for each in sockets if each.laddr and each.status == psutil.CONN_LISTEN}
