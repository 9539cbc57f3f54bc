"""The reviewer's answer."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from orchestrator.domain.errors import InvalidVerdictError
from orchestrator.domain.text import one_line, storable

_EXACT = ConfigDict(strict=True, extra="forbid", frozen=True)
_Text = Annotated[str, BeforeValidator(lambda v: storable(v) if isinstance(v, str) else v)]


class Finding(BaseModel):
    model_config = _EXACT

    file: _Text
    line: int = Field(ge=1)
    severity: Literal["critical", "important", "minor"]
    note: _Text

    @property
    def account(self) -> str:
        return f"{one_line(self.file)}:{self.line} ({self.severity}): {one_line(self.note, 500)}"


class Verdict(BaseModel):
    model_config = _EXACT

    approve: bool
    findings: list[Finding]

    @property
    def grave(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity != "minor"]


def parse_verdict(answer: object) -> Verdict:
    """Validate with no coercion. An approval that lists a critical finding is a rejection."""
    if answer is None:
        raise InvalidVerdictError("no verdict was given")
    try:
        verdict = Verdict.model_validate(answer)
    except ValidationError as error:
        raise InvalidVerdictError(
            "; ".join(
                f"{'.'.join(map(str, problem['loc'])) or 'verdict'}: {problem['msg']}"
                for problem in error.errors()[:5]
            )
        ) from None
    critical = any(finding.severity == "critical" for finding in verdict.findings)
    return Verdict(approve=verdict.approve and not critical, findings=verdict.findings)
