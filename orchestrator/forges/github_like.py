"""What is the same on GitHub and on Gitea, whose API is modelled on GitHub's."""

from abc import abstractmethod
from datetime import datetime
from typing import Any

from orchestrator.domain import forge
from orchestrator.domain.forge import Comment, Issue, Milestone, Person, PullRequest
from orchestrator.forges.hosted import Hosted, label_name

GONE = (301, 404, 410)  # An issue was transferred, hidden or deleted.


class GitHubLike(Hosted):
    _max_title: int

    def issue(self, issue_id: str) -> Issue | None:
        found = self._api.get(f"/issues/{issue_id}", absent=GONE)
        return None if found is None or found.get("pull_request") else self._issue(found)

    def comments(self, issue_id: str) -> list[Comment]:
        return [self._comment(item) for item in self._api.pages(f"/issues/{issue_id}/comments")]

    def add_comment(self, issue_id: str, text: str, mark: str) -> str:
        body = {"body": forge.marked(text, mark)}
        return str(self._api.call("POST", f"/issues/{issue_id}/comments", body)["id"])

    def edit_comment(self, issue_id: str, comment_id: str, text: str, mark: str) -> bool:
        path, body = f"/issues/comments/{comment_id}", {"body": forge.marked(text, mark)}
        return self._api.call("PATCH", path, body, absent=(404, 410)) is not None

    def advance(self, issue: Issue, milestone: Milestone) -> None:
        if milestone is Milestone.MERGED:
            self._api.call("PATCH", f"/issues/{issue.id}", {"state": "closed"})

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
            labels=frozenset(map(label_name, data.get("labels") or ())),
            updated_at=datetime.fromisoformat(data["updated_at"]),
        )

    def _comment(self, data: Any, place: str | None = None) -> Comment:
        by, body = self._person(data.get("user")), data.get("body") or ""
        return Comment(str(data["id"]), data["id"], by, body, forge.mark_in(body), place)

    @abstractmethod
    def _person(self, user: Any) -> Person: ...
    @abstractmethod
    def _pull(self, data: Any) -> PullRequest: ...
