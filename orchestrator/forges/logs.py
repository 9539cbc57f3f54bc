"""Finds what failed in the log of a CI job, on GitHub Actions or GitLab."""

import re
from collections.abc import Iterable
from itertools import chain

from orchestrator.domain.text import printable

_LIMIT, _LONGEST_LINE = 6000, 1000
_STAMP = r"\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z "
# After a line's timestamp, GitLab names the stream, and adds a `+` where it has split a line.
_SPLIT = re.compile(rf"\n{_STAMP}[0-9a-f]{{2}}[OE]\+")
_LINE_START = re.compile(rf"^{_STAMP}(?:[0-9a-f]{{2}}[OE] )?", re.MULTILINE)
_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_MARKER = re.compile(
    r"section_(?:start|end):\d+:[\w.-]+(?:\[[^\]\n]*\])?\r?|##\[group\]|##\[endgroup\]\r?\n?"
)
_STEP_START = re.compile(r"^(?=##\[group\]Run |Post job cleanup\.)", re.MULTILINE)
_ENVIRONMENT = re.compile(r"^env:\r?\n(?:  .*\n)*(?=##\[endgroup\])", re.MULTILINE)
_ALARM = re.compile(
    r"^(##\[error\]|not ok |E  )|\b(FAIL|FAILED|FATAL|Traceback|panicked)\b"
    r"|(Error|Exception|\berror|\bpanic)(\[\w+\]| \w+\d)?:"
)
_LINES_BEFORE_ALARM, _LINES_AFTER_ALARM = 2, 8


def failing_part(log: str) -> str:
    """Returns the failed steps, or else the whole log, as plain text and shortened if need be."""
    log = _ESCAPE.sub("", _LINE_START.sub("", _SPLIT.sub("", log)))
    # Actions starts a group for each step, and a failed step has an error of one or more lines.
    failed = (_ENVIRONMENT.sub("", s) for s in _STEP_START.split(log) if "\n##[error]" in s)
    part = _MARKER.sub("", "".join(failed) or _script(log) or log)
    # A progress bar redraws its line after each carriage return, so only the last version is kept.
    lines = (line.rstrip().rpartition("\r")[2] for line in part.strip().split("\n"))
    return printable(_shorten([line[:_LONGEST_LINE] for line in lines]))


def _script(log: str) -> str:
    """Returns the script section of a GitLab log and the runner's closing error, or else ""."""
    parts = re.split(r"section_(?:start|end):\d+:(?:step|build)_script\r?", log)
    if len(parts) < 2:
        return ""
    verdict = re.findall(r"ERROR: Job failed.*", parts[-1]) if len(parts) > 2 else []
    return "\n".join([parts[1].rstrip(), *verdict[-1:]])


def _shorten(lines: list[str]) -> str:
    """Keeps the first line, the end, and the first errors too, as builds go on after a failure."""
    kept: set[int] = set()

    def keep(indexes: Iterable[int], room: int) -> int:
        for index in indexes:
            if index not in kept:
                if room <= len(lines[index]):
                    break
                kept.add(index)
                room -= len(lines[index]) + 1
        return room

    around_alarms = (
        near
        for index, line in enumerate(lines)
        if _ALARM.search(line)
        for near in range(index - _LINES_BEFORE_ALARM, index + _LINES_AFTER_ALARM + 1)
        if 0 <= near < len(lines)
    )
    spare = keep(chain([0], around_alarms), _LIMIT // 2)
    keep(reversed(range(len(lines))), _LIMIT // 2 + spare)
    return "\n".join(
        lines[index] if index == 0 or index - 1 in kept else f"[...]\n{lines[index]}"
        for index in sorted(kept)
    )
