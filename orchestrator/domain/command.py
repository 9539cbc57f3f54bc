"""What one of a ticket's commands did."""

import re

from pydantic import BaseModel, ConfigDict

from orchestrator.domain.text import one_line

_COMPLAINT = re.compile(r"^\W*(error|fatal)\b|not found$|No such file", re.IGNORECASE)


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
