"""Finds when a cron expression is next due, by the rules of standard cron.

Unlike cron, APScheduler counts weekdays from Monday, requires both the day of the month and the
weekday to match, and has other rules for steps. So each field is passed to it as a plain list.
"""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from apscheduler.triggers.combining import OrTrigger
from apscheduler.triggers.cron import CronTrigger

_DAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_FIELDS = (
    ("minute", 0, 59, ()),
    ("hour", 0, 23, ()),
    ("day of the month", 1, 31, ()),
    ("month", 1, 12, _MONTHS),
    ("day of the week", 0, 7, _DAYS),
)
_RANGE = re.compile(r"(?:\*|(\d\d?)(?:-(\d\d?))?)(?:/([1-9]\d?))?")
_SHORTHANDS = {
    "@hourly": "0 * * * *",
    **dict.fromkeys(["@daily", "@midnight"], "0 0 * * *"),
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    **dict.fromkeys(["@yearly", "@annually"], "0 0 1 1 *"),
}


def next_time(expression: str, zone: ZoneInfo, after: datetime) -> datetime | None:
    expression = expression.strip().lower()
    fields = _SHORTHANDS.get(expression, expression).split()
    if len(fields) != len(_FIELDS):
        raise ValueError("give five fields: minute, hour, day of month, month and day of week")
    *numbers, weekdays = (_values(text, *kind) for text, kind in zip(fields, _FIELDS, strict=True))
    minute, hour, day, month = (",".join(map(str, values)) for values in numbers)
    days = {"day": day, "day_of_week": ",".join(_DAYS[n % len(_DAYS)] for n in weekdays)}
    is_either = "*" not in (fields[2][0], fields[4][0])
    choices = [{kind: value} for kind, value in days.items()] if is_either else [days]
    rest = {"minute": minute, "hour": hour, "month": month, "timezone": zone}
    trigger = OrTrigger([CronTrigger(**rest, **each) for each in choices])
    start = after.astimezone(UTC) + timedelta(seconds=1)
    due: datetime | None = trigger.get_next_fire_time(None, start)
    # When the clocks go back, an hour comes twice. A schedule with fixed hours skips the repeat.
    return next_time(expression, zone, due) if due and due.fold and fields[1][0] != "*" else due


def _values(text: str, kind: str, lowest: int, highest: int, names: tuple[str, ...]) -> list[int]:
    numbered = re.sub(r"(?<=-)sun", "7", text)
    values: list[int] = []
    for number, name in enumerate(names, lowest):
        numbered = numbered.replace(name, str(number))
    for part in numbered.split(","):
        match = _RANGE.fullmatch(part)
        first = int(match[1] or lowest) if match else -1
        last = int(match[2] or (highest if match[3] or not match[1] else first)) if match else -1
        if not (match and lowest <= first <= last <= highest):
            raise ValueError(f"{text!r} is no {kind}. Write {lowest} to {highest}")
        values += range(first, last + 1, int(match[3] or 1))
    return values
