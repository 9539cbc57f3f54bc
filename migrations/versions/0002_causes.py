"""Adds causes, deliveries, messages, baselines, shared commits, schedules, tokens and search.

A reason loses its next step, which now follows from its cause. This is the one place that reads
a cause out of wording. An unknown reason stays whole.
"""

import hashlib
import re
import unicodedata

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_RESUME = " Its work is kept; `retry` goes on with it"
# A cause, how format 0001 began its reason, and the next step with which that ended.
_WORDINGS = (
    ("question", "The agent asks: ", "\nAnswer with `retry --message`."),
    (
        "no_change",
        "The agent changed nothing.",
        "\n`retry --message` tells it more; `cancel` closes the ticket.",
    ),
    ("pull_conflict", "The pull request conflicts with its base.", ""),
    ("follow_up_limit", "The pull request needs more", " Make them yourself, or `retry`."),
    ("ticket_budget", "Reached the ticket's budget", f"{_RESUME} if you add --add-usd."),
    ("run_budget", "Reached the run's budget", f"{_RESUME}."),
    ("run_stopped", "", f"{_RESUME}."),
    (
        "out_of_rounds",
        "Gave up after ",
        " `show` has the details. `retry --message` lets the agent go on with your advice, and "
        "`retry --fresh` starts again from today's base.",
    ),
    ("no_verdict", "The reviewer gave no valid verdict", " `retry` asks a new reviewer."),
    (
        "setup_failed",
        "The setup command ",
        " `logs --json` has its output. Mend the cause and `retry`, or correct the ticket and "
        "enqueue it with --replace.",
    ),
    ("unknown_effect", "It is not known whether the side effect ", ""),
    ("cancelled", "Cancelled on request.", " `retry` takes it up again."),
)


def upgrade() -> None:
    op.create_table(
        "baselines",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("ticket_id", sa.Text, nullable=False),
        sa.Column("lease_token", sa.Integer, nullable=False),
        sa.Column("results", sa.JSON),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.add_column("runs", sa.Column("api_error", sa.Text))
    refused = sa.text("api_error IS NOT NULL")
    op.create_index(
        "runs_refused", "runs", ["ended_at"], sqlite_where=refused, postgresql_where=refused
    )
    op.add_column("spend", sa.Column("price_source", sa.Text))
    op.add_column("control", sa.Column("paused_until", sa.Double))
    op.create_table(
        "messages",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("ticket_id", sa.Text, sa.ForeignKey("tickets.id"), nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_index("messages_by_ticket", "messages", ["ticket_id"])
    _store_causes()
    _store_deliveries()
    _add_kinds_of_ticket()
    _share_commits()
    _add_teams()
    _index_for_search()
    _link_to_any_tracker()


def _link_to_any_tracker() -> None:
    """Other trackers' ids are no numbers."""
    op.drop_index("links_by_issue", "links")
    with op.batch_alter_table("links") as links:
        for name in ("issue", "comment_id"):
            links.alter_column(name, type_=sa.Text, postgresql_using=f"{name}::text")
        for name in ("tracker", "blocked_by", "milestone"):
            links.add_column(sa.Column(name, sa.Text))
    op.execute("UPDATE links SET tracker = forge WHERE issue IS NOT NULL")
    op.execute("UPDATE links SET milestone = 'merged' WHERE pull_state = 'merged'")
    op.create_index("links_by_issue", "links", ["tracker", "issue", "forge"], unique=True)


def _add_teams() -> None:
    op.create_table(
        "tokens",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("digest", sa.Text, nullable=False, unique=True),
        sa.Column("read_only", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.add_column("notifications", sa.Column("channel", sa.Text))
    op.add_column("tickets", sa.Column("enqueued_by", sa.Text))
    op.add_column("tickets", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))


def _index_for_search() -> None:
    op.add_column("tickets", sa.Column("search_text", sa.Text, nullable=False, server_default=""))
    op.create_index("tickets_by_repo", "tickets", ["repo", "seq"])
    connection = op.get_bind()
    stored = connection.execute(sa.text("SELECT id, title FROM tickets"))
    if rows := [{"id": row.id, "text": _search_text(*row)} for row in stored]:
        connection.execute(sa.text("UPDATE tickets SET search_text = :text WHERE id = :id"), rows)


def _search_text(ticket_id: str, title: str) -> str:
    """As format 0002 made it: the title, the id and its slug, without letter case and accents."""
    slug = re.sub(r"[^A-Za-z0-9._-]+|\.{2,}", "-", ticket_id)[:80].strip(".-")
    if slug != ticket_id or slug.endswith(".lock"):
        digest = hashlib.sha256(ticket_id.encode(errors="replace")).hexdigest()[:8]
        slug = f"{slug or 'ticket'}-{digest}"
    text = " ".join(dict.fromkeys([title, ticket_id, slug]))
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    plain = dict(zip("łøđħŧı", "lodhti", strict=True)) | {"æ": "ae", "œ": "oe"}
    return "".join(plain.get(each, each) for each in letters if not unicodedata.combining(each))


def _share_commits() -> None:
    """Earlier checkpoints get no start, since they hold all that they add to the base."""
    op.create_table(
        "shared_commits",
        sa.Column("commit_id", sa.Text, primary_key=True),
        sa.Column("parents", sa.JSON, nullable=False),
        sa.Column("reserved_at", sa.Double, nullable=False),
        sa.Column("pack", sa.LargeBinary, nullable=False),
    )
    op.add_column("checkpoints", sa.Column("start_id", sa.Text))
    op.create_index("checkpoints_by_start", "checkpoints", ["start_id"])


def _add_kinds_of_ticket() -> None:
    op.add_column("tickets", sa.Column("kind", sa.Text, nullable=False, server_default="change"))
    op.add_column("tickets", sa.Column("answer", sa.Text))
    op.create_table(
        "attachments",
        sa.Column("ticket_id", sa.Text, sa.ForeignKey("tickets.id"), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "schedules",
        sa.Column("file", sa.Text, primary_key=True),
        sa.Column("times", sa.Text, primary_key=True),
        sa.Column("served_until", sa.Double, nullable=False),
        sa.Column("ticket_id", sa.Text),
    )


def _store_deliveries() -> None:
    """Workers find out the rest, such as merges by hand."""
    op.add_column("tickets", sa.Column("delivery", sa.Text))
    delivered = sa.text("delivery IS NOT NULL")
    op.create_index(
        "tickets_delivered",
        "tickets",
        ["delivery", "updated_at"],
        sqlite_where=delivered,
        postgresql_where=delivered,
    )
    op.execute(
        "UPDATE tickets SET delivery ="
        " CASE (SELECT pull_state FROM links WHERE ticket_id = tickets.id)"
        " WHEN 'merged' THEN 'merged' WHEN 'closed' THEN 'dismissed' ELSE 'ready' END"
        " WHERE delivered IS NOT NULL"
    )


def _store_causes() -> None:
    op.add_column("tickets", sa.Column("cause", sa.Text))
    tickets = sa.table("tickets", *map(sa.column, ("state", "reason", "cause")))
    reason = sa.cast(tickets.c.reason, sa.Text)
    for cause, start, end in _WORDINGS:
        op.execute(
            tickets.update()
            .where(tickets.c.state.in_(("failed", "needs_human", "cancelled")))
            .where(tickets.c.cause.is_(None), reason.startswith(start), reason.endswith(end))
            .values(
                cause=cause, reason=sa.func.substr(reason, 1, sa.func.length(reason) - len(end))
            )
        )
