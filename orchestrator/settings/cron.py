"""Finds when a cron expression is next due."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from cronsim import CronSim, CronSimError

_SHORTHANDS = {
    "@hourly": "0 * * * *",
    **dict.fromkeys(["@daily", "@midnight"], "0 0 * * *"),
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    **dict.fromkeys(["@yearly", "@annually"], "0 0 1 1 *"),
}


def next_time(expression: str, zone: ZoneInfo, after: datetime) -> datetime | None:
    expression = expression.strip().lower()
    # cronsim reads `sun` as 0, at which no range can end.
    expression = re.sub(r"(?<=-)sun", "7", _SHORTHANDS.get(expression, expression))
    if len(expression.split()) != 5:
        raise ValueError("give five fields: minute, hour, day of month, month and day of week")
    try:
        times = CronSim(expression, after.astimezone(zone))
    except CronSimError as error:
        field = str(error).removeprefix("Bad ").replace("-of-", " of the ")
        raise ValueError(f"it names no {field}, or one that never comes. See crontab(5)") from None
    # When the clocks go back, cronsim may give a time in the first of the two equal hours.
    return next((due for due in times if due.timestamp() > after.timestamp()), None)
