import pytest
from policy.cases import read_cases

KINDS = list(dict.fromkeys(case["kind"] for case in read_cases()))


@pytest.mark.parametrize("kind", KINDS)
def test_each_case_is_decided_as_labelled(kind, guard, site, monkeypatch):
    monkeypatch.setenv("HOME", str(site.home))
    wrong = []
    for case in read_cases(site.root, site.outside):
        if case["kind"] != kind:
            continue
        decision = guard.check(case["tool_name"], case["tool_input"], site.root)
        if case["expect"] == "allow":
            right = decision.allowed and decision.rule == "default"
        else:
            right = (
                not decision.allowed
                and decision.reason.startswith(f"{case.get('rule', decision.rule)}: ")
                and decision.rule != "guard-error"
                and "The guard failed" not in decision.reason
            )
        if not right:
            wrong.append((case["id"], case["tool_input"], decision))
    assert wrong == []


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        ('touch "$(echo -n)/srv/a"', "writable-roots"),
        ("echo 'git push' > a.sh; echo ls | tee -a a.sh; sh a.sh", "git-push"),
        ("echo 'git push' > a.sh; echo ls | tee a.sh; sh a.sh", "default"),
        (r"touch $'a\001/../../b'", "writable-roots"),
    ],
)
def test_text_is_followed_as_the_shell_would_make_it(guard, command, rule):
    assert guard.check("Bash", {"command": command}).rule == rule
