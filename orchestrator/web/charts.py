"""Lays out bar charts by day, in percent, so that they fit any width and their text stays sharp."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from orchestrator.domain.money import usd
from orchestrator.domain.report import Day, Overview
from orchestrator.domain.ticket import State
from orchestrator.web.rendering import state_name

OUTCOMES = (State.SUCCEEDED, State.NEEDS_HUMAN, State.FAILED, State.CANCELLED)
_MAX_DAYS = 92
_MAX_LABELS = 4
_MAX_BAR_WIDTH = 14


@dataclass(frozen=True)
class Bar:
    series: str
    description: str
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Chart:
    bars: list[Bar]
    labels: list[tuple[float, str]]
    gridlines: list[tuple[float, str]]


def spend_chart(overview: Overview) -> Chart:
    return _chart(overview, lambda day: {"spend": day.cost_usd}, usd, smallest_step=0.01)


def outcome_chart(overview: Overview) -> Chart:
    def counts(day: Day) -> dict[str, float]:
        return {state: day.outcomes.get(state, 0) for state in OUTCOMES}

    return _chart(overview, counts, "{:,.0f}".format, smallest_step=1)


def _chart(
    overview: Overview,
    amounts_of: Callable[[Day], dict[str, float]],
    written: Callable[[float], str],
    smallest_step: float,
) -> Chart:
    last = overview.until.date()
    count = min((last - overview.since.date()).days + 1, _MAX_DAYS)
    dates = [last - timedelta(days=back) for back in reversed(range(count))]
    stacks = {day.day: amounts_of(day) for day in overview.days if day.day >= dates[0]}
    tallest = max((sum(stack.values()) for stack in stacks.values()), default=0)
    top = 2 * _round_up(max(tallest / 2, smallest_step))
    width = min(70 / count, _MAX_BAR_WIDTH)
    bars, labels = [], []
    for index, date in enumerate(dates):
        middle, y, name = (index + 0.5) * 100 / count, 100.0, f"{date:%b} {date.day}"
        if (count - 1 - index) % math.ceil(count / _MAX_LABELS) == 0:
            labels.append((middle, name))
        for series, amount in stacks.get(date, {}).items():
            if height := 100 * amount / top:
                y -= height
                description = f"{name}, {state_name(series).lower()}: {written(amount)}"
                bars.append(Bar(series, description, middle - width / 2, y, width, height))
    return Chart(bars, labels, [(y, written(top * (100 - y) / 100)) for y in (0, 50, 100)])


def _round_up(amount: float) -> float:
    magnitude = 10.0 ** math.floor(math.log10(amount))
    return math.ceil(round(amount / magnitude, 9)) * magnitude
