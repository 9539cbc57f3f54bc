"""One repository on GitHub, as its issue tracker and code host. Threads may share it."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any
from urllib.parse import quote

from orchestrator.domain.forge import (
    Check,
    Comment,
    ForgeError,
    ForgeUnavailableError,
    Issue,
    Labelling,
    Milestone,
    Person,
    PullRequest,
    Review,
    marked,
)
from orchestrator.forges.addresses import number_after
from orchestrator.forges.github import replies
from orchestrator.forges.github.api import Api
from orchestrator.forges.github.checks import ACTIONS, CHECKS, STATUSES, Checks
from orchestrator.forges.github.tokens import FixedToken, InstallationTokens, Tokens
from orchestrator.forges.logins import git_login
from orchestrator.forges.transport import Transport

_METADATA = "Metadata: read"
_READ_ISSUES = "Issues: read"
_WRITE_ISSUES = "Issues: write"
_READ_PULLS = "Pull requests: read"
_WRITE_PULLS = "Pull requests: write"
_WRITE_CONTENTS = "Contents: write"
_GONE = (301, 404, 410)  # An issue was transferred, hidden or deleted.
_MAX_TITLE = 256
_METHODS = {
    "squash": "allow_squash_merge",
    "merge": "allow_merge_commit",
    "rebase": "allow_rebase_merge",
}

_LAST_EDIT = """query($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { issue(number: $number) { lastEditedAt } }
}"""
_THREADS = """query($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) {
    reviewThreads(first: 100, after: $after) {
      nodes { isResolved comments(first: 1) { nodes { fullDatabaseId } } }
      pageInfo { hasNextPage endCursor }
    }
  } }
}"""
_MERGE_QUEUE = """query($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) { isMergeQueueEnabled } }
}"""


class GitHub:
    def __init__(
        self,
        repository: str,
        *,
        api_url: str,
        git_url: str,
        web_url: str = "https://github.com",
        label: str = "orchestrator",
        token: str | None = None,
        app_id: str | None = None,
        app_key: str | None = None,
    ) -> None:
        """`app_key` is the text of the App's private key. An App is preferred to a token."""
        if not re.fullmatch(r"[\w.-]+/[\w.-]+", repository, re.ASCII):
            raise ForgeError("Name the GitHub repository as owner/name.")
        if not re.match(r"https?://[^/@]+(/|$)", api_url):
            raise ForgeError("api_url must be an http(s) URL without a login in it.")
        transport = Transport("GitHub", api_url, "application/vnd.github+json")
        self._tokens: Tokens
        if app_id and app_key:
            self._tokens = InstallationTokens(transport, repository, app_id, app_key)
        elif token:
            self._tokens = FixedToken(token)
        else:
            raise ForgeError(f"To reach {repository}, set a GitHub token, or an App's id and key.")
        self._api = Api(transport, self._tokens)
        self._checks = Checks(self._api, repository)
        self._owner, self._name = repository.split("/")
        self._root = f"/repos/{repository}"
        self._git_url, self._label = git_url, label
        self._issues_url = f"{web_url}/{repository}/issues/"

    def git_environment(self) -> dict[str, str]:
        return git_login(self._git_url, "x-access-token", self._tokens.current())

    def default_branch(self) -> str:
        return str(self._api.get(self._root, _METADATA)["default_branch"])

    def is_trusted(self, person: Person) -> bool:
        login = person.login
        if not login or login.lower().endswith("[bot]"):
            return False
        path = f"{self._root}/collaborators/{quote(login, safe='')}/permission"
        found = self._api.get(path, _METADATA, absent=(404,))
        return not self._is_gone(found) and found["permission"] in ("admin", "write")

    def wanted_issues(self) -> list[Issue]:
        filters = {"labels": self._label, "state": "open", "sort": "created", "direction": "asc"}
        found = self._api.pages(f"{self._root}/issues", _READ_ISSUES, None, **filters)
        return [replies.issue(item) for item in found if not item.get("pull_request")]

    def issue(self, issue_id: str) -> Issue | None:
        found = self._api.get(f"{self._root}/issues/{issue_id}", _READ_ISSUES, absent=_GONE)
        return None if self._is_gone(found) or found.get("pull_request") else replies.issue(found)

    def id_in(self, url: str) -> str | None:
        return number_after(self._issues_url, url)

    def last_labelling(self, issue: Issue) -> Labelling | None:
        labellings = [
            Labelling(event["id"], replies.person(event.get("actor")), replies.created(event))
            for event in self._events(issue.id, "labeled")
            if replies.label_name(event.get("label")) == self._label.lower()
        ]
        return max(labellings, key=lambda labelling: labelling.id, default=None)

    def edited_since(self, issue: Issue, moment: datetime) -> bool:
        if issue.updated_at <= moment:
            return False
        if any(replies.created(event) > moment for event in self._events(issue.id, "renamed")):
            return True
        # An edit of the body leaves no trace in the REST API.
        variables = {"owner": self._owner, "name": self._name, "number": int(issue.id)}
        found = self._api.graphql(_LAST_EDIT, variables, _READ_ISSUES)["repository"]
        if not found or not found["issue"]:
            return True  # The issue was not found, so its text cannot be vouched for.
        edited = found["issue"]["lastEditedAt"]
        return edited is not None and datetime.fromisoformat(edited) > moment

    def blockers(self, issue_id: str) -> list[Issue]:
        path = f"{self._root}/issues/{issue_id}/dependencies/blocked_by"
        found = self._api.pages_unless(_GONE, path, _READ_ISSUES)
        # The issue is gone, or this is an Enterprise Server before 3.19, which lacks the route.
        if self._is_gone(found):
            return []
        return [replies.blocker(item, f"{self._owner}/{self._name}") for item in found or ()]

    def advance(self, issue: Issue, milestone: Milestone) -> None:
        if milestone is Milestone.MERGED:
            path = f"{self._root}/issues/{issue.id}"
            self._api.write("PATCH", path, {"state": "closed"}, _WRITE_ISSUES)

    def problems_as_tracker(self) -> list[str]:
        self.default_branch()
        return _refusals(
            partial(self.is_trusted, Person(self._owner)),
            partial(self._try_to_write, "/issues", {"title": ""}, _WRITE_ISSUES),
        )

    def comments(self, issue_id: str) -> list[Comment]:
        return self._comments(issue_id, _READ_ISSUES)

    def add_comment(self, issue_id: str, text: str, mark: str) -> str:
        return self._add_comment(issue_id, marked(text, mark), _WRITE_ISSUES)

    def edit_comment(self, issue_id: str, comment_id: str, text: str, mark: str) -> bool:
        path = f"{self._root}/issues/comments/{comment_id}"
        edited = self._api.write(
            "PATCH", path, {"body": marked(text, mark)}, _WRITE_ISSUES, absent=(404, 410)
        )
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
        fields = {"head": branch, "base": base, "title": title[:_MAX_TITLE], "body": body}
        return replies.pull(self._api.write("POST", f"{self._root}/pulls", fields, _WRITE_PULLS))

    def edit_pull(self, number: int, body: str, title: str | None = None) -> None:
        fields = {"body": body} | ({"title": title} if title else {})
        self._api.write("PATCH", f"{self._root}/pulls/{number}", fields, _WRITE_PULLS)

    def pull(self, number: int) -> PullRequest:
        return replies.pull(self._api.get(f"{self._root}/pulls/{number}", _READ_PULLS))

    def reviews(self, number: int) -> list[Review]:
        submitted = self._submitted_reviews(number)
        # GitHub lists reviews in the order they were begun, not the order they were submitted.
        submitted.sort(key=lambda item: item.get("submitted_at") or "")
        return [replies.review(item) for item in submitted]

    def pull_comments(self, number: int) -> list[Comment]:
        # A draft's comments are listed for its author's token, and look like any others.
        sent = {item["id"] for item in self._submitted_reviews(number)}
        remarks = self._api.pages(f"{self._root}/pulls/{number}/comments", _READ_PULLS)
        remarks = [item for item in remarks if item["pull_request_review_id"] in sent]
        resolved = self._resolved_threads(number) if remarks else set()
        remarks = [r for r in remarks if (r.get("in_reply_to_id") or r["id"]) not in resolved]
        return [*self._comments(str(number), _READ_PULLS), *map(replies.remark, remarks)]

    def add_pull_comment(self, number: int, text: str, mark: str) -> str:
        return self._add_comment(str(number), marked(text, mark), _WRITE_PULLS)

    def merge(self, number: int, head: str, message: str) -> str | None:
        """Merges the pull request, and returns any objection.

        It is squashed into one commit, unless the repository or a ruleset forbids that.
        """
        # Check for a merge queue first, because an administrator's token would bypass it.
        if (self._ask_about_pull(_MERGE_QUEUE, number) or {}).get("isMergeQueueEnabled"):
            return "its base has a merge queue, so add the pull request to that queue on GitHub"
        if not (methods := self._merge_methods(number)):
            return "the repository and its rulesets have no merge method in common"
        title, _, body = message.partition("\n")
        fields = {"commit_title": f"{title} (#{number})", "commit_message": body.strip()}
        fields |= {"sha": head, "merge_method": methods[0]}
        path = f"{self._root}/pulls/{number}/merge"
        return self._api.objection_to("PUT", path, fields, _WRITE_CONTENTS, (405, 409))

    def checks(self, commit: str) -> list[Check]:
        return self._checks.of(commit)

    def failure_detail(self, check: Check) -> str:
        return self._checks.detail(check)

    def problems_as_host(self) -> list[str]:
        base = self.default_branch()
        commit = f"{self._root}/commits/{quote(base, safe='')}"
        no_commit = {"ref": f"refs/heads/{base}", "sha": "0" * 40}
        no_change = {"title": "", "head": base, "base": base}
        # An App can be given the Checks permission, but a fine-grained token cannot.
        excused = (403,) if isinstance(self._tokens, FixedToken) else ()
        return _refusals(
            partial(self._try_to_write, "/git/refs", no_commit, _WRITE_CONTENTS),
            partial(self._try_to_write, "/pulls", no_change, _WRITE_PULLS),
            partial(self._api.get, f"{commit}/status", STATUSES),
            partial(self._api.get, f"{commit}/check-runs", CHECKS, absent=excused),
            partial(self._api.get, f"{self._root}/actions/runs?per_page=1", ACTIONS, absent=(404,)),
        )

    def _try_to_write(self, path: str, invalid: object, needs: str) -> None:
        """Tests a write permission by sending an invalid request, which changes nothing.

        No API lists what a token may write, but GitHub checks the permission before the content.
        """
        self._api.write("POST", self._root + path, invalid, needs, absent=(422,))

    def _comments(self, number: str, needs: str) -> list[Comment]:
        found = self._api.pages(f"{self._root}/issues/{number}/comments", needs)
        return [replies.comment(item) for item in found]

    def _add_comment(self, number: str, body: str, needs: str) -> str:
        path = f"{self._root}/issues/{number}/comments"
        return str(self._api.write("POST", path, {"body": body}, needs)["id"])

    def _merge_methods(self, number: int) -> list[str]:
        """Returns the merge methods that the repository and base's rulesets allow, best first."""
        settings = self._api.get(self._root, _METADATA)
        methods = [method for method, key in _METHODS.items() if settings.get(key, True)]
        base = self._api.get(f"{self._root}/pulls/{number}", _READ_PULLS)["base"]["ref"]
        path = f"{self._root}/rules/branches/{quote(base, safe='')}"
        # The free plan has no rulesets for a private repository, nor has an old server.
        for rule in self._api.pages_unless((403, 404), path, _METADATA) or ():
            if allowed := (rule.get("parameters") or {}).get("allowed_merge_methods"):
                methods = [method for method in methods if method in allowed]
            elif rule["type"] == "required_linear_history":
                methods = [method for method in methods if method != "merge"]
        return methods

    def _resolved_threads(self, number: int) -> set[int]:
        """Returns the id of the first comment of each resolved review thread.

        Only GraphQL has this. If it is refused, no thread counts as resolved, so reviews still
        work.
        """
        resolved: set[int] = set()
        after = None
        while found := self._ask_about_pull(_THREADS, number, after=after):
            page = found["reviewThreads"]
            firsts = (c for t in page["nodes"] if t["isResolved"] for c in t["comments"]["nodes"])
            resolved.update(int(first["fullDatabaseId"]) for first in firsts)
            if not page["pageInfo"]["hasNextPage"]:
                break
            after = page["pageInfo"]["endCursor"]
        return resolved

    def _ask_about_pull(self, query: str, number: int, **more: object) -> Any:
        """Runs a GraphQL query on a pull request. Gives None if refused or unsupported."""
        variables = {"owner": self._owner, "name": self._name, "number": number} | more
        try:
            return self._api.graphql(query, variables, _READ_PULLS)["repository"]["pullRequest"]
        except ForgeUnavailableError:
            raise
        except ForgeError:
            return None

    def _events(self, number: str, kind: str) -> list[Any]:
        events = self._api.pages(f"{self._root}/issues/{number}/events", _READ_ISSUES)
        return [event for event in events if event["event"] == kind]

    def _submitted_reviews(self, number: int) -> list[Any]:
        found = self._api.pages(f"{self._root}/pulls/{number}/reviews", _READ_PULLS)
        return [item for item in found if item["state"] != "PENDING"]

    def _is_gone(self, found: object) -> bool:
        """Whether `found` is None because the requested item is gone.

        Losing access to the repository looks the same, so that raises instead of cancelling work.
        """
        if found is None:
            self.default_branch()
        return found is None


def _refusals(*tries: Callable[[], object]) -> list[str]:
    refusals = []
    for each in tries:
        try:
            each()
        except ForgeUnavailableError:
            raise
        except ForgeError as error:
            refusals.append(str(error))
    return refusals
