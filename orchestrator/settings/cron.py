"""Cron expressions, read as cron reads them."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from apscheduler.triggers.combining import OrTrigger
from apscheduler.triggers.cron import CronTrigger

_DAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
_WEEKDAYS = re.compile(r"(?:\*|([0-7])(?:-([0-7]))?)(?:/([1-7]))?")
_SHORTHANDS = {
    "@hourly": "0 * * * *",
    **dict.fromkeys(["@daily", "@midnight"], "0 0 * * *"),
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    **dict.fromkeys(["@yearly", "@annually"], "0 0 1 1 *"),
}


def next_time(expression: str, zone: ZoneInfo, after: datetime) -> datetime | None:
    """APScheduler counts weekdays from Monday, and wants both kinds of day to match at once."""
    expression = expression.strip().lower()
    fields = _SHORTHANDS.get(expression, expression).split()
    if len(fields) != 5:
        raise ValueError("give five fields: minute, hour, day of month, month and day of week")
    minute, hour, day, month, weekday = fields
    days = {"day": day, "day_of_week": _by_name(weekday)}
    is_either = not (day.startswith("*") or weekday.startswith("*"))
    choices = [{kind: value} for kind, value in days.items()] if is_either else [days]
    rest = {"minute": minute, "hour": hour, "month": month, "timezone": zone}
    trigger = OrTrigger([CronTrigger(**rest, **each) for each in choices])
    start = after.astimezone(UTC) + timedelta(seconds=1)
    due: datetime | None = trigger.get_next_fire_time(None, start)
    # When the clocks go back, a set hour comes twice.
    return next_time(expression, zone, due) if due and due.fold and hour[0] != "*" else due


def _by_name(weekdays: str) -> str:
    names: list[str] = []
    for part in re.sub("|".join(_DAYS), lambda m: str(_DAYS.index(m[0])), weekdays).split(","):
        if not (match := _WEEKDAYS.fullmatch(part)):
            raise ValueError(f"{weekdays!r} is no day of the week. Write 0 to 7, or mon to sun")
        first = int(match[1] or 0)
        last = int(match[2] or (first if match[1] and not match[3] else 6))
        last += len(_DAYS) * (last < first)
        names += [_DAYS[n % len(_DAYS)] for n in range(first, last + 1, int(match[3] or 1))]
    return ",".join(dict.fromkeys(names))
