"""Names for repositories that are short enough for a list, and still distinct."""

import re
from collections.abc import Iterable


def short_names(locations: Iterable[str]) -> dict[str, str]:
    """Maps each path or URL to the fewest trailing parts that tell it from the others."""
    parts = {location: _parts(location) for location in locations}
    return {location: _shortest(location, parts) for location in parts}


def _parts(location: str) -> list[str]:
    return re.findall("[^/:@]+", location.rstrip("/").removesuffix(".git"))


def _shortest(location: str, parts: dict[str, list[str]]) -> str:
    own, others = parts[location], [p for other, p in parts.items() if other != location]
    for count in range(1, len(own) + 1):
        if all(other[-count:] != own[-count:] for other in others):
            return "/".join(own[-count:])
    return location
