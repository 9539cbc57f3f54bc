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
    fields = re.sub(r"(?<=-)sun", "7", _SHORTHANDS.get(expression, expression)).split()
    if len(fields) != 5:
        raise ValueError("give five fields: minute, hour, day of month, month and day of week")
    # If minute or hour starts with `*`, cronsim drops the times that the clocks skip, so both are
    # given as ranges. The hour as written adds the times that `*/2` has in an hour that repeats.
    minute, hour, *days = fields
    found = []
    for hours in (hour.replace("*/", "0-23/"), hour):
        spelled = " ".join([minute.replace("*", "0-59"), hours, *days])
        try:
            times = CronSim(spelled, after.astimezone(zone))
        except CronSimError as error:
            field = str(error).removeprefix("Bad ").replace("-of-", " of the ")
            problem = f"it names no {field}, or one that never comes. See crontab(5)"
            raise ValueError(problem) from None
        # When the clocks go back, cronsim may give a time in the first of the two equal hours.
        found.append(next((due for due in times if due.timestamp() > after.timestamp()), None))
    return min(filter(None, found), key=datetime.timestamp, default=None)
