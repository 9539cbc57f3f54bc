"""One repository on Gitea or Forgejo, as its issue tracker and code host."""

import itertools
import re
import time
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, Literal
from urllib.parse import quote

from orchestrator.domain.forge import (
    Check,
    Comment,
    ForgeError,
    Issue,
    Labelling,
    Milestone,
    Person,
    PullRequest,
    PullState,
    Review,
    mark_in,
    marked,
)
from orchestrator.forges.addresses import number_after
from orchestrator.forges.gitea.api import Api
from orchestrator.forges.logins import git_login
from orchestrator.settings import Repository

_RECENT_PULLS = 200
_WRITES = ("write", "admin", "owner")
# Gitea tests for conflicts in the background, and meanwhile calls a pull request unmergeable.
_CONFLICT_TEST_PAUSES = (0.25, 0.25, 0.5, 1, 1, 2)
# An issue's change and its timeline event get separate timestamps, in whole seconds.
_STAMP_ERROR = timedelta(seconds=1)
_METHODS = {
    "squash": "allow_squash_merge",
    "merge": "allow_merge_commits",
    "rebase": "allow_rebase",
}
# Actions reports a cancelled job as a failure, in these words.
_CANCELLED = re.compile(r"Has been cancelled$|Cancell?ed after \d")
_STATES: dict[str, Literal["pending", "failed"]] = {
    "pending": "pending",
    "failure": "failed",
    "error": "failed",
}


class Gitea:
    def __init__(self, site: str, token: str, repository: Repository) -> None:
        self._name, self._label = str(repository.gitea), repository.label
        self._site, self._token, self._git_url = site, token, repository.location
        self._api = Api(site, self._name, token)
        self._conflicts: dict[int, tuple[str, str]] = {}
        """For a pull request, the head and the base with which it is known to conflict."""

    def is_trusted(self, person: Person) -> bool:
        if int(person.id or 0) <= 0:  # a deleted account, or that of Actions
            return False
        reply = self._api.send("GET", f"/collaborators/{quote(person.login, safe='')}/permission")
        if reply.status == 403:
            return self._is_writer(person)
        found = reply.status != 404 and self._api.accepted(reply, "GET /collaborators").data
        return bool(found and found["permission"] in _WRITES)

    def wanted_issues(self) -> list[Issue]:
        found = self._api.pages("/issues", labels=self._label, state="open", type="issues")
        # Asked for a label that it does not know, Gitea lists every issue.
        issues = map(self._issue, sorted(found, key=lambda item: item["number"]))
        return [issue for issue in issues if self._label.lower() in issue.labels]

    def issue(self, issue_id: str) -> Issue | None:
        found = self._api.get(f"/issues/{issue_id}", absent=(404,))
        return None if found is None or found["pull_request"] else self._issue(found)

    def id_in(self, url: str) -> str | None:
        return number_after(f"{self._site}/{self._name}/issues/", url)

    def last_labelling(self, issue: Issue) -> Labelling | None:
        labellings = [
            Labelling(event["id"], _person(event["user"]), _created(event))
            for event in self._api.pages(f"/issues/{issue.id}/timeline")
            if (event["type"], event["body"]) == ("label", "1")  # A body of "" means a removal.
            and (event["label"] or {}).get("name", "").lower() == self._label.lower()
        ]
        return max(labellings, key=lambda labelling: labelling.id, default=None)

    def edited_since(self, issue: Issue, moment: datetime) -> bool:
        """Whether the issue's title or body may have changed since `moment`.

        The API has no trace of an edited body, and any later change would mask an edit. So after a
        change, the text is accepted only if everybody who could have edited it is trusted.
        """
        now = self._api.get(f"/issues/{issue.id}")
        if (now["title"], now["body"] or "") != (issue.title, issue.body):
            return True
        updated_at = datetime.fromisoformat(now["updated_at"])
        if updated_at <= moment:
            return False
        if not self.is_trusted(_person(now["user"])) or self._has_triage_team():
            return True
        timeline = list(self._api.pages(f"/issues/{issue.id}/timeline"))
        if any(e["type"] == "change_title" and _created(e) > moment for e in timeline):
            return True
        return not any(abs(_created(event) - updated_at) <= _STAMP_ERROR for event in timeline)

    def blockers(self, issue_id: str) -> list[Issue]:
        if not self._api.get("").get("internal_tracker", {}).get("enable_issue_dependencies"):
            return []
        found = self._api.pages(f"/issues/{issue_id}/dependencies")
        return [self._issue(item) if item["id"] else _unseen(self._issue(item)) for item in found]

    def comments(self, issue_id: str) -> list[Comment]:
        return [_comment(item) for item in self._api.get(f"/issues/{issue_id}/comments")]

    def add_comment(self, issue_id: str, text: str, mark: str) -> str:
        body = {"body": marked(text, mark)}
        return str(self._api.call("POST", f"/issues/{issue_id}/comments", body)["id"])

    def edit_comment(self, issue_id: str, comment_id: str, text: str, mark: str) -> bool:
        body = {"body": marked(text, mark)}
        edited = self._api.call("PATCH", f"/issues/comments/{comment_id}", body, absent=(404,))
        return edited is not None

    def advance(self, issue: Issue, milestone: Milestone) -> None:
        if milestone is Milestone.MERGED:
            self._api.call("PATCH", f"/issues/{issue.id}", {"state": "closed"})

    def problems_as_tracker(self) -> list[str]:
        return self._problems("has_issues", "/issues", "/issues/0/comments")

    def git_environment(self) -> dict[str, str]:
        return git_login(self._git_url, "oauth2", self._token)

    def default_branch(self) -> str:
        return str(self._api.get("")["default_branch"])

    def find_pull(self, branch: str) -> PullRequest | None:
        """Returns the newest pull request from `branch`, if any.

        No route filters by branch alone, so this scans recent pull requests, then all open ones.
        """
        recent = itertools.islice(self._api.pages("/pulls", state="all"), _RECENT_PULLS)
        for item in itertools.chain(recent, self._api.pages("/pulls", state="open")):
            head = item["head"]
            # The branch is read from `label`, because `ref` becomes the pull request's own ref once
            # the branch is deleted.
            if head["label"] == branch and head["repo_id"] == item["base"]["repo_id"]:
                return self._pull(item)
        return None

    def open_pull(self, branch: str, base: str, title: str, body: str) -> PullRequest:
        fields = {"head": branch, "base": base, "title": title[:255], "body": body}
        return self._pull(self._api.call("POST", "/pulls", fields))

    def edit_pull(self, number: int, body: str, title: str | None = None) -> None:
        fields = {"body": body} | ({"title": title} if title else {})
        self._api.call("PATCH", f"/pulls/{number}", fields)

    def pull(self, number: int) -> PullRequest:
        found = self._api.get(f"/pulls/{number}", absent=(404,))
        if found is None:
            return PullRequest(number, f"{self._site}/{self._name}/pulls/{number}", "closed", "")
        for pause in _CONFLICT_TEST_PAUSES:
            if not _may_conflict(found) or self._conflicts.get(number) == _tips(found):
                break
            time.sleep(pause)
            found = self._api.get(f"/pulls/{number}")
        if has_conflict := _may_conflict(found):
            self._conflicts[number] = _tips(found)
        return self._pull(found, has_conflict=has_conflict)

    def reviews(self, number: int) -> list[Review]:
        found = self._reviews(number)
        dismissed = self._dismissed(number, found)
        return [
            Review(
                item["id"],
                _person(item["user"]),
                asks_for_changes=item["state"] == "REQUEST_CHANGES" and item["id"] not in dismissed,
                approves=item["state"] == "APPROVED" and item["id"] not in dismissed,
                body=item["body"],
            )
            for item in found
        ]

    def pull_comments(self, number: int) -> list[Comment]:
        remarks = [
            remark
            for review in self._reviews(number)
            if review["comments_count"]
            for remark in self._api.get(f"/pulls/{number}/reviews/{review['id']}/comments")
        ]
        resolved = {_thread(remark) for remark in remarks if remark["resolver"]}
        on_lines = [_comment(r, _place(r)) for r in remarks if _thread(r) not in resolved]
        return [*self.comments(str(number)), *on_lines]

    def add_pull_comment(self, number: int, text: str, mark: str) -> str:
        return self.add_comment(str(number), text, mark)

    def merge(self, number: int, head: str, message: str) -> str | None:
        """Merges the pull request, and returns any objection.

        `force_merge` is not sent, so the base's protections hold for an administrator too.
        """
        allowed = self._api.get("")
        method = next((m for m, key in _METHODS.items() if allowed[key]), "fast-forward-only")
        title, _, body = message.partition("\n")
        fields = {"MergeTitleField": f"{title} (#{number})", "MergeMessageField": body.strip()}
        fields |= {"Do": method, "head_commit_id": head}
        for pause in (0, *_CONFLICT_TEST_PAUSES):
            time.sleep(pause)
            reply = self._api.send("POST", f"/pulls/{number}/merge", fields)
            if "try again later" not in reply.complaint:
                break
        if reply.status in (405, 409):
            return reply.complaint
        self._api.accepted(reply, f"POST /pulls/{number}/merge")
        return None

    def checks(self, commit: str) -> list[Check]:
        return [
            Check(
                status["context"],
                _state(status),
                "\n".join(filter(None, [status["description"], status["target_url"]])),
            )
            for status in self._api.pages(f"/commits/{commit}/status", "statuses")
        ]

    def failure_detail(self, check: Check) -> str:
        return check.detail

    def problems_as_host(self) -> list[str]:
        return self._problems("has_pull_requests", "/pulls", "/pulls")

    def _problems(self, feature: str, to_read: str, to_write: str) -> list[str]:
        repository, problems = self._api.get(""), []
        if not repository[feature]:
            return [f"{self._name} has {feature.removeprefix('has_')} turned off."]
        if not repository["permissions"]["push"]:
            problems.append(f"The token's user has no write access to {self._name}.")
        try:
            self._api.get(f"{to_read}?limit=1")
            # A 422 means that the token may write, and only the empty body was refused.
            self._api.call("POST", to_write, {}, absent=(422,))
        except ForgeError as error:
            problems.append(str(error))
        if not repository["permissions"]["admin"] and self._has_reading_team():
            problems.append(self._cannot_tell("Writers"))
        return problems

    def _is_writer(self, person: Person) -> bool:
        """Infers write access from the possible assignees, when the token is no administrator's.

        Only administrators may look up permissions. The possible assignees are the writers, plus
        the members of any team that can read, so this raises if there is a read-only team.
        """
        if person.id not in {str(user["id"]) for user in self._api.get("/assignees")}:
            return False
        if self._has_reading_team():
            raise ForgeError(self._cannot_tell(person.login))
        return True

    def _has_reading_team(self) -> bool:
        return any(units.get("repo.code") not in _WRITES for units in self._teams_rights())

    def _has_triage_team(self) -> bool:
        """Whether a team can edit any issue although its members cannot push."""
        return any(
            units.get("repo.issues") in _WRITES and units.get("repo.code") not in _WRITES
            for units in self._teams_rights()
        )

    def _teams_rights(self) -> list[dict[str, str]]:
        # A repository that a user owns has no teams, and gives a 405.
        teams = self._api.get("/teams", absent=(405,)) or ()
        return [team["units_map"] or {} for team in teams]

    def _cannot_tell(self, who: str) -> str:
        return (
            f"{who} cannot be told from the members of a read-only team. Make the token's user an "
            f"administrator of {self._name}."
        )

    def _reviews(self, number: int) -> list[Any]:
        found = self._api.pages(f"/pulls/{number}/reviews")
        return [item for item in found if item["state"] not in ("PENDING", "REQUEST_REVIEW")]

    def _dismissed(self, number: int, reviews: list[Any]) -> set[int]:
        """Returns the ids of the reviews that a person dismissed.

        Gitea also marks a verdict as dismissed when its author merely adds another review.
        """
        verdicts = [r for r in reviews if r["state"] in ("APPROVED", "REQUEST_CHANGES")]
        standing = {_person(r["user"]) for r in verdicts if not r["dismissed"]}
        dismissed = {r["id"]: _person(r["user"]) for r in verdicts if r["dismissed"]}
        certain = {review_id for review_id, by in dismissed.items() if by not in standing}
        if len(certain) == len(dismissed):
            return certain
        timeline = self._api.pages(f"/issues/{number}/timeline")
        by_hand = {event["review_id"] for event in timeline if event["type"] == "dismiss_review"}
        return certain | (by_hand & dismissed.keys())

    def _pull(self, data: Any, *, has_conflict: bool = False) -> PullRequest:
        number, head = data["number"], data["head"]["sha"]
        state: PullState = "merged" if data["merged"] else data["state"]
        # After a pull request ends, `head` still follows the branch, so read its own ref instead.
        if state != "open":
            refs = self._api.get(f"/git/refs/pull/{number}/head", absent=(404,))
            head = refs[0]["object"]["sha"] if refs else head
        where = {"base": data["base"]["ref"], "merge_commit": data["merge_commit_sha"]}
        return PullRequest(number, data["html_url"], state, head, has_conflict, **where)

    def _issue(self, data: Any) -> Issue:
        home = (data["repository"] or {}).get("full_name", "")
        elsewhere = "" if home.lower() == self._name else home
        return Issue(
            id=f"{elsewhere}#{data['number']}".removeprefix("#"),
            name=f"{elsewhere}#{data['number']}",
            url=data["html_url"],
            title=data["title"],
            body=data["body"] or "",
            is_open=data["state"] == "open",
            labels=frozenset(label["name"].lower() for label in data["labels"] or ()),
            updated_at=datetime.fromisoformat(data["updated_at"]),
        )


def _person(user: Any) -> Person:
    return Person(user["login"], str(user["id"])) if user else Person("")


def _created(data: Any) -> datetime:
    return datetime.fromisoformat(data["created_at"])


def _comment(data: Any, place: str | None = None) -> Comment:
    body = data["body"]
    return Comment(str(data["id"]), data["id"], _person(data["user"]), body, mark_in(body), place)


def _place(remark: Any) -> str:
    return f"{remark['path']}:{remark['position'] or remark['original_position']}"


def _thread(remark: Any) -> tuple[int, str]:
    return remark["pull_request_review_id"], _place(remark)


def _unseen(blank: Issue) -> Issue:
    """Stands in for a blocker in a repository that the token cannot see. It is assumed open."""
    return replace(blank, name="an issue that the token's user cannot see", is_open=True)


def _state(status: Any) -> Literal["pending", "failed", "passed"]:
    is_cancelled = _CANCELLED.match(status["description"])
    return "passed" if is_cancelled else _STATES.get(status["status"], "passed")


def _tips(pull: Any) -> tuple[str, str]:
    return pull["head"]["sha"], pull["base"]["sha"]


def _may_conflict(pull: Any) -> bool:
    is_behind = pull["merge_base"] != pull["base"]["sha"]
    return pull["state"] == "open" and is_behind and not (pull["mergeable"] or pull.get("draft"))
