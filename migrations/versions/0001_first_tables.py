"""The first tables. A `sessions` or `ops` table that a script made earlier is adopted."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    _create_or_adopt_shared_tables()
    op.create_table(
        "control",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("paused_reason", sa.Text()),
        sa.Column("hold_until", sa.Double(), nullable=False),
        sa.CheckConstraint("id = 1", name="one_row"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "notifications",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("payload", sa.JSON(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_table(
        "op_claims",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("claim_id", sa.Text(), nullable=False),
        sa.Column("process", sa.JSON(), nullable=False),
        sa.Column("ticket_id", sa.Text()),
        sa.Column("lease_token", sa.Integer()),
        sa.Column("claimed_at", sa.Double(), nullable=False),
        sa.Column("expires", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_table(
        "polls",
        sa.Column("forge", sa.Text(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("owner", sa.Text()),
        sa.PrimaryKeyConstraint("forge"),
    )
    op.create_table(
        "tickets",
        sa.Column("seq", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("uid", sa.Text(), nullable=False),
        sa.Column("spec", sa.JSON(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("repo", sa.Text(), nullable=False),
        sa.Column("priority", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("progress", sa.JSON(), nullable=False),
        sa.Column("failure", sa.JSON(none_as_null=True)),
        sa.Column("delivered", sa.Text()),
        sa.Column("cost_usd", sa.Double(), nullable=False),
        sa.Column("cap_usd", sa.Double(), nullable=False),
        sa.Column("blockers", sa.Integer(), nullable=False),
        sa.Column("not_before", sa.Double()),
        sa.Column("crashes", sa.Integer(), nullable=False),
        sa.Column("backoffs", sa.Integer(), nullable=False),
        sa.Column("cancel_requested", sa.Boolean(), nullable=False),
        sa.Column("lease_token", sa.Integer(), nullable=False),
        sa.Column("lease_owner", sa.Text()),
        sa.Column("lease_expires", sa.Double()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("updated_at", sa.Double(), nullable=False),
        sa.CheckConstraint(
            "(state = 'running') = (lease_owner IS NOT NULL)", name="running_is_leased"
        ),
        sa.CheckConstraint("state = 'queued' OR not_before IS NULL", name="only_queued_waits"),
        sa.CheckConstraint(
            "state IN ('queued', 'running', 'succeeded', 'failed', 'needs_human', 'cancelled')",
            name="known_state",
        ),
        sa.PrimaryKeyConstraint("seq"),
        sa.UniqueConstraint("id"),
    )
    op.create_index("tickets_by_change", "tickets", ["state", "updated_at"])
    op.create_index("tickets_by_state", "tickets", ["state", "seq"])
    op.create_index(
        "tickets_ready",
        "tickets",
        ["state", sa.literal_column("priority DESC"), "seq"],
        sqlite_where=sa.text("state = 'queued' AND blockers = 0 AND not_before IS NULL"),
        postgresql_where=sa.text("state = 'queued' AND blockers = 0 AND not_before IS NULL"),
    )
    op.create_index(
        "tickets_waiting",
        "tickets",
        ["not_before"],
        sqlite_where=sa.text("not_before IS NOT NULL"),
        postgresql_where=sa.text("not_before IS NOT NULL"),
    )
    op.create_table(
        "transcripts",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("session_id", sa.Text(), nullable=False),
        sa.Column("project_key", sa.Text(), nullable=False),
        sa.Column("subpath", sa.Text(), nullable=False),
        sa.Column("entry_uuid", sa.Text()),
        sa.Column("entry", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "transcripts_by_session",
        "transcripts",
        ["session_id", "project_key", "subpath", "entry_uuid"],
        unique=True,
    )
    op.create_table(
        "workers",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("process", sa.JSON(), nullable=False),
        sa.Column("concurrency", sa.Integer(), nullable=False),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "checkpoints",
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("commit_id", sa.Text(), nullable=False),
        sa.Column("pack", sa.LargeBinary(), nullable=False),
        sa.Column("left_out", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["ticket_id"],
            ["tickets.id"],
        ),
        sa.PrimaryKeyConstraint("ticket_id"),
    )
    op.create_table(
        "dependencies",
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("needs", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["needs"],
            ["tickets.id"],
        ),
        sa.ForeignKeyConstraint(
            ["ticket_id"],
            ["tickets.id"],
        ),
        sa.PrimaryKeyConstraint("ticket_id", "needs"),
    )
    op.create_index("dependencies_by_need", "dependencies", ["needs"])
    op.create_table(
        "diffs",
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("stat", sa.Text(), nullable=False),
        sa.Column("patch", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["ticket_id"],
            ["tickets.id"],
        ),
        sa.PrimaryKeyConstraint("ticket_id"),
    )
    op.create_table(
        "events",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("run_id", sa.BigInteger()),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["ticket_id"],
            ["tickets.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("events_by_ticket", "events", ["ticket_id", "id"])
    op.create_index(
        "events_denials",
        "events",
        ["at"],
        sqlite_where=sa.text("kind = 'denial'"),
        postgresql_where=sa.text("kind = 'denial'"),
    )
    op.create_table(
        "links",
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("forge", sa.Text(), nullable=False),
        sa.Column("issue", sa.Integer()),
        sa.Column("by_label", sa.Boolean(), nullable=False),
        sa.Column("labelling_id", sa.BigInteger()),
        sa.Column("reported_at", sa.Double(), nullable=False),
        sa.Column("nonce", sa.Text(), nullable=False),
        sa.Column("comment_id", sa.BigInteger()),
        sa.Column("comment_text", sa.Text(), nullable=False),
        sa.Column("comment_writes", sa.Integer(), nullable=False),
        sa.Column("last_comment_id", sa.BigInteger(), nullable=False),
        sa.Column("pull_number", sa.Integer()),
        sa.Column("pull_url", sa.Text()),
        sa.Column("pull_state", sa.Text()),
        sa.Column("reviewed", sa.Boolean(), nullable=False),
        sa.Column("follow_ups", sa.Integer(), nullable=False),
        sa.Column("handled", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["ticket_id"],
            ["tickets.id"],
        ),
        sa.PrimaryKeyConstraint("ticket_id"),
    )
    op.create_index("links_by_issue", "links", ["forge", "issue"], unique=True)
    op.create_table(
        "runs",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("leg", sa.Integer(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("session_id", sa.Text()),
        sa.Column("resumed", sa.Boolean(), nullable=False),
        sa.Column("granted_usd", sa.Double(), nullable=False),
        sa.Column("cost_usd", sa.Double(), nullable=False),
        sa.Column("turns", sa.Integer(), nullable=False),
        sa.Column("stopped_by", sa.Text()),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.Column("ended_at", sa.Double()),
        sa.ForeignKeyConstraint(
            ["ticket_id"],
            ["tickets.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("runs_by_ticket", "runs", ["ticket_id"])
    op.create_index(
        "runs_open",
        "runs",
        ["ticket_id"],
        sqlite_where=sa.text("stopped_by IS NULL"),
        postgresql_where=sa.text("stopped_by IS NULL"),
    )
    op.create_table(
        "spend",
        sa.Column("run_id", sa.BigInteger(), nullable=False),
        sa.Column("response_id", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("input_tokens", sa.BigInteger(), nullable=False),
        sa.Column("output_tokens", sa.BigInteger(), nullable=False),
        sa.Column("cache_read_tokens", sa.BigInteger(), nullable=False),
        sa.Column("cache_write_tokens", sa.BigInteger(), nullable=False),
        sa.Column("cost_usd", sa.Double(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["run_id"],
            ["runs.id"],
        ),
        sa.PrimaryKeyConstraint("run_id", "response_id"),
    )
    op.create_index("spend_by_time", "spend", ["at"])
    op.execute("INSERT INTO control (id, hold_until) VALUES (1, 0)")


def _create_or_adopt_shared_tables() -> None:
    op.create_table(
        "ops",
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("result", sa.Text()),
        sa.Column("at", sa.Text()),
        if_not_exists=True,
    )
    op.create_table(
        "sessions",
        sa.Column("ticket_id", sa.Text(), primary_key=True),
        sa.Column("session_id", sa.Text()),
        sa.Column("status", sa.Text()),
        sa.Column("updated_at", sa.Text()),
        if_not_exists=True,
    )
    columns = {column["name"] for column in sa.inspect(op.get_bind()).get_columns("sessions")}
    if "cost_usd" not in columns:
        cost_type = sa.REAL[float]().with_variant(sa.Double(), "postgresql")
        op.add_column("sessions", sa.Column("cost_usd", cost_type))
