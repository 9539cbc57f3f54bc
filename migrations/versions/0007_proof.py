"""Adds each delivery's proof, and the tests that flake.

Earlier work was never run against the base's own tests, so none of it is proven.
"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_TICKETS = sa.table("tickets", sa.column("seq"), sa.column("state"), sa.column("progress", sa.JSON))
_DELIVERIES = sa.table(
    "deliveries", sa.column("id"), sa.column("proof"), sa.column("evidence", sa.JSON)
)


def upgrade() -> None:
    op.create_table(
        "flakes",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("repo", sa.Text, nullable=False),
        sa.Column("test", sa.Text, nullable=False),
        sa.Column("ticket_id", sa.Text),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_index("flakes_by_time", "flakes", ["at"])
    op.add_column(
        "deliveries", sa.Column("proof", sa.Text, nullable=False, server_default="unproven")
    )
    _doubt_work_with_open_findings(op.get_bind())
    _check_undelivered_work_again(op.get_bind())
    # The stored runs without a change name no tests. They are made again when they are needed.
    op.execute(sa.table("baselines").delete())


def _check_undelivered_work_again(connection: sa.Connection) -> None:
    """A commit that has passed its check would otherwise be delivered without any evidence."""
    is_active = _TICKETS.c.state.in_(["queued", "running"])
    query = sa.select(_TICKETS.c.seq, _TICKETS.c.progress).where(is_active)
    for seq, progress in connection.execute(query).all():
        job, candidate = progress.get("job") or {}, progress.get("candidate") or {}
        has_passed = all(check["exit_code"] == 0 for check in candidate.get("checks") or ())
        if job.get("kind") in ("change", "follow-up") and candidate.get("checks") and has_passed:
            candidate["checks"] = None
            connection.execute(_TICKETS.update().filter_by(seq=seq).values(progress=progress))


def _doubt_work_with_open_findings(connection: sa.Connection) -> None:
    has_findings = sa.cast(_DELIVERIES.c.evidence, sa.Text).contains('"severity"')
    query = sa.select(_DELIVERIES.c.id, _DELIVERIES.c.evidence).where(has_findings)
    for delivery_id, evidence in connection.execute(query).all():
        findings = (evidence["candidate"].get("verdict") or {}).get("findings", [])
        if any(finding["severity"] != "minor" for finding in findings):
            its_row = _DELIVERIES.update().filter_by(id=delivery_id)
            connection.execute(its_row.values(proof="doubtful"))
