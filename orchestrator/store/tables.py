"""The tables. A change here needs a migration; a test holds the two together."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.types import REAL

from orchestrator.domain.text import storable


class Prose(sa.TypeDecorator[str]):
    """Text from outside, which may hold characters that a database refuses."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return None if value is None else storable(value)


def _serial(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True)


def _ticket_id(**options: Any) -> sa.Column[str]:
    return sa.Column("ticket_id", Prose, sa.ForeignKey("tickets.id"), nullable=False, **options)


def _partial_index(name: str, *columns: Any, where: str) -> sa.Index:
    return sa.Index(name, *columns, sqlite_where=sa.text(where), postgresql_where=sa.text(where))


# Queries repeat these as literals, since SQLite uses a partial index only then.
READY = "state = 'queued' AND blockers = 0 AND not_before IS NULL"
WAITING = "not_before IS NOT NULL"
DENIAL = "kind = 'denial'"
OPEN_RUN = "stopped_by IS NULL"

# A `not_before` that never comes: the ticket waits for people to review pull requests.
UNTIL_RELEASED = 1e12

metadata = sa.MetaData()

# Times are seconds since the epoch, by the database's clock.
tickets = sa.Table(
    "tickets",
    metadata,
    _serial("seq"),
    sa.Column("id", Prose, nullable=False, unique=True),
    # New with each enqueue, so a replaced ticket shares no workspace or effect with the old one.
    sa.Column("uid", sa.Text, nullable=False),
    sa.Column("spec", sa.JSON, nullable=False),
    sa.Column("title", Prose, nullable=False),
    sa.Column("repo", Prose, nullable=False),
    sa.Column("priority", sa.Integer, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("reason", Prose, nullable=False),
    sa.Column("progress", sa.JSON, nullable=False),
    sa.Column("failure", sa.JSON(none_as_null=True)),
    sa.Column("delivered", sa.Text),
    sa.Column("cost_usd", sa.Double, nullable=False, default=0),
    sa.Column("cap_usd", sa.Double, nullable=False),
    # How many of its dependencies have not succeeded.
    sa.Column("blockers", sa.Integer, nullable=False, default=0),
    sa.Column("not_before", sa.Double),
    # Crashes and backoffs since the ticket last got anywhere.
    sa.Column("crashes", sa.Integer, nullable=False, default=0),
    sa.Column("backoffs", sa.Integer, nullable=False, default=0),
    sa.Column("cancel_requested", sa.Boolean, nullable=False, default=False),
    sa.Column("lease_token", sa.Integer, nullable=False, default=0),
    sa.Column("lease_owner", sa.Text),
    sa.Column("lease_expires", sa.Double),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("updated_at", sa.Double, nullable=False),
    sa.Column("cause", sa.Text),
    sa.CheckConstraint(
        "state IN ('queued', 'running', 'succeeded', 'failed', 'needs_human', 'cancelled')",
        name="known_state",
    ),
    sa.CheckConstraint("(state = 'running') = (lease_owner IS NOT NULL)", name="running_is_leased"),
    sa.CheckConstraint("state = 'queued' OR not_before IS NULL", name="only_queued_waits"),
    sa.Index("tickets_by_state", "state", "seq"),
    sa.Index("tickets_by_change", "state", "updated_at"),
)
# Without the state in front, SQLite prefers another index and then sorts every queued ticket.
_partial_index(
    "tickets_ready", tickets.c.state, tickets.c.priority.desc(), tickets.c.seq, where=READY
)
_partial_index("tickets_waiting", tickets.c.not_before, where=WAITING)

dependencies = sa.Table(
    "dependencies",
    metadata,
    _ticket_id(primary_key=True),
    sa.Column("needs", Prose, sa.ForeignKey("tickets.id"), primary_key=True),
    sa.Index("dependencies_by_need", "needs"),
)

runs = sa.Table(
    "runs",
    metadata,
    _serial("id"),
    _ticket_id(),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("leg", sa.Integer, nullable=False),
    sa.Column("model", Prose, nullable=False),
    sa.Column("session_id", sa.Text),
    sa.Column("resumed", sa.Boolean, nullable=False, default=False),
    sa.Column("granted_usd", sa.Double, nullable=False),
    sa.Column("cost_usd", sa.Double, nullable=False, default=0),
    sa.Column("turns", sa.Integer, nullable=False, default=0),
    sa.Column("stopped_by", sa.Text),
    sa.Column("started_at", sa.Double, nullable=False),
    sa.Column("ended_at", sa.Double),
    sa.Index("runs_by_ticket", "ticket_id"),
)
_partial_index("runs_open", runs.c.ticket_id, where=OPEN_RUN)

spend = sa.Table(
    "spend",
    metadata,
    sa.Column("run_id", sa.BigInteger, sa.ForeignKey("runs.id"), primary_key=True),
    sa.Column("response_id", Prose, primary_key=True),
    sa.Column("model", Prose, nullable=False),
    sa.Column("input_tokens", sa.BigInteger, nullable=False),
    sa.Column("output_tokens", sa.BigInteger, nullable=False),
    sa.Column("cache_read_tokens", sa.BigInteger, nullable=False),
    sa.Column("cache_write_tokens", sa.BigInteger, nullable=False),
    sa.Column("cost_usd", sa.Double, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Index("spend_by_time", "at"),
)

events = sa.Table(
    "events",
    metadata,
    _serial("id"),
    _ticket_id(),
    sa.Column("run_id", sa.BigInteger),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("data", sa.JSON, nullable=False),
    sa.Index("events_by_ticket", "ticket_id", "id"),
)
_partial_index("events_denials", events.c.at, where=DENIAL)

# The latest commit's change, for people who cannot reach the workspace.
diffs = sa.Table(
    "diffs",
    metadata,
    _ticket_id(primary_key=True),
    sa.Column("stat", Prose, nullable=False),
    sa.Column("patch", Prose, nullable=False),
)

checkpoints = sa.Table(
    "checkpoints",
    metadata,
    _ticket_id(primary_key=True),
    sa.Column("commit_id", sa.Text, nullable=False),
    sa.Column("pack", sa.LargeBinary, nullable=False),
    sa.Column("left_out", sa.JSON, nullable=False),
)

transcripts = sa.Table(
    "transcripts",
    metadata,
    _serial("id"),
    sa.Column("session_id", sa.Text, nullable=False),
    sa.Column("project_key", Prose, nullable=False),
    sa.Column("subpath", Prose, nullable=False),
    sa.Column("entry_uuid", Prose),
    sa.Column("entry", sa.JSON, nullable=False),
    sa.Index(
        "transcripts_by_session", "session_id", "project_key", "subpath", "entry_uuid", unique=True
    ),
)

# These two keep exactly these columns: users' own scripts read them.
sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("ticket_id", Prose, primary_key=True),
    sa.Column("session_id", sa.Text),
    sa.Column("status", sa.Text),
    sa.Column("updated_at", sa.Text),
    # PostgreSQL's REAL has only six digits.
    sa.Column("cost_usd", REAL().with_variant(sa.Double, "postgresql")),
)

ops = sa.Table(
    "ops",
    metadata,
    sa.Column("key", Prose, primary_key=True),
    sa.Column("result", sa.Text),
    sa.Column("at", sa.Text),
)

op_claims = sa.Table(
    "op_claims",
    metadata,
    sa.Column("key", Prose, primary_key=True),
    sa.Column("claim_id", sa.Text, nullable=False),
    sa.Column("process", sa.JSON, nullable=False),
    sa.Column("ticket_id", Prose),
    sa.Column("lease_token", sa.Integer),
    sa.Column("claimed_at", sa.Double, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
)

notifications = sa.Table(
    "notifications",
    metadata,
    sa.Column("key", Prose, primary_key=True),
    sa.Column("payload", sa.JSON, nullable=False),
    sa.Column("tries", sa.Integer, nullable=False, default=0),
    sa.Column("due_at", sa.Double, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
)

workers = sa.Table(
    "workers",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("process", sa.JSON, nullable=False),
    sa.Column("concurrency", sa.Integer, nullable=False),
    sa.Column("started_at", sa.Double, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False),
)

# See `domain/link.py` for what these mean.
links = sa.Table(
    "links",
    metadata,
    _ticket_id(primary_key=True),
    sa.Column("forge", sa.Text, nullable=False),
    sa.Column("issue", sa.Integer),
    sa.Column("by_label", sa.Boolean, nullable=False),
    sa.Column("labelling_id", sa.BigInteger),
    sa.Column("reported_at", sa.Double, nullable=False, default=0),
    sa.Column("nonce", sa.Text, nullable=False),
    sa.Column("comment_id", sa.BigInteger),
    sa.Column("comment_text", Prose, nullable=False, default=""),
    sa.Column("comment_writes", sa.Integer, nullable=False, default=0),
    sa.Column("last_comment_id", sa.BigInteger, nullable=False, default=0),
    sa.Column("pull_number", sa.Integer),
    sa.Column("pull_url", Prose),
    sa.Column("pull_state", sa.Text),
    sa.Column("reviewed", sa.Boolean, nullable=False, default=False),
    sa.Column("follow_ups", sa.Integer, nullable=False),
    sa.Column("handled", sa.JSON, nullable=False),
    sa.Index("links_by_issue", "forge", "issue", unique=True),
)

polls = sa.Table(
    "polls",
    metadata,
    sa.Column("forge", sa.Text, primary_key=True),
    sa.Column("due_at", sa.Double, nullable=False),
    sa.Column("owner", sa.Text),
)

# One row, for what concerns the whole queue.
control = sa.Table(
    "control",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("paused_reason", Prose),
    sa.Column("hold_until", sa.Double, nullable=False),
    sa.CheckConstraint("id = 1", name="one_row"),
)
