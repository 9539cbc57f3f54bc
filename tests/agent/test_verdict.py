import pytest

from orchestrator.domain.errors import InvalidVerdictError
from orchestrator.domain.verdict import parse_verdict
from support.steps import finding


def approving(*findings):
    return {"approve": True, "findings": list(findings)}


@pytest.mark.parametrize(
    "answer",
    [
        approving(),
        approving(finding("minor"), finding("important", line=9)),
        {"approve": False, "findings": []},
        {"approve": False, "findings": [finding("critical")]},
    ],
)
def test_a_valid_verdict_is_kept_as_given(answer):
    assert parse_verdict(answer).model_dump() == answer


def test_an_approval_with_a_critical_finding_is_a_rejection():
    assert parse_verdict(approving(finding("minor"), finding("critical"))).approve is False


@pytest.mark.parametrize(
    ("answer", "field"),
    [
        (None, "no verdict"),
        ("approve", "verdict:"),
        ([approving()], "verdict:"),
        ({"findings": []}, "approve:"),
        ({"approve": True}, "findings:"),
        *((approving() | {"approve": value}, "approve:") for value in ("true", 1, None)),
        (approving() | {"findings": "[]"}, "findings:"),
        (approving() | {"summary": "Fine."}, "summary:"),
        (approving("a note"), "findings.0:"),
        *((approving(finding(line=v)), "findings.0.line:") for v in ("9", True, 9.0, 0, -1, None)),
        (approving(finding(), finding("Critical")), "findings.1.severity:"),
        (approving(finding(file=3)), "findings.0.file:"),
        (approving(finding(note=None)), "findings.0.note:"),
        (approving(finding(fix="Do this.")), "findings.0.fix:"),
        *(
            (approving({k: v for k, v in finding().items() if k != key}), f"findings.0.{key}:")
            for key in finding()
        ),
    ],
)
def test_anything_else_is_refused_with_the_name_of_the_field(answer, field):
    with pytest.raises(InvalidVerdictError) as refusal:
        parse_verdict(answer)
    assert str(refusal.value).startswith(field)
