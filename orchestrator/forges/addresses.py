"""Reads the addresses that people paste."""

import re


def number_after(start: str, url: str) -> str | None:
    """Returns the number that follows the prefix `start` in `url`, or None if there is no match.

    The scheme (http or https), letter case, query and fragment are ignored.
    """
    pattern = rf"https?://{re.escape(start.partition('://')[2])}([1-9][0-9]{{0,8}})/?(?:[?#].*)?"
    return found[1] if (found := re.fullmatch(pattern, url, re.IGNORECASE)) else None
