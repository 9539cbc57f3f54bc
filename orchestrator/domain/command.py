"""What one of a ticket's commands did."""

import re

from pydantic import BaseModel, ConfigDict

from orchestrator.domain.text import one_line

_COMPLAINT = re.compile(r"^\W*(error|fatal)\b|not found$|No such file", re.IGNORECASE)
_FAILURE = re.compile(
    r"\b(fail(ed|s|ing|ures?)?|\w*(error|exception)|not ok|panic(ked)?)\b"
    r"|[✕✗✖●\xd7]|^\s*\d+\) |:\d+:\d+\b",
    re.IGNORECASE,
)
# Lines that warn, count tests, or name one that passed, whatever words its name has.
_NO_FAILURE = re.compile(
    r"\b\d+ (tests? )?(pass|fail|error|problem)|\b(fail\w*|errors?)[:= ]+\d+\b(?!\.)"
    r"|^\W*(ok|pass(ed)?|subtest:|RUN)\s|\b(ok|passed)\b[\s\[\]\d%]*$|[✓✔√]|warning:",
    re.IGNORECASE,
)
# Folders, times, addresses, counts and line numbers differ between two runs of one fault.
_INCIDENTAL = re.compile(
    r"(?<![\w.])/\S*/|\d+\.\d+|\d{4,}|(:|line )\d+|\d+ ?[mµn]?s\b|\d+%|0x\w+|^\s*(not ok )?\d+\b"
    r"|[-=_.*]{3,}|\s"
)


class CommandResult(BaseModel):
    model_config = ConfigDict(frozen=True)

    command: str
    exit_code: int | None
    """None when the command ran out of time."""
    output: str

    @property
    def passed(self) -> bool:
        return self.exit_code == 0

    @property
    def ending(self) -> str:
        return "ran out of time" if self.exit_code is None else f"exited with {self.exit_code}"

    @property
    def account(self) -> str:
        """One line on a failure, with the first error in the output, or else its last line."""
        lines = [line for line in self.output.splitlines() if line.strip()] or ["no output"]
        telling = next(filter(_COMPLAINT.search, lines), lines[-1])
        return f"`{one_line(self.command)}` {self.ending}: {one_line(telling, 200).strip('=. ')}"

    def fails_like(self, other: "CommandResult") -> bool:
        """Whether `other` is the same command, with the same exit code and all these failures."""
        if self.passed or (self.command, self.exit_code) != (other.command, other.exit_code):
            return False
        return _failures(self.output) <= _failures(other.output)


def _failures(output: str) -> set[str]:
    """Returns the lines that name a failure (or else all lines), less what varies between runs."""
    lines = [line[:500] for line in output.splitlines()]
    named = [line for line in lines if _FAILURE.search(line) and not _NO_FAILURE.search(line)]
    return {_INCIDENTAL.sub("", line) for line in named or lines or [""]}
