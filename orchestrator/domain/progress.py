"""How far a ticket has come. It is saved after every step, so no step is run or paid for twice."""

import re
from typing import Self

from pydantic import BaseModel, ConfigDict

from orchestrator.domain.text import one_line
from orchestrator.domain.verdict import Verdict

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


class Progress(BaseModel):
    model_config = ConfigDict(frozen=True)

    base: str | None = None
    """The commit of the ticket's repository that the work is built on."""
    start: str | None = None
    """The base with the dependencies' work merged in. The ticket's change is a diff from here."""
    origin: str | None = None
    """In a follow-up, where the branch left the base: the whole change is a diff from here."""
    request: str | None = None
    """In a follow-up, what reviewers, CI or the ticket's owner asked for."""
    leg: int = 0
    """Runs of one leg share one run cap, so that a crash does not renew it."""
    rounds: int = 0
    """How often the work went back to the implementer."""
    guidance: str | None = None
    """What the implementer is told next."""
    question: str | None = None
    """What the implementer asked a person, until `retry` answers."""
    refusals: tuple[str, ...] = ()
    """What the sandbox kept from commands since the last `retry`, each with its setting."""
    message: str = ""
    """The commit message that the agent wrote last."""

    # The rest concerns one commit, and is set in this order.
    implemented: bool = False
    summary: str = ""
    commit: str | None = None
    checks: tuple[CommandResult, ...] | None = None
    """What the acceptance commands did, up to the first that failed."""
    reviewed: str | None = None
    """The commit that the stored reviewer's session is about."""
    verdict_problems: tuple[str, ...] = ()
    verdict: Verdict | None = None
    trusted: bool = False
    """A person has overruled the suspicion that this session was poisoned."""

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def back_to_implementer(self, guidance: str) -> Self:
        return self.but(
            guidance=guidance,
            leg=self.leg + 1,
            implemented=False,
            commit=None,
            checks=None,
            verdict_problems=(),
            verdict=None,
        )

    def retried(self, message: str | None) -> Self:
        """Fresh run caps and rounds. A message reopens the work, wherever it had got to."""
        renewed = self.but(
            leg=self.leg + 1, rounds=0, question=None, verdict_problems=(), refusals=()
        )
        if message is None:
            failed_check = self.checks is not None and not all(c.passed for c in self.checks)
            # The check is free, and what broke it may have been the machine.
            return renewed.but(checks=None) if failed_check else renewed
        from_owner = f"A message from the ticket's owner:\n\n{message}"
        return renewed.back_to_implementer("\n\n".join(filter(None, [self.guidance, from_owner])))

    def following_up(self, request: str) -> Self:
        return self.started_over().but(request=request, trusted=self.trusted)

    def with_request_as_guidance(self) -> Self:
        """For when there is no branch to follow up on. What was asked still holds."""
        guidance = "\n\n".join(filter(None, [self.request, self.guidance]))
        return self.but(request=None, guidance=guidance or None)

    def started_over(self) -> Self:
        return type(self)(leg=self.leg + 1, request=self.request)
