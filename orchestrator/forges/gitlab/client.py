"""One project on GitLab, as its issue tracker and code host."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import cache, cached_property
from typing import Any

from gitlab import Gitlab

from orchestrator.domain.forge import (
    Check,
    Comment,
    Issue,
    Labelling,
    Milestone,
    Person,
    PullRequest,
    PullState,
    Review,
    marked,
)
from orchestrator.forges.addresses import number_after
from orchestrator.forges.gitlab import notes
from orchestrator.forges.gitlab.pipelines import checks_of
from orchestrator.forges.gitlab.session import RefusedError, Session
from orchestrator.forges.logins import git_login
from orchestrator.forges.logs import failing_part
from orchestrator.settings import Repository

_OLDEST_VERSION = 16
_DEVELOPER = 30
_MAX_TITLE = 255
_DRAFT = re.compile(r"^(?=\s*(?:draft:|\[draft\]|\(draft\)))", re.IGNORECASE)
_ENDED: dict[str, PullState] = {"merged": "merged", "closed": "closed"}
# These merge statuses mark a merge request as blocked for the time being. Any other obstacle is
# left to `merge`, which can name it.
_NOT_YET = (
    "preparing",
    "unchecked",
    "checking",
    "approvals_syncing",
    "not_approved",
    "ci_must_pass",
    "ci_still_running",
    "status_checks_must_pass",
)


class GitLab:
    def __init__(self, site: str, token: str, repository: Repository) -> None:
        self._path, self._label = str(repository.gitlab), repository.label.lower()
        self._site, self._token, self._git_url = site, token, repository.location
        session = Session(site, token)
        self._api = Gitlab(site, token, per_page=100, keep_base_url=True, session=session)
        self._project = self._api.projects.get(self._path, lazy=True)
        # The answer is cached, because GitLab has a low rate limit for looking up users.
        self._is_bot = cache(lambda user_id: bool(self._api.users.get(user_id).bot))

    def is_trusted(self, person: Person) -> bool:
        return bool(person.id) and self._can_write(person.id) and not self._is_bot(person.id)

    def wanted_issues(self) -> list[Issue]:
        """Returns the open issues that have the label in any letter case, oldest first.

        GitLab's issue filter is case-sensitive, so a label search first finds each spelling.
        """
        similar = self._project.labels.list(search=self._label, get_all=True)
        found = {
            item.iid: self._issue(item)
            for name in {label.name for label in similar if label.name.lower() == self._label}
            for item in self._project.issues.list(
                labels=[name], state="opened", sort="asc", get_all=True
            )
        }
        return [found[number] for number in sorted(found)]

    def issue(self, issue_id: str) -> Issue | None:
        with self._unless_gone():
            return self._issue(self._project.issues.get(issue_id))
        return None

    def id_in(self, url: str) -> str | None:
        starts = (f"{self._site}/{self._path}/{p}/" for p in ("-/issues", "-/work_items", "issues"))
        return next(filter(None, (number_after(start, url) for start in starts)), None)

    def last_labelling(self, issue: Issue) -> Labelling | None:
        labellings = [
            Labelling(event.id, notes.person(event.user), _created(event))
            for event in self._on_issue(issue.id).resourcelabelevents.list(get_all=True)
            if event.action == "add" and event.label and event.label["name"].lower() == self._label
        ]
        return max(labellings, key=lambda labelling: labelling.id, default=None)

    def edited_since(self, issue: Issue, moment: datetime) -> bool:
        found = _notes_of(self._on_issue(issue.id))
        return any(notes.is_edit(note) and _created(note) > moment for note in found)

    def blockers(self, issue_id: str) -> list[Issue]:
        links = self._on_issue(issue_id).links.list(get_all=True)
        return [self._issue(other) for other in links if other.link_type == "is_blocked_by"]

    def comments(self, issue_id: str) -> list[Comment]:
        """Returns the issue's comments, less our own that were posted by an earlier token's user.

        The current token's user may not edit those comments.
        """
        found = notes.comments(_notes_of(self._on_issue(issue_id)))
        return [each for each in found if not each.mark or each.by.id == self._own_id]

    def add_comment(self, issue_id: str, text: str, mark: str) -> str:
        return str(self._on_issue(issue_id).notes.create(_note(text, mark)).id)

    def edit_comment(self, issue_id: str, comment_id: str, text: str, mark: str) -> bool:
        """Edits a comment. Returns False if it was deleted, or was posted by another user.

        Each project token has its own user, so a new token treats the old one's comments as gone.
        """
        on_issue = self._on_issue(issue_id).notes
        with self._unless_gone():
            if notes.person(on_issue.get(comment_id).author).id == self._own_id:
                on_issue.update(comment_id, _note(text, mark))
                return True
        return False

    def advance(self, issue: Issue, milestone: Milestone) -> None:
        if milestone is Milestone.MERGED:
            self._project.issues.update(issue.id, {"state_event": "close"})

    def problems_as_tracker(self) -> list[str]:
        return self._problems("issues", self._project.issues, self._project.labels)

    def git_environment(self) -> dict[str, str]:
        return git_login(self._git_url, "oauth2", self._token)

    def default_branch(self) -> str:
        return str(self._details().default_branch)

    def find_pull(self, branch: str) -> PullRequest | None:
        found = self._project.mergerequests.list(source_branch=branch, state="all", get_all=True)
        ours = [_pull(item) for item in found if item.source_project_id == item.target_project_id]
        return max(ours, key=lambda pull: pull.number, default=None)

    def open_pull(self, branch: str, base: str, title: str, body: str) -> PullRequest:
        fields = {"source_branch": branch, "target_branch": base, "description": notes.inert(body)}
        fields["title"] = _DRAFT.sub("Re: ", title)[:_MAX_TITLE]
        return _pull(self._project.mergerequests.create(fields))

    def edit_pull(self, number: int, body: str, title: str | None = None) -> None:
        fields = {"description": notes.inert(body)} | ({"title": title} if title else {})
        self._project.mergerequests.update(number, fields)

    def pull(self, number: int) -> PullRequest:
        with self._unless_gone():
            return _pull(self._project.mergerequests.get(number))
        url = f"{self._site}/{self._path}/-/merge_requests/{number}"
        return PullRequest(number, url, "closed", head="")

    def reviews(self, number: int) -> list[Review]:
        return notes.reviews(_notes_of(self._on_pull(number)))

    def pull_comments(self, number: int) -> list[Comment]:
        return notes.comments(_notes_of(self._on_pull(number)))

    def add_pull_comment(self, number: int, text: str, mark: str) -> str:
        return str(self._on_pull(number).notes.create(_note(text, mark)).id)

    def merge(self, number: int, head: str, message: str) -> str | None:
        """Merges the merge request, squashed if the project allows. Returns any objection."""
        project, request = self._details(), self._project.mergerequests.get(number)
        # Merging directly would bypass the merge train.
        if getattr(project, "merge_trains_enabled", False):
            return "the project has a merge train, so add the merge request to that train on GitLab"
        # GitLab's refusal of the merge would not give the reason.
        if request.detailed_merge_status != "mergeable":
            return f"GitLab reports {request.detailed_merge_status}"
        title, _, body = message.partition("\n")
        fields = {"sha": head, "squash": project.squash_option != "never"}
        fields["squash_commit_message"] = f"{title} (!{number})\n{body}".strip()
        try:
            merged: Any = self._api.http_put(f"{request.manager.path}/{number}/merge", None, fields)
        except RefusedError as refusal:
            # The token worked a moment ago, so a 401 means that its user may not merge.
            if refusal.status == 401:
                return f"the token's user is not allowed to merge into {request.target_branch}"
            if refusal.status in (405, 406, 409, 422):
                return refusal.complaint
            raise
        return None if merged["state"] == "merged" else merged["merge_error"] or "it is not merged"

    def checks(self, commit: str) -> list[Check]:
        try:
            return checks_of(self._project, commit) if commit else []
        except RefusedError as refusal:
            if refusal.status == 403 and not self._details().jobs_enabled:
                return []
            raise

    def failure_detail(self, check: Check) -> str:
        log: Any = b""
        if check.id:
            with suppress(RefusedError):  # a job that only starts a pipeline has no log
                log = self._project.jobs.get(check.id, lazy=True).trace()
        return f"{check.detail}\n{failing_part(log.decode(errors='replace'))}".strip()

    def problems_as_host(self) -> list[str]:
        pipelines = [self._project.pipelines] if self._details().jobs_enabled else []
        return self._problems("merge_requests", self._project.mergerequests, *pipelines)

    def _problems(self, feature: str, *lists: Any) -> list[str]:
        project, problems = self._details(), []
        if not getattr(project, f"{feature}_enabled"):
            return [f"{self._path} has {feature.replace('_', ' ')} turned off."]
        server: Any = self._api.http_get("/version")
        if int(server["version"].partition(".")[0]) < _OLDEST_VERSION:
            problems.append(f"GitLab {server['version']} is too old: {_OLDEST_VERSION} is needed.")
        if project.archived:
            problems.append(f"{self._path} is archived.")
        user: Any = self._api.http_get("/user")
        if not (user.get("is_admin") or self._can_write(user["id"])):
            problems.append(f"The token's user needs the role Developer in {self._path}.")
        with suppress(RefusedError):  # not every kind of token can be looked up
            if not {"api", "granular"} & set(self._api.personal_access_tokens.get("self").scopes):
                problems.append("gitlab_token needs the scope api.")
        for each in lists:
            try:
                each.list(per_page=1, get_all=False)
            except RefusedError as refusal:
                problems.append(str(refusal))
        return problems

    @cached_property
    def _own_id(self) -> str:
        return notes.person(self._api.http_get("/user")).id

    def _can_write(self, user_id: str) -> bool:
        with self._unless_gone():
            # This includes membership through a group.
            member = self._project.members_all.get(user_id)
            states = {member.state, getattr(member, "membership_state", "active")}
            return bool(member.access_level >= _DEVELOPER) and states == {"active"}
        return False

    @contextmanager
    def _unless_gone(self) -> Iterator[None]:
        try:
            yield
        except RefusedError as refusal:
            if refusal.status != 404:
                raise
            # Losing access to the project also gives a 404, and must raise instead of cancelling
            # work.
            self._details()

    def _details(self) -> Any:
        return self._api.projects.get(self._path)

    def _on_issue(self, issue_id: str) -> Any:
        return self._project.issues.get(issue_id, lazy=True)

    def _on_pull(self, number: int) -> Any:
        return self._project.mergerequests.get(number, lazy=True)

    def _issue(self, item: Any) -> Issue:
        reference = item.references["full"]
        name = f"#{item.iid}" if reference.lower() == f"{self._path}#{item.iid}" else reference
        return Issue(
            id=name.removeprefix("#"),
            name=name,
            url=item.web_url,
            title=item.title,
            body=item.description or "",
            is_open=item.state == "opened",
            labels=frozenset(label.lower() for label in item.labels),
            updated_at=datetime.fromisoformat(item.updated_at),
            is_confidential=bool(item.confidential),
        )


def _created(item: Any) -> datetime:
    return datetime.fromisoformat(item.created_at)


def _notes_of(parent: Any) -> list[Any]:
    """Lists the notes oldest first, so that a new note cannot shift others to another page."""
    return list(parent.notes.list(sort="asc", get_all=True))


def _note(text: str, mark: str) -> dict[str, str]:
    return {"body": marked(notes.inert(text), mark)}


def _pull(item: Any) -> PullRequest:
    status = item.detailed_merge_status
    # `has_conflicts` is also set for a branch that is gone, or has nothing new.
    has_conflict = item.has_conflicts and status not in ("commits_status", "not_open")
    state = _ENDED.get(item.state, "open")
    is_blocked = status in _NOT_YET or item.state == "locked"
    # A fast-forward makes no merge commit, and without a squash no commit at all.
    made = item.merge_commit_sha or item.squash_commit_sha or item.sha
    return PullRequest(
        number=item.iid,
        url=item.web_url,
        state=state,
        head=item.sha or "",
        has_conflict=has_conflict,
        is_blocked=is_blocked,
        base=item.target_branch,
        merge_commit=made if state == "merged" else None,
    )
