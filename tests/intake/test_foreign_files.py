import pytest

from orchestrator.domain.errors import InputError
from orchestrator.intake.drafts import parse_draft
from orchestrator.intake.mentions import find_mentions, split_references
from orchestrator.intake.notes import Notes


def read(text):
    notes = Notes()
    draft = parse_draft(text, source="t.md", default_id="t", notes=notes)
    return draft, "\n".join(notes.sentences())


def with_keys(keys):
    return read(f"---\n{keys}\n---\n# Mend it\n")


@pytest.mark.parametrize(
    "entry",
    [
        *(f"{key}: x" for key in ("date", "mode", "owner", "labels", "type", "due", "case", "uid")),
        *(f"{key}: x" for key in ("time", "link", "report", "branch", "max_retries", "accepted")),
        "assignee: @someone",
        "github: [to come] later",
        "link: see: this",
        "labels: &all [a, b]\ntags: *all",
        "created: !!timestamp 2030-01-01",
        "meta:\n  max_usd: 99\n  people:\n    - name: a\n      kind: b",
        "labels: a\nlabels: b",
        'escape: "\\ud800"',
        pytest.param("deep: " + "[" * 50_000, id="deep"),
    ],
)
def test_a_foreign_key_is_passed_over_and_named_whatever_its_value(entry):
    draft, said = with_keys(f"max_turns: 3\n{entry}\nmax_usd: 1")
    assert draft.fingerprint == with_keys("max_turns: 3\nmax_usd: 1")[0].fingerprint
    assert f"passed over: {entry.partition(':')[0]}" in said


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("max_uds", "max_usd"),
        ("max.usd", "max_usd"),
        ("budget", "max_usd"),
        ("max_cost", "max_usd"),
        ("acceptence", "acceptance"),
        ("writeable", "writable"),
        ("depend_on", "depends_on"),
        ("priorty", "priority"),
        ("titel", "title"),
        ("rpeo", "repo"),
        ("modle", "model"),
    ],
)
def test_a_near_miss_is_an_error_among_foreign_keys_too(written, meant):
    with pytest.raises(InputError, match=f"line 4: .* Did you mean '{meant}'"):
        with_keys(f"status: open\nassignee: @someone\n{written}: 1")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("labels: a\nmax_usd 3", "not valid YAML"),
        ("labels: a\n  max_usd: 3", "not valid YAML"),
        ("labels: &cap 3\nmax_usd: *cap", "aliases"),
        ("caps: &caps {max_usd: 1}\n<<: *caps", "merge key"),
        ("labels: a\nmax_usd: lots", "above 0"),
        ("labels: a\nkind: questoin", "kind cannot be"),
        ("kind: essay", "kind cannot be"),
        ("priority: soon", "whole number"),
    ],
)
def test_our_own_keys_stay_strict(keys, cause):
    with pytest.raises(InputError, match=cause):
        with_keys(keys)


@pytest.mark.parametrize(
    ("keys", "field", "value", "warning"),
    [
        ("name: Cart: keep #12", "title", "Cart: keep #12", ""),
        ("summary: Keep it", "title", "Keep it", ""),
        ("title: A\nsummary: More", "body", "# Mend it\n\nMore", ""),
        ("deps: [a, b]", "depends_on", ("a", "b"), ""),
        ("blocked_by: #4, task-5", "depends_on", ("#4", "task-5"), ""),
        ("depends_on: [#4, #5]", "depends_on", ("#4", "#5"), ""),
        ("dependencies: None", "depends_on", (), ""),
        ("dependencies:\n- id: a\n- {id: b, type: related}", "depends_on", ("a",), "related"),
        ("kind: bug", "kind", "change", "kind: bug"),
        ("status: open\nkind: question", "kind", "question", ""),
        ("status: open\neffort: 3 days", "effort", None, "effort: 3 days"),
        ("status: open\nid: 7", "id", "7", ""),
        ("priority: P1", "priority", 1, ""),
        ("priority: Lowest", "priority", -2, ""),
        ("deps: []\npriority: 4", "priority", 4, ""),
        ("deps: []\nlinks: []\npriority: 4", "priority", -2, "lower priority number goes first"),
        ("labels: a\npriority: 4", "priority", 4, "higher priority number goes first"),
        ("labels: a\npriority: soon", "priority", 0, "priority: soon"),
    ],
)
def test_other_tools_words_are_read(keys, field, value, warning):
    draft, said = with_keys(keys)
    assert getattr(draft, field) == value
    assert warning in said if warning else said == ""


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("---\nstatus: Won't Do\n---\nx", "done"),
        ("---\nstate: CLOSED\n---\nx", "done"),
        ("---\ncompleted: 2030-01-05\n---\nx", "done"),
        ("---\nstatus: not done\n---\nx", "open"),
        ("# Mend it\n\n**Status:** ✅ Done (in May)", "done"),
        ("# Mend it\n## Status\nDone\n## Story\nx", "done"),
        ("# Mend it\nThe order's page shows:\n\nStatus: closed", None),
        ("# Mend it\n## Actual\nStatus: closed", None),
    ],
)
def test_a_status_counts_in_the_keys_and_at_the_top(text, status):
    assert read(text)[0].status == status


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Title: Keep the coupon\n\n## Steps\nReload.", "Keep the coupon"),
        ("# Task 4\n**Title:** Keep the coupon", "Keep the coupon"),
        ("## Description\nKeep the coupon\n## Rollout\nSoon.", "Keep the coupon"),
        ("### Version\n2.4\n### Describe the bug\nIt is lost.", "It is lost."),
        ("### Which shop?\nMine\n### What happened?\nIt is lost.", "It is lost."),
        ("### Title\nKeep the coupon\n### Description\nIt is lost.", "Keep the coupon"),
        ("# Task ID: 4\n# Description: It is lost.", "It is lost."),
        ("## Context\nOld.\n# Keep the coupon", "Keep the coupon"),
        ("# Task: Keep the coupon\nText", "Task: Keep the coupon"),
        ("# Issue: crash\nText", "Issue: crash"),
    ],
)
def test_a_title_is_never_the_name_of_a_section(text, title):
    assert read(text)[0].title == title


@pytest.mark.parametrize(
    ("text", "references"),
    [
        ("**Dependencies:** 3 ✓, 4", ["3", "4"]),
        ("## Blocked by\n- [ ] Task 001 must be done\n- [#7](x) (a table)", ["Task 001", "#7"]),
        ("## Dependencies\n- The table (Task 002)\n## Notes\n- 5", ["Task 002"]),
        ("Depends on:\n- fix-cart\n\nThen 5.", ["fix-cart"]),
        ("Add it (depends on T012, T013).", ["T012", "T013"]),
        ("This is blocked by SHOP-4 and #5.", ["SHOP-4", "#5"]),
        ("Dependencies: None - start now", []),
        ("The price depends on 3 things. It no longer depends on #4. #8 depends on #9.", []),
        ("```\ndependencies: 3\n```\n<!-- Depends on #4 -->", []),
        ("# Subtasks:\n### Dependencies: 1", []),
    ],
)
def test_dependencies_are_found_in_text(text, references):
    assert [each for found in find_mentions(text) for each in split_references(found)] == references


@pytest.mark.parametrize(
    ("text", "fingerprint"),
    [
        ("### Description\n\nIt is lost.", "43148851d3a7"),
        ("# Task ID: 4\n# Title: Pick\n# Dependencies: 3\n# Priority: high", "b7b0ea96bba7"),
        ("---\npriority: 2\ndepends_on: [a]\n---\nDepends on #4", "3195a9c7d2f0"),
        ("---\ndepends_on: #4\n---\n# Mend it", "7cff57944d59"),
    ],
)
def test_a_ticket_that_is_now_read_better_keeps_the_fingerprint_of_the_release(text, fingerprint):
    assert read(text)[0].fingerprint.startswith(fingerprint)
