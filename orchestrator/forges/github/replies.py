"""Turns GitHub's JSON into the domain's values."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from orchestrator.domain.forge import (
    Comment,
    Issue,
    Person,
    PullRequest,
    PullState,
    Review,
    mark_in,
)


def person(user: Any) -> Person:
    return Person(str((user or {}).get("login") or ""))


def created(data: Any) -> datetime:
    return datetime.fromisoformat(data["created_at"])


def label_name(label: Any) -> str:
    return (label if isinstance(label, str) else (label or {}).get("name") or "").lower()


def issue(data: Any) -> Issue:
    return Issue(
        id=str(data["number"]),
        name=f"#{data['number']}",
        url=data["html_url"],
        title=data["title"],
        body=data.get("body") or "",
        is_open=data["state"] == "open",
        labels=frozenset(map(label_name, data.get("labels") or ())),
        updated_at=datetime.fromisoformat(data["updated_at"]),
    )


def blocker(data: Any, repository: str) -> Issue:
    """Converts a blocking issue. If it is in another repository, its id is `owner/name#number`."""
    home = "/".join(data["repository_url"].split("/")[-2:])
    if home.lower() == repository.lower():
        return issue(data)
    name = f"{home}#{data['number']}"
    return replace(issue(data), id=name, name=name)


def comment(data: Any) -> Comment:
    body = data.get("body") or ""
    return Comment(str(data["id"]), data["id"], person(data.get("user")), body, mark_in(body))


def pull(data: Any) -> PullRequest:
    state: PullState = "open" if data["state"] == "open" else "closed"
    return PullRequest(
        number=data["number"],
        url=data["html_url"],
        state="merged" if data.get("merged_at") else state,
        head=data["head"]["sha"],
        base=data["base"]["ref"],
        # Before the merge, `merge_commit_sha` names a trial merge.
        merge_commit=data.get("merge_commit_sha") if data.get("merged_at") else None,
        # `mergeable` is null while GitHub is still computing it, and is absent from lists.
        has_conflict=state == "open" and data.get("mergeable") is False,
        # An administrator's token can merge a blocked pull request, so we cannot rely on the API to
        # refuse.
        is_blocked=data.get("mergeable_state") in ("blocked", "behind", "draft", "unknown"),
    )


def review(data: Any) -> Review:
    state = data["state"]
    return Review(
        data["id"],
        person(data.get("user")),
        state == "CHANGES_REQUESTED",
        state == "APPROVED",
        data.get("body") or "",
    )


def remark(data: Any) -> Comment:
    """Converts a line comment. Its id is prefixed, as GitHub numbers line comments separately."""
    line = data.get("line") or data.get("original_line")
    place = f"{data['path']}:{line}" if line else data["path"]
    review_id = data["pull_request_review_id"]
    return replace(comment(data), id=f"line-{data['id']}", place=place, review_id=review_id)
