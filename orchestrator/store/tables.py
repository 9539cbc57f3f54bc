"""The tables. A change here needs a migration; a test holds the two together."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    text,
)
from sqlalchemy.types import REAL

from orchestrator.domain.text import storable


class Prose(TypeDecorator[str]):
    """Text from outside, which may hold characters that a database refuses."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return None if value is None else storable(value)


def _serial(name: str) -> Column[int]:
    return Column(name, BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def _ticket_id(**options: Any) -> Column[str]:
    return Column("ticket_id", Prose, ForeignKey("tickets.id"), nullable=False, **options)


def _partial_index(name: str, *columns: Any, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


# Queries repeat these as literals, since SQLite uses a partial index only then.
READY = "state = 'queued' AND blockers = 0 AND not_before IS NULL"
WAITING = "not_before IS NOT NULL"
DENIAL = "kind = 'denial'"
OPEN_RUN = "stopped_by IS NULL"

# A `not_before` that never comes: the ticket waits for people to review pull requests.
UNTIL_RELEASED = 1e12

metadata = MetaData()

# Times are seconds since the epoch, by the database's clock.
tickets = Table(
    "tickets",
    metadata,
    _serial("seq"),
    Column("id", Prose, nullable=False, unique=True),
    # New with each enqueue, so a replaced ticket shares no workspace or effect with the old one.
    Column("uid", Text, nullable=False),
    Column("spec", JSON, nullable=False),
    Column("title", Prose, nullable=False),
    Column("repo", Prose, nullable=False),
    Column("priority", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("reason", Prose, nullable=False),
    Column("progress", JSON, nullable=False),
    Column("failure", JSON(none_as_null=True)),
    Column("delivered", Text),
    Column("cost_usd", Double, nullable=False, default=0),
    Column("cap_usd", Double, nullable=False),
    # How many of its dependencies have not succeeded.
    Column("blockers", Integer, nullable=False, default=0),
    Column("not_before", Double),
    # Crashes and backoffs since the ticket last got anywhere.
    Column("crashes", Integer, nullable=False, default=0),
    Column("backoffs", Integer, nullable=False, default=0),
    Column("cancel_requested", Boolean, nullable=False, default=False),
    Column("lease_token", Integer, nullable=False, default=0),
    Column("lease_owner", Text),
    Column("lease_expires", Double),
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("cause", Text),
    CheckConstraint(
        "state IN ('queued', 'running', 'succeeded', 'failed', 'needs_human', 'cancelled')",
        name="known_state",
    ),
    CheckConstraint("(state = 'running') = (lease_owner IS NOT NULL)", name="running_is_leased"),
    CheckConstraint("state = 'queued' OR not_before IS NULL", name="only_queued_waits"),
    Index("tickets_by_state", "state", "seq"),
    Index("tickets_by_change", "state", "updated_at"),
)
# Without the state in front, SQLite prefers another index and then sorts every queued ticket.
_partial_index(
    "tickets_ready", tickets.c.state, tickets.c.priority.desc(), tickets.c.seq, where=READY
)
_partial_index("tickets_waiting", tickets.c.not_before, where=WAITING)

dependencies = Table(
    "dependencies",
    metadata,
    _ticket_id(primary_key=True),
    Column("needs", Prose, ForeignKey("tickets.id"), primary_key=True),
    Index("dependencies_by_need", "needs"),
)

runs = Table(
    "runs",
    metadata,
    _serial("id"),
    _ticket_id(),
    Column("role", Text, nullable=False),
    Column("leg", Integer, nullable=False),
    Column("model", Prose, nullable=False),
    Column("session_id", Text),
    Column("resumed", Boolean, nullable=False, default=False),
    Column("granted_usd", Double, nullable=False),
    Column("cost_usd", Double, nullable=False, default=0),
    Column("turns", Integer, nullable=False, default=0),
    Column("stopped_by", Text),
    Column("started_at", Double, nullable=False),
    Column("ended_at", Double),
    Index("runs_by_ticket", "ticket_id"),
)
_partial_index("runs_open", runs.c.ticket_id, where=OPEN_RUN)

spend = Table(
    "spend",
    metadata,
    Column("run_id", BigInteger, ForeignKey("runs.id"), primary_key=True),
    Column("response_id", Prose, primary_key=True),
    Column("model", Prose, nullable=False),
    Column("input_tokens", BigInteger, nullable=False),
    Column("output_tokens", BigInteger, nullable=False),
    Column("cache_read_tokens", BigInteger, nullable=False),
    Column("cache_write_tokens", BigInteger, nullable=False),
    Column("cost_usd", Double, nullable=False),
    Column("at", Double, nullable=False),
    Index("spend_by_time", "at"),
)

events = Table(
    "events",
    metadata,
    _serial("id"),
    _ticket_id(),
    Column("run_id", BigInteger),
    Column("at", Double, nullable=False),
    Column("kind", Text, nullable=False),
    Column("data", JSON, nullable=False),
    Index("events_by_ticket", "ticket_id", "id"),
)
_partial_index("events_denials", events.c.at, where=DENIAL)

# The latest commit's change, for people who cannot reach the workspace.
diffs = Table(
    "diffs",
    metadata,
    _ticket_id(primary_key=True),
    Column("stat", Prose, nullable=False),
    Column("patch", Prose, nullable=False),
)

checkpoints = Table(
    "checkpoints",
    metadata,
    _ticket_id(primary_key=True),
    Column("commit_id", Text, nullable=False),
    Column("pack", LargeBinary, nullable=False),
    Column("left_out", JSON, nullable=False),
)

transcripts = Table(
    "transcripts",
    metadata,
    _serial("id"),
    Column("session_id", Text, nullable=False),
    Column("project_key", Prose, nullable=False),
    Column("subpath", Prose, nullable=False),
    Column("entry_uuid", Prose),
    Column("entry", JSON, nullable=False),
    Index(
        "transcripts_by_session", "session_id", "project_key", "subpath", "entry_uuid", unique=True
    ),
)

# These two keep exactly these columns: users' own scripts read them.
sessions = Table(
    "sessions",
    metadata,
    Column("ticket_id", Prose, primary_key=True),
    Column("session_id", Text),
    Column("status", Text),
    Column("updated_at", Text),
    # PostgreSQL's REAL has only six digits.
    Column("cost_usd", REAL().with_variant(Double, "postgresql")),
)

ops = Table(
    "ops",
    metadata,
    Column("key", Prose, primary_key=True),
    Column("result", Text),
    Column("at", Text),
)

op_claims = Table(
    "op_claims",
    metadata,
    Column("key", Prose, primary_key=True),
    Column("claim_id", Text, nullable=False),
    Column("process", JSON, nullable=False),
    Column("ticket_id", Prose),
    Column("lease_token", Integer),
    Column("claimed_at", Double, nullable=False),
    Column("expires", Double, nullable=False),
)

notifications = Table(
    "notifications",
    metadata,
    Column("key", Prose, primary_key=True),
    Column("payload", JSON, nullable=False),
    Column("tries", Integer, nullable=False, default=0),
    Column("due_at", Double, nullable=False),
    Column("created_at", Double, nullable=False),
)

workers = Table(
    "workers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("process", JSON, nullable=False),
    Column("concurrency", Integer, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
)

# See `domain/link.py` for what these mean.
links = Table(
    "links",
    metadata,
    _ticket_id(primary_key=True),
    Column("forge", Text, nullable=False),
    Column("issue", Integer),
    Column("by_label", Boolean, nullable=False),
    Column("labelling_id", BigInteger),
    Column("reported_at", Double, nullable=False, default=0),
    Column("nonce", Text, nullable=False),
    Column("comment_id", BigInteger),
    Column("comment_text", Prose, nullable=False, default=""),
    Column("comment_writes", Integer, nullable=False, default=0),
    Column("last_comment_id", BigInteger, nullable=False, default=0),
    Column("pull_number", Integer),
    Column("pull_url", Prose),
    Column("pull_state", Text),
    Column("reviewed", Boolean, nullable=False, default=False),
    Column("follow_ups", Integer, nullable=False),
    Column("handled", JSON, nullable=False),
    Index("links_by_issue", "forge", "issue", unique=True),
)

polls = Table(
    "polls",
    metadata,
    Column("forge", Text, primary_key=True),
    Column("due_at", Double, nullable=False),
    Column("owner", Text),
)

# One row, for what concerns the whole queue.
control = Table(
    "control",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("paused_reason", Prose),
    Column("hold_until", Double, nullable=False),
    CheckConstraint("id = 1", name="one_row"),
)
