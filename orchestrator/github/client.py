"""One repository on GitHub, as its issue tracker and code host. Threads may share it."""

import base64
import os
import re
from datetime import datetime
from typing import Any
from urllib.parse import quote

from orchestrator.domain.forge import (
    Comment,
    FailedCheck,
    ForgeError,
    Issue,
    Labelling,
    PullRequest,
    Review,
)
from orchestrator.github import replies
from orchestrator.github.api import Api
from orchestrator.github.tokens import FixedToken, InstallationTokens, Tokens
from orchestrator.github.transport import Transport

_METADATA = "Metadata: read"
_READ_ISSUES = "Issues: read"
_WRITE_ISSUES = "Issues: write"
_READ_PULLS = "Pull requests: read"
_WRITE_PULLS = "Pull requests: write"
_METHODS = {
    "squash": "allow_squash_merge",
    "merge": "allow_merge_commit",
    "rebase": "allow_rebase_merge",
}

_LAST_EDIT = """query($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { issue(number: $number) { lastEditedAt } }
}"""


class GitHub:
    def __init__(
        self,
        repository: str,
        *,
        api_url: str,
        git_url: str,
        token: str | None = None,
        app_id: str | None = None,
        app_key: str | None = None,
    ) -> None:
        """`app_key` is the text of the App's private key. An App is preferred to a token."""
        if not re.fullmatch(r"[\w.-]+/[\w.-]+", repository, re.ASCII):
            raise ForgeError("Name the GitHub repository as owner/name.")
        if not re.match(r"https?://[^/@]+(/|$)", api_url):
            raise ForgeError("api_url must be an http(s) URL without a login in it.")
        transport = Transport(api_url)
        self._tokens: Tokens
        if app_id and app_key:
            self._tokens = InstallationTokens(transport, repository, app_id, app_key)
        elif token:
            self._tokens = FixedToken(token)
        else:
            raise ForgeError(f"To reach {repository}, set a GitHub token, or an App's id and key.")
        self._api = Api(transport, self._tokens)
        self._owner, self._name = repository.split("/")
        self._root = f"/repos/{repository}"
        self._git_url = git_url

    def git_environment(self) -> dict[str, str]:
        if not self._git_url.lower().startswith(("http://", "https://")):
            return {}
        count = os.environ.get("GIT_CONFIG_COUNT", "")
        index = int(count) if count.isdecimal() else 0
        theirs = (f"GIT_CONFIG_{part}_{n}" for n in range(index) for part in ("KEY", "VALUE"))
        login = base64.b64encode(f"x-access-token:{self._tokens.current()}".encode()).decode()
        return {name: os.environ[name] for name in theirs if name in os.environ} | {
            "GIT_CONFIG_COUNT": str(index + 1),
            f"GIT_CONFIG_KEY_{index}": f"http.{self._git_url}.extraheader",
            f"GIT_CONFIG_VALUE_{index}": f"Authorization: Basic {login}",
        }

    def default_branch(self) -> str:
        return str(self._api.get(self._root, _METADATA)["default_branch"])

    def can_write(self, login: str) -> bool:
        if not login or login.lower().endswith("[bot]"):
            return False
        path = f"{self._root}/collaborators/{quote(login, safe='')}/permission"
        found = self._api.get(path, _METADATA, absent=(404,))
        return not self._is_gone(found) and found["permission"] in ("admin", "write")

    def labelled_issues(self, label: str) -> list[Issue]:
        filters = {"labels": label, "state": "open", "sort": "created", "direction": "asc"}
        found = self._api.pages(f"{self._root}/issues", _READ_ISSUES, None, **filters)
        return [replies.issue(item) for item in found if not item.get("pull_request")]

    def issue(self, number: int) -> Issue | None:
        # Transferred, hidden or deleted.
        found = self._api.get(f"{self._root}/issues/{number}", _READ_ISSUES, absent=(301, 404, 410))
        return None if self._is_gone(found) or found.get("pull_request") else replies.issue(found)

    def last_labelling(self, number: int, label: str) -> Labelling | None:
        labellings = [
            Labelling(event["id"], replies.login(event.get("actor")), replies.created(event))
            for event in self._events(number, "labeled")
            if replies.label_name(event.get("label")) == label.lower()
        ]
        return max(labellings, key=lambda labelling: labelling.id, default=None)

    def edited_since(self, issue: Issue, moment: datetime) -> bool:
        if issue.updated_at <= moment:
            return False
        if any(replies.created(event) > moment for event in self._events(issue.number, "renamed")):
            return True
        # An edit of the body leaves no trace in the REST API.
        variables = {"owner": self._owner, "name": self._name, "number": issue.number}
        found = self._api.graphql(_LAST_EDIT, variables, _READ_ISSUES)["repository"]
        if not found or not found["issue"]:
            return True  # Its text cannot be vouched for.
        edited = found["issue"]["lastEditedAt"]
        return edited is not None and datetime.fromisoformat(edited) > moment

    def comments(self, number: int) -> list[Comment]:
        found = self._api.pages(f"{self._root}/issues/{number}/comments", _READ_ISSUES)
        return [replies.comment(item) for item in found]

    def add_comment(self, number: int, body: str) -> int:
        path = f"{self._root}/issues/{number}/comments"
        return int(self._api.write("POST", path, {"body": body}, _WRITE_ISSUES)["id"])

    def edit_comment(self, comment_id: int, body: str) -> bool:
        path = f"{self._root}/issues/comments/{comment_id}"
        edited = self._api.write("PATCH", path, {"body": body}, _WRITE_ISSUES, absent=(404, 410))
        return not self._is_gone(edited)

    def find_pull(self, branch: str) -> PullRequest | None:
        head = f"{self._owner}:{branch}"
        found = self._api.pages(f"{self._root}/pulls", _READ_PULLS, head=head, state="all")
        # The filter also lets through a fork that has the same owner.
        ours = [
            replies.pull(item)
            for item in found
            if item["head"]["ref"] == branch
            and (item["head"].get("repo") or {}).get("id") == item["base"]["repo"]["id"]
        ]
        return max(ours, key=lambda pull: pull.number, default=None)

    def open_pull(self, branch: str, base: str, title: str, body: str) -> PullRequest:
        fields = {"head": branch, "base": base, "title": title, "body": body}
        return replies.pull(self._api.write("POST", f"{self._root}/pulls", fields, _WRITE_PULLS))

    def edit_pull(self, number: int, body: str) -> None:
        self._api.write("PATCH", f"{self._root}/pulls/{number}", {"body": body}, _WRITE_PULLS)

    def pull(self, number: int) -> PullRequest:
        return replies.pull(self._api.get(f"{self._root}/pulls/{number}", _READ_PULLS))

    def reviews(self, number: int) -> list[Review]:
        submitted = [item for item in self._reviews(number) if item["state"] != "PENDING"]
        # GitHub lists them as they were begun, which is not always as they were submitted.
        submitted.sort(key=lambda item: item.get("submitted_at") or "")
        return [replies.review(item) for item in submitted]

    def review_text(self, number: int, review: Review) -> str:
        parts = [item.get("body") for item in self._reviews(number) if item["id"] == review.id]
        # The review's own list of comments gives places in the diff, and need not give lines.
        remarks = self._api.pages(f"{self._root}/pulls/{number}/comments", _READ_PULLS)
        parts += [
            replies.remark(item) for item in remarks if item["pull_request_review_id"] == review.id
        ]
        return "\n\n".join(filter(None, parts))

    def merge(self, number: int, head: str, message: str) -> str | None:
        """As one commit, unless the repository allows no squash."""
        allowed = self._api.get(self._root, _METADATA)
        method = next((m for m, key in _METHODS.items() if allowed.get(key, True)), "merge")
        title, _, body = message.partition("\n")
        fields = {"commit_title": f"{title} (#{number})", "commit_message": body.strip()}
        fields |= {"sha": head, "merge_method": method}
        path = f"{self._root}/pulls/{number}/merge"
        return self._api.objection_to("PUT", path, fields, "Contents: write", (405, 409))

    def has_pending_checks(self, commit: str) -> bool:
        return replies.are_pending(*self._checks(commit))

    def failed_checks(self, commit: str) -> list[FailedCheck]:
        return replies.failed_checks(*self._checks(commit))

    def _checks(self, commit: str) -> tuple[list[Any], list[Any]]:
        path = f"{self._root}/commits/{quote(commit, safe='')}"
        return (
            self._api.pages(f"{path}/check-runs", "Checks: read", "check_runs", filter="latest"),
            self._api.pages(f"{path}/status", "Commit statuses: read", "statuses"),
        )

    def _events(self, number: int, kind: str) -> list[Any]:
        events = self._api.pages(f"{self._root}/issues/{number}/events", _READ_ISSUES)
        return [event for event in events if event["event"] == kind]

    def _reviews(self, number: int) -> list[Any]:
        return self._api.pages(f"{self._root}/pulls/{number}/reviews", _READ_PULLS)

    def _is_gone(self, found: object) -> bool:
        """Losing the whole repository looks the same, and must raise rather than cancel work."""
        if found is None:
            self.default_branch()
        return found is None
