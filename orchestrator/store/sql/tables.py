"""The tables. A change here needs a migration, and a test checks that the two agree."""

from functools import partial
from typing import Any

import sqlalchemy as sa

from orchestrator.domain.text import storable


class Prose(sa.TypeDecorator[str]):
    """Text from outside, which may hold characters that a database refuses."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return None if value is None else storable(value)


_required = partial(sa.Column, nullable=False)


def _serial(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True)


def _ticket_id(**options: Any) -> sa.Column[str]:
    return _required("ticket_id", Prose, sa.ForeignKey("tickets.id"), **options)


def _partial_index(name: str, *columns: Any, where: str) -> sa.Index:
    return sa.Index(name, *columns, sqlite_where=sa.text(where), postgresql_where=sa.text(where))


# Queries repeat these conditions as literals, since SQLite uses a partial index only then.
READY = "state = 'queued' AND blockers = 0 AND not_before IS NULL"
WAITING = "not_before IS NOT NULL"
DELIVERED = "delivery IS NOT NULL"
DENIAL = "kind = 'denial'"
OPEN_RUN = "stopped_by IS NULL"
API_ERROR = "api_error IS NOT NULL"

# A `not_before` that never comes: the ticket waits until a poll of its forge lets it go.
UNTIL_RELEASED = 1e12

metadata = sa.MetaData()

# Times are seconds since the epoch, by the database's clock.
tickets = sa.Table(
    "tickets",
    metadata,
    _serial("seq"),
    _required("id", Prose, unique=True),
    # The uid is new with each enqueue, so a replacement shares no workspace or side effect with the
    # old ticket.
    _required("uid", sa.Text),
    _required("spec", sa.JSON),
    _required("title", Prose),
    _required("repo", Prose),
    _required("priority", sa.Integer),
    _required("state", sa.Text),
    _required("reason", Prose),
    _required("progress", sa.JSON),
    sa.Column("failure", sa.JSON(none_as_null=True)),
    sa.Column("delivered", sa.Text),
    _required("cost_usd", sa.Double, default=0),
    _required("cap_usd", sa.Double),
    # How many of its dependencies have not succeeded.
    _required("blockers", sa.Integer, default=0),
    sa.Column("not_before", sa.Double),
    # These count crashes and backoffs since the ticket last made progress.
    _required("crashes", sa.Integer, default=0),
    _required("backoffs", sa.Integer, default=0),
    _required("cancel_requested", sa.Boolean, default=False),
    _required("lease_token", sa.Integer, default=0),
    sa.Column("lease_owner", sa.Text),
    sa.Column("lease_expires", sa.Double),
    _required("created_at", sa.Double),
    _required("updated_at", sa.Double),
    sa.Column("cause", sa.Text),
    sa.Column("delivery", sa.Text),
    _required("kind", sa.Text, server_default="change"),
    # The latest answer to a question, or the latest plan as JSON.
    sa.Column("answer", Prose),
    sa.Column("enqueued_by", Prose),
    # Counts endings, changes of delivery and people's actions. See `store/steering/actions.py`.
    _required("revision", sa.Integer, server_default="0"),
    _required("search_text", Prose, server_default=""),
    # Null for a ticket that was attempted before format 0003.
    sa.Column("sandboxed", sa.Boolean, server_default=sa.true()),
    # The key of the ticket's row in `ticket_settings`. Null if any worker may run the ticket.
    sa.Column("settings_key", sa.Text),
    # The lease token of the last claim that checked `settings_key` and the database's format. An
    # older worker's claim does not set it, and so fails the constraint below.
    sa.Column("checked_token", sa.Integer, default=0),
    sa.CheckConstraint("checked_token = lease_token", name="this_worker_is_too_old"),
    sa.CheckConstraint(
        "state IN ('queued', 'running', 'succeeded', 'failed', 'needs_human', 'cancelled')",
        name="known_state",
    ),
    sa.CheckConstraint("(state = 'running') = (lease_owner IS NOT NULL)", name="running_is_leased"),
    sa.CheckConstraint("state = 'queued' OR not_before IS NULL", name="only_queued_waits"),
    sa.Index("tickets_by_state", "state", "seq"),
    sa.Index("tickets_by_change", "state", "updated_at"),
    sa.Index("tickets_by_repo", "repo", "seq"),
)
# Unless `state` is this index's first column, SQLite prefers another index and then sorts every
# queued ticket.
_partial_index(
    "tickets_ready", tickets.c.state, tickets.c.priority.desc(), tickets.c.seq, where=READY
)
_partial_index("tickets_delivered", tickets.c.delivery, tickets.c.updated_at, where=DELIVERED)
_partial_index("tickets_waiting", tickets.c.not_before, where=WAITING)

ticket_settings = sa.Table(
    "ticket_settings",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    _required("under", sa.JSON),
    # What the last worker to exit lacked of these settings.
    sa.Column("last_lack", Prose),
)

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
    _required("role", sa.Text),
    _required("leg", sa.Integer),
    _required("model", Prose),
    sa.Column("session_id", sa.Text),
    _required("resumed", sa.Boolean, default=False),
    _required("granted_usd", sa.Double),
    _required("cost_usd", sa.Double, default=0),
    _required("turns", sa.Integer, default=0),
    sa.Column("stopped_by", sa.Text),
    _required("started_at", sa.Double),
    sa.Column("ended_at", sa.Double),
    # The signature of the API error that ended the run, if one did.
    sa.Column("api_error", Prose),
    sa.Index("runs_by_ticket", "ticket_id"),
)
_partial_index("runs_open", runs.c.ticket_id, where=OPEN_RUN)
_partial_index("runs_refused", runs.c.ended_at, where=API_ERROR)

spend = sa.Table(
    "spend",
    metadata,
    sa.Column("run_id", sa.BigInteger, sa.ForeignKey("runs.id"), primary_key=True),
    sa.Column("response_id", Prose, primary_key=True),
    _required("model", Prose),
    _required("input_tokens", sa.BigInteger),
    _required("output_tokens", sa.BigInteger),
    _required("cache_read_tokens", sa.BigInteger),
    _required("cache_write_tokens", sa.BigInteger),
    _required("cost_usd", sa.Double),
    _required("at", sa.Double),
    sa.Column("price_source", sa.Text),
    sa.Index("spend_by_time", "at"),
)

events = sa.Table(
    "events",
    metadata,
    _serial("id"),
    _ticket_id(),
    sa.Column("run_id", sa.BigInteger),
    _required("at", sa.Double),
    _required("kind", sa.Text),
    _required("data", sa.JSON),
    sa.Index("events_by_ticket", "ticket_id", "id"),
)
_partial_index("events_denials", events.c.at, where=DENIAL)

# See `store/records/delivered.py`. The columns that end in `_id` hold commits.
deliveries = sa.Table(
    "deliveries",
    metadata,
    _serial("id"),
    _ticket_id(),
    _required("uid", sa.Text),
    _required("repo", Prose),
    sa.Column("base", Prose),
    _required("commit_id", sa.Text),
    _required("before_id", sa.Text),
    _required("after_id", sa.Text),
    sa.Column("approved_by", Prose),
    sa.Column("approved_id", sa.Text),
    sa.Column("landed_id", sa.Text),
    sa.Column("landed_at", sa.Double),
    sa.Column("landed_onto", sa.Text),
    _required("is_pending", sa.Boolean),
    _required("is_revert", sa.Boolean),
    # A tip of the base at which the state `merged` or `reverted` was verified.
    sa.Column("seen_on", sa.Text),
    _required("evidence", sa.JSON),
    _required("diff_stat", Prose),
    _required("patch", Prose),
    # It follows from `evidence`, and is here so that lists need not load that.
    _required("proof", sa.Text, server_default="unproven"),
    sa.Index("deliveries_by_ticket", "ticket_id", "id"),
    sa.Index("deliveries_pending", "is_pending"),
)

# The change in a job's latest commit, for people who cannot reach the workspace.
diffs = sa.Table(
    "diffs",
    metadata,
    _ticket_id(primary_key=True),
    _required("stat", Prose),
    _required("patch", Prose),
)

checkpoints = sa.Table(
    "checkpoints",
    metadata,
    _ticket_id(primary_key=True),
    _required("commit_id", sa.Text),
    _required("pack", sa.LargeBinary),
    _required("left_out", sa.JSON),
    sa.Column("start_id", sa.Text),
    sa.Index("checkpoints_by_start", "start_id"),
)

# Delivered commits, and those between a ticket's base and its start. Only `reserved_at` changes.
shared_commits = sa.Table(
    "shared_commits",
    metadata,
    sa.Column("commit_id", sa.Text, primary_key=True),
    _required("parents", sa.JSON),
    _required("reserved_at", sa.Double),
    _required("pack", sa.LargeBinary),
)

attachments = sa.Table(
    "attachments",
    metadata,
    _ticket_id(primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    _required("content", sa.LargeBinary),
)

schedules = sa.Table(
    "schedules",
    metadata,
    sa.Column("file", Prose, primary_key=True),
    sa.Column("times", Prose, primary_key=True),
    _required("served_until", sa.Double),
    sa.Column("ticket_id", Prose),
)

# People's messages to an agent. Each is kept until the model has answered a request that included
# it.
messages = sa.Table(
    "messages",
    metadata,
    _serial("id"),
    _ticket_id(),
    _required("text", Prose),
    sa.Index("messages_by_ticket", "ticket_id"),
)

# The results of a check's commands on one tree. Until `results` is set, the lease named by
# `ticket_id` and `lease_token` is running them.
baselines = sa.Table(
    "baselines",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    _required("ticket_id", Prose),
    _required("lease_token", sa.Integer),
    sa.Column("results", sa.JSON(none_as_null=True)),
    _required("at", sa.Double),
)

# One row for each time that a test flaked: on a ticket's commit, or with no ticket on the base.
# `test` is a whole command, where no report names the tests.
flakes = sa.Table(
    "flakes",
    metadata,
    _serial("id"),
    _required("repo", Prose),
    _required("test", Prose),
    sa.Column("ticket_id", Prose),
    _required("at", sa.Double),
    sa.Index("flakes_by_time", "at"),
)

transcripts = sa.Table(
    "transcripts",
    metadata,
    _serial("id"),
    _required("session_id", sa.Text),
    _required("project_key", Prose),
    _required("subpath", Prose),
    sa.Column("entry_uuid", Prose),
    _required("entry", sa.JSON),
    sa.Index(
        "transcripts_by_session", "session_id", "project_key", "subpath", "entry_uuid", unique=True
    ),
)

# `sessions` and `ops` must keep exactly these columns, because users' own scripts read them.
sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("ticket_id", Prose, primary_key=True),
    sa.Column("session_id", sa.Text),
    sa.Column("status", sa.Text),
    sa.Column("updated_at", sa.Text),
    # PostgreSQL's REAL has only six digits.
    sa.Column("cost_usd", sa.REAL().with_variant(sa.Double, "postgresql")),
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
    _required("claim_id", sa.Text),
    _required("process", sa.JSON),
    sa.Column("ticket_id", Prose),
    sa.Column("lease_token", sa.Integer),
    _required("claimed_at", sa.Double),
    _required("expires", sa.Double),
)

notifications = sa.Table(
    "notifications",
    metadata,
    sa.Column("key", Prose, primary_key=True),
    _required("payload", sa.JSON),
    _required("tries", sa.Integer, default=0),
    _required("due_at", sa.Double),
    _required("created_at", sa.Double),
    # Null for the webhook.
    sa.Column("channel", sa.Text),
)

tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    _required("digest", sa.Text, unique=True),
    _required("read_only", sa.Boolean),
    _required("created_at", sa.Double),
)

workers = sa.Table(
    "workers",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _required("process", sa.JSON),
    _required("concurrency", sa.Integer),
    _required("started_at", sa.Double),
    _required("seen_at", sa.Double),
    # What the worker's settings lack, by the keys of `ticket_settings`.
    sa.Column("lacks", sa.JSON(none_as_null=True)),
)

# See `domain/link.py` for what these columns mean.
links = sa.Table(
    "links",
    metadata,
    _ticket_id(primary_key=True),
    _required("forge", sa.Text),
    sa.Column("issue", sa.Text),
    _required("by_label", sa.Boolean),
    sa.Column("labelling_id", sa.BigInteger),
    _required("reported_at", sa.Double, default=0),
    _required("nonce", sa.Text),
    sa.Column("comment_id", sa.Text),
    _required("comment_text", Prose, default=""),
    _required("comment_writes", sa.Integer, default=0),
    _required("last_comment_id", sa.BigInteger, default=0),
    sa.Column("pull_number", sa.Integer),
    sa.Column("pull_url", Prose),
    sa.Column("pull_state", sa.Text),
    _required("reviewed", sa.Boolean, default=False),
    _required("follow_ups", sa.Integer),
    _required("handled", sa.JSON),
    sa.Column("tracker", sa.Text),
    sa.Column("blocked_by", Prose),
    sa.Column("milestone", sa.Text),
    sa.Index("links_by_issue", "tracker", "issue", "forge", unique=True),
)

polls = sa.Table(
    "polls",
    metadata,
    sa.Column("forge", sa.Text, primary_key=True),
    _required("due_at", sa.Double),
    sa.Column("owner", sa.Text),
)

# One row, for what concerns the whole queue.
control = sa.Table(
    "control",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("paused_reason", Prose),
    _required("hold_until", sa.Double),
    sa.Column("paused_until", sa.Double),
    sa.CheckConstraint("id = 1", name="one_row"),
)
