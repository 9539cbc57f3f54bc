"""Reads a length of time such as `24h`."""

import re

from orchestrator.domain.errors import InputError

DAY_SECONDS = 86400
_UNIT_SECONDS = {"m": 60, "h": 3600, "d": DAY_SECONDS, "w": 7 * DAY_SECONDS}
_PERIOD = re.compile(
    r"([0-9]{1,6}(?:\.[0-9]{1,6})?) ?(m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)"
)


def parse_period(text: str) -> float:
    """Returns the seconds in a period such as `24h`."""
    match = _PERIOD.fullmatch(text.strip().lower())
    if not match or not float(match[1]):
        raise InputError(f"{text[:40]!r} is not a period. Write one like 90m, 24h, 7d or 2w.")
    return float(match[1]) * _UNIT_SECONDS[match[2][0]]
