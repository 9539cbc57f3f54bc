"""A record's text is redacted, unless the type of its field says that it is no prose."""

from dataclasses import dataclass

import pytest

from orchestrator.domain.candidate import Candidate
from orchestrator.domain.cause import Cause
from orchestrator.domain.command import CommandResult
from orchestrator.domain.delivery import Approval, Delivery, Standing
from orchestrator.domain.events import Denied, RunStarted, StateChanged, ToolCalled
from orchestrator.domain.jobs import Conflict, Inspection, Repair
from orchestrator.domain.progress import Progress
from orchestrator.domain.secrets import REDACTED, Secrets
from orchestrator.domain.verdict import Finding, Verdict

SECRET = "0123456789abcdef0123456789abcdef01234567"
WORDS = ("important", "inspection", "conflicting", "cancelled")
SECRETS = Secrets(dict.fromkeys([SECRET, *WORDS], "A_TOKEN"))


@dataclass
class NewRecord:
    state: str
    more: tuple[dict[str, str], ...]


def repair(text):
    job = Repair(
        **dict.fromkeys(["base", "start", "final", "told_of_base", "branch"], SECRET),
        previous=Standing(text, Delivery.CONFLICTING),
        approval=Approval(text, SECRET),
        conflicts=(Conflict(text, SECRET, SECRET),),
        refusals=(text,),
        summary=text,
    )
    finding = Finding(file=text, line=1, severity="important", note=text)
    checks = (CommandResult(command=text, exit_code=1, output=text),)
    verdict = Verdict(approve=False, findings=[finding])
    return Progress(job, Candidate(SECRET, checks, verdict=verdict), declined_head=SECRET)


@pytest.mark.parametrize(
    "record",
    [
        repair,
        lambda text: Progress(Inspection(head=SECRET, origin=SECRET, refusals=(text,))),
        lambda text: StateChanged("cancelled", text, Cause.CANCELLED),
        lambda text: ToolCalled(SECRET, SECRET, {"id": text, text: [text]}),
        lambda text: Denied(SECRET, SECRET, text),
        lambda text: RunStarted(SECRET, SECRET, 1, SECRET, resumed=False),
        lambda text: NewRecord(text, ({"commit": text},)),
    ],
)
def test_prose_is_redacted_and_ids_are_kept(record):
    assert SECRETS.redact_record(record(SECRET)) == record(REDACTED)


def test_a_field_that_cannot_be_searched_is_refused():
    with pytest.raises(TypeError, match="frozenset"):
        SECRETS.redact_record(NewRecord("", frozenset([SECRET])))
