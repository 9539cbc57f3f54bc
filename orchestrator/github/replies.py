"""Turns GitHub's JSON into the domain's values."""

from datetime import datetime
from typing import Any

from orchestrator.domain.forge import Comment, FailedCheck, Issue, PullRequest, PullState, Review

# Not `cancelled` or `action_required`: no change to the code would cure those.
_FAILED = ("failure", "timed_out", "startup_failure")


def login(user: Any) -> str:
    """Empty for a deleted account."""
    return str((user or {}).get("login") or "")


def created(data: Any) -> datetime:
    return datetime.fromisoformat(data["created_at"])


def label_name(label: Any) -> str:
    return (label if isinstance(label, str) else (label or {}).get("name") or "").lower()


def issue(data: Any) -> Issue:
    return Issue(
        number=data["number"],
        title=data["title"],
        body=data.get("body") or "",
        is_open=data["state"] == "open",
        labels=frozenset(map(label_name, data.get("labels") or ())),
        updated_at=datetime.fromisoformat(data["updated_at"]),
    )


def comment(data: Any) -> Comment:
    return Comment(data["id"], login(data.get("user")), data.get("body") or "")


def pull(data: Any) -> PullRequest:
    state: PullState = "open" if data["state"] == "open" else "closed"
    return PullRequest(
        number=data["number"],
        url=data["html_url"],
        state="merged" if data.get("merged_at") else state,
        head=data["head"]["sha"],
        # Null while GitHub is still working it out, and absent from lists.
        has_conflict=state == "open" and data.get("mergeable") is False,
        # An administrator's token could merge all the same, so the API's refusal is not enough.
        is_blocked=data.get("mergeable_state") in ("blocked", "behind", "draft", "unknown"),
    )


def review(data: Any) -> Review:
    state = data["state"]
    return Review(
        data["id"], login(data.get("user")), state == "CHANGES_REQUESTED", state == "APPROVED"
    )


def remark(data: Any) -> str:
    """A review's comment, after the place that it is about."""
    line = data.get("line") or data.get("original_line")
    place = f"{data['path']}:{line}" if line else data["path"]
    return f"{place}: {data['body']}"


def are_pending(runs: list[Any], statuses: list[Any]) -> bool:
    # The combined state is no use here: it is `pending` too when there are no statuses.
    return any(run["status"] != "completed" for run in runs) or any(
        status["state"] == "pending" for status in statuses
    )


def failed_checks(runs: list[Any], statuses: list[Any]) -> list[FailedCheck]:
    if are_pending(runs, statuses):
        return []
    return [_failed_run(run) for run in runs if run["conclusion"] in _FAILED] + [
        FailedCheck(status["context"], _lines(status.get("description"), status.get("target_url")))
        for status in statuses
        if status["state"] in ("failure", "error")
    ]


def _failed_run(run: Any) -> FailedCheck:
    output = run.get("output") or {}
    words = _lines(output.get("title"), output.get("summary"), output.get("text"))
    return FailedCheck(run["name"], _lines(words or run["conclusion"], run.get("html_url")))


def _lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))
