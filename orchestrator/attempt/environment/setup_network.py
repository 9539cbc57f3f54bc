"""Which addresses `setup` may reach on a commit that an agent wrote."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from glob import escape

from orchestrator.sandbox.profile import Profile
from orchestrator.sandbox.proxy import Address
from orchestrator.sandbox.refusals import ports_in_use
from orchestrator.sandbox.registry_settings import PUBLIC_REGISTRIES
from orchestrator.workspace.cache import Cache

_FILE = "addresses.json"


def for_agents_setup(profile: Profile, reached_on_base: Collection[Address]) -> Profile:
    """Adds the registries, and what `setup` reached on the base, to what every command reaches."""
    registries = (Address(each.host, each.port) for each in profile.logins.registries)
    addresses = sorted({*registries, *reached_on_base})
    domains = [f"{escape(host)}:{port}" for host, port in addresses]
    ports = {each.port for each in addresses if each.is_loopback}
    # If nothing on the machine listens on a port, it belonged to a server that `setup` itself
    # starts, and is not forwarded.
    ports &= ports_in_use() if ports else set()
    return replace(
        profile,
        allowed_domains=[*profile.allowed_domains, *PUBLIC_REGISTRIES, *domains],
        forward_ports=[*profile.forward_ports, *sorted(ports)],
    )


@dataclass(frozen=True)
class ReachedOnBase:
    """Caches the addresses that a `setup` reached on one base commit, to save running it again."""

    cache: Cache
    key: str

    def load(self) -> set[Address]:
        with self.cache.read(self.key) as folder, suppress(OSError, ValueError):
            listed = json.loads((folder / _FILE).read_bytes()) if folder else []
            return {Address(*each) for each in listed}
        return set()

    def add(self, addresses: set[Address]) -> None:
        if not addresses <= (known := self.load()):
            with suppress(OSError), self.cache.write(self.key) as folder:
                (folder / _FILE).write_text(json.dumps(sorted(known | addresses)))
