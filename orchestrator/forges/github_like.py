"""What is the same on GitHub and on Gitea, whose API is modelled on GitHub's."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from orchestrator.domain.forge import (
    Comment,
    Issue,
    Labelling,
    Milestone,
    Person,
    PullRequest,
    mark_in,
    marked,
)
from orchestrator.forges.addresses import number_after
from orchestrator.forges.logins import git_login
from orchestrator.forges.rest import Rest

GONE = (301, 404, 410)  # An issue was transferred, hidden or deleted.


class GitHubLike(ABC):
    """One repository, as its issue tracker and code host. Threads may share it."""

    _max_title: int

    def __init__(self, api: Rest, site: str, name: str, git_url: str, label: str) -> None:
        self._api, self._name, self._git_url, self._label = api, name, git_url, label
        self._web_url = f"{site}/{name}"

    def issue(self, issue_id: str) -> Issue | None:
        found = self._api.get(f"/issues/{issue_id}", absent=GONE)
        return None if found is None or found.get("pull_request") else self._issue(found)

    def id_in(self, url: str) -> str | None:
        return number_after(f"{self._web_url}/issues/", url)

    def last_labelling(self, issue: Issue) -> Labelling | None:
        labellings = [
            Labelling(event["id"], self._person(user), created(event))
            for event, user in self._label_additions(issue.id)
            if _label_name(event.get("label")) == self._label.lower()
        ]
        return max(labellings, key=lambda labelling: labelling.id, default=None)

    def comments(self, issue_id: str) -> list[Comment]:
        return [self._comment(item) for item in self._api.pages(f"/issues/{issue_id}/comments")]

    def add_comment(self, issue_id: str, text: str, mark: str) -> str:
        body = {"body": marked(text, mark)}
        return str(self._api.call("POST", f"/issues/{issue_id}/comments", body)["id"])

    def edit_comment(self, issue_id: str, comment_id: str, text: str, mark: str) -> bool:
        path, body = f"/issues/comments/{comment_id}", {"body": marked(text, mark)}
        return self._api.call("PATCH", path, body, absent=(404, 410)) is not None

    def advance(self, issue: Issue, milestone: Milestone) -> None:
        if milestone is Milestone.MERGED:
            self._api.call("PATCH", f"/issues/{issue.id}", {"state": "closed"})

    def git_environment(self) -> dict[str, str]:
        return git_login(self._git_url, "x-access-token", self._api.token())

    def default_branch(self) -> str:
        return str(self._api.get("")["default_branch"])

    def open_pull(self, branch: str, base: str, title: str, body: str) -> PullRequest:
        fields = {"head": branch, "base": base, "title": title[: self._max_title], "body": body}
        return self._pull(self._api.call("POST", "/pulls", fields))

    def edit_pull(self, number: int, body: str, title: str | None = None) -> None:
        fields = {"body": body} | ({"title": title} if title else {})
        self._api.call("PATCH", f"/pulls/{number}", fields)

    def add_pull_comment(self, number: int, text: str, mark: str) -> str:
        return self.add_comment(str(number), text, mark)

    def _issue(self, data: Any, home: str = "") -> Issue:
        """Converts an issue. If its `home` is another repository, its id is `owner/name#number`."""
        elsewhere = "" if home.lower() == self._name.lower() else home
        name = f"{elsewhere}#{data['number']}"
        return Issue(
            id=name.removeprefix("#"),
            name=name,
            url=data["html_url"],
            title=data["title"],
            body=data.get("body") or "",
            is_open=data["state"] == "open",
            labels=frozenset(map(_label_name, data.get("labels") or ())),
            updated_at=datetime.fromisoformat(data["updated_at"]),
        )

    def _comment(self, data: Any, place: str | None = None) -> Comment:
        by, body = self._person(data.get("user")), data.get("body") or ""
        return Comment(str(data["id"]), data["id"], by, body, mark_in(body), place)

    @abstractmethod
    def _label_additions(self, issue_id: str) -> Iterable[tuple[Any, Any]]:
        """Returns each event that added any label to the issue, with the user who did that."""

    @abstractmethod
    def _person(self, user: Any) -> Person: ...

    @abstractmethod
    def _pull(self, data: Any) -> PullRequest: ...


def created(data: Any) -> datetime:
    return datetime.fromisoformat(data["created_at"])


def _label_name(label: Any) -> str:
    return (label if isinstance(label, str) else (label or {}).get("name") or "").lower()
