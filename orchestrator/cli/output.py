"""Prints the commands' output: data to stdout, and progress, warnings and errors to stderr."""

import json
import logging
import os
from dataclasses import asdict
from functools import cache
from time import localtime, strftime
from typing import Literal

from pydantic_core import to_jsonable_python
from rich.console import Console
from rich.text import Text

from orchestrator.domain.events import Event
from orchestrator.domain.secrets import Secrets
from orchestrator.domain.text import printable
from orchestrator.reports.timeline import Tone, describe

_STYLES = {
    "plain": "",
    "quiet": "dim",
    "good": "green",
    "warning": "yellow",
    "bad": "red",
    "strong": "bold",
}
_WIDTH_IN_A_PIPE = 1000


@cache
def console(*, stderr: bool = False) -> Console:
    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not made.is_terminal:
        made.width = _WIDTH_IN_A_PIPE
    return made


def text(content: str, tone: Tone | Literal["strong"] = "plain") -> Text:
    """Returns styled text in which Rich markup and terminal escapes have no effect."""
    return Text(printable(content), _STYLES[tone])


def say(message: str, tone: Tone = "plain") -> None:
    console(stderr=True).print(text(message, tone), soft_wrap=True)


def print_line(message: str, tone: Tone | Literal["strong"] = "plain") -> None:
    console().print(text(message, tone), soft_wrap=True)


def print_json(data: object) -> None:
    print(json.dumps(to_jsonable_python(data), indent=2))


def print_result(data: object, in_words: str, as_json: bool) -> None:
    print_json(data) if as_json else print_line(in_words)


def print_event(event: Event, *, stderr: bool = True) -> None:
    if line := describe(event):
        console(stderr=stderr).print(
            text(f"{strftime('%H:%M:%S', localtime(event.at))} {event.ticket_id}", "quiet"),
            text(f"{line.label:<11} {line.text}", line.tone),
            sep="  ",
            soft_wrap=True,
        )


def print_event_json(event: Event) -> None:
    # One write, so that lines from several threads never mix.
    print(json.dumps(asdict(event)) + "\n", end="", flush=True)


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        message = Secrets.found_in(os.environ).redact(self.format(record))
        say(message, "warning" if record.levelno >= logging.WARNING else "quiet")


def log_to_stderr() -> None:
    logging.getLogger().addHandler(_Handler())
    logging.getLogger("orchestrator").setLevel(logging.INFO)
    # The SDK logs a killed Claude CLI, and APScheduler logs a skipped tick. Both are routine here.
    logging.getLogger("claude_agent_sdk").setLevel(logging.CRITICAL)
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
