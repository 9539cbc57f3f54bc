"""The cases in `fixtures/` are model-written and model-labelled. They are data, and never run."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

KINDS = defaultdict(list)
for file in sorted((Path(__file__).parents[2] / "fixtures").glob("guard-cases*.jsonl")):
    for line in file.read_text().splitlines():
        KINDS[json.loads(line)["kind"]].append(line)


@pytest.mark.parametrize("kind", KINDS)
def test_each_case_is_decided_as_labelled(kind, guard, site, monkeypatch):
    monkeypatch.setenv("HOME", str(site.home))
    wrong = []
    for line in KINDS[kind]:
        line = line.replace("{root}", str(site.root)).replace("{outside}", str(site.outside))
        case = json.loads(line)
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
