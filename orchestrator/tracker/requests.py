"""What people and CI ask for on a pull request."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache

from orchestrator.domain.forge import COMMAND, CodeHost, Comment, Person, PullRequest, ci_output
from orchestrator.domain.link import Link
from orchestrator.domain.text import clip
from orchestrator.intake.hidden import visible_text

_MAX_REQUEST = 20_000
# Running CI jobs are awaited so that their failures share one follow-up. The wait is limited, so
# that a job that hangs cannot hide the others' failures.
_WAIT_FOR_JOBS = timedelta(minutes=30)


@dataclass(frozen=True)
class Request:
    events: tuple[str, ...]
    """The event keys for `Link.handled`: the request's own, then those of its line comments."""
    text: str
    by: str | None = None
    """The login of the person who asked, or None for CI."""

    @property
    def for_agent(self) -> str:
        if self.by is None:
            return f"CI failed on its latest commit, with this output:\n\n{self.text}"
        return f"A maintainer reviewed it, and asks for changes:\n\n{self.text}"


@dataclass(frozen=True)
class PullFeedback:
    """What trusted people have said."""

    requests: list[Request]
    """The requests that have not been passed to the agent yet."""
    commands: list[str]
    """The event key of each `/orchestrator` command, whether or not it has been handled."""
    comments: list[Comment]
    is_reviewed: bool

    @property
    def asks_for_something(self) -> bool:
        return any(request.text for request in self.requests)


def as_empty(event: str) -> str:
    return f"empty:{event}"


def read_feedback(host: CodeHost, link: Link, number: int) -> PullFeedback:
    is_trusted = cache(host.is_trusted)
    reviews = [review for review in host.reviews(number) if is_trusted(review.by)]
    comments = host.pull_comments(number)
    last_approval = {review.by: review.id for review in reviews if review.approves}
    asked: dict[str, tuple[Person, str, str | None]] = {}
    for review in reviews:
        stands = review.asks_for_changes and review.id > last_approval.get(review.by, 0)
        if stands or COMMAND.match(review.body):
            asked[f"review:{review.id}"] = review.by, review.body, None
    for comment in comments:
        if COMMAND.match(comment.body) and is_trusted(comment.by):
            asked[_event(comment)] = comment.by, comment.body, comment.place
    # A command that was turned away as empty must not pick up what is said later.
    asked = {
        event: (person, body, place)
        for event, (person, body, place) in asked.items()
        if _words(body) or f"replied:{as_empty(event)}" not in link.handled
    }

    requests, passed_on = [], set(link.handled)
    # A review's event covers its own line comments. Format 0001 stored no others for them.
    passed_on.update(_event(c) for c in comments if f"review:{c.review_id}" in link.handled)
    for event, (person, body, place) in asked.items():
        if event in passed_on:
            continue
        lines = [c for c in comments if c.place and c.by == person and _event(c) not in passed_on]
        lines = [comment for comment in lines if _words(comment.body)]
        parts = ["" if place else _words(body), *(f"{c.place}: {_words(c.body)}" for c in lines)]
        text = clip("\n\n".join(filter(None, parts)), _MAX_REQUEST)
        events = tuple(dict.fromkeys([event, *map(_event, lines)]))
        passed_on.update(events)
        requests.append(Request(events, text, person.login))
    commands = [event for event, (_, body, _) in asked.items() if COMMAND.match(body)]
    return PullFeedback(requests, commands, comments, is_reviewed=bool(reviews or asked))


def who_asks_for_changes(host: CodeHost, link: Link, number: int) -> list[str]:
    requests = read_feedback(host, link, number).requests
    return sorted({request.by for request in requests if request.by and request.text})


def ci_request(host: CodeHost, link: Link, pull: PullRequest) -> list[Request]:
    # Tickets stored in database format 0001 have one event for all of a commit's checks.
    if f"ci:{pull.head}" in link.handled:
        return []
    checks, now = host.checks(pull.head), datetime.now(UTC)
    if any(check.running_since and now - check.running_since < _WAIT_FOR_JOBS for check in checks):
        return []
    failed = {f"ci:{pull.head}:{check.name}": check for check in checks if check.state == "failed"}
    new = {event: check for event, check in failed.items() if event not in link.handled}
    return [Request(tuple(new), ci_output(host, list(new.values())))] if new else []


def _event(comment: Comment) -> str:
    return f"comment:{comment.id}"


def _words(body: str) -> str:
    shown = visible_text(body)
    command = COMMAND.match(shown)
    return shown[command.end() :].strip() if command else shown
