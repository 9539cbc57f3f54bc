"""Gives GitHub's keys the prefix that other code hosts' have: `acme/shop` is `github:acme/shop`."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_TICKETS = sa.table("tickets", sa.column("seq"), sa.column("spec", sa.JSON))
_NAME = r"[\w.-]+/[\w.-]+"
_KEY = re.compile(rf"^(?={_NAME}$)")
# The side effects that are named after an issue. Users' own effects share their tables, so the
# whole key must match.
_COMMENT = re.compile(rf"^(?:nonce|comment):(?={_NAME}:\d+:(?:edited|stuck)-\d+$)")
_VOUCHED = re.compile(rf"^vouched:(?={_NAME}:\d+:\d+:[0-9a-f]{{64}}$)")


def upgrade() -> None:
    connection = op.get_bind()
    _prefix_in_specs(connection)
    for table, column in (("links", "forge"), ("links", "tracker"), ("polls", "forge")):
        _prefix_in_column(connection, table, column, _KEY)
    for table in ("ops", "op_claims"):
        for pattern in (_COMMENT, _VOUCHED):
            _prefix_in_column(connection, table, "key", pattern)


def _prefixed(text: str, before: re.Pattern[str]) -> str:
    return before.sub(r"\g<0>github:", text)


def _prefix_in_column(
    connection: sa.Connection, table_name: str, name: str, before: re.Pattern[str]
) -> None:
    table = sa.table(table_name, column := sa.column(name, sa.Text))
    for old in connection.scalars(sa.select(column).where(column.contains("/")).distinct()).all():
        if (new := _prefixed(old, before)) != old:
            connection.execute(table.update().where(column == old).values({name: new}))


def _prefix_in_specs(connection: sa.Connection) -> None:
    has_forge = sa.cast(_TICKETS.c.spec, sa.Text).contains('"forge": "')
    for seq in connection.scalars(sa.select(_TICKETS.c.seq).where(has_forge)).all():
        try:
            spec = connection.scalar(sa.select(_TICKETS.c.spec).filter_by(seq=seq))
        except ValueError:
            continue  # A damaged ticket must not keep the others from opening.
        spec["forge"] = _prefixed(spec["forge"], _KEY)
        if (issue := spec.get("issue")) and issue.get("tracker"):
            issue["tracker"] = _prefixed(issue["tracker"], _KEY)
        connection.execute(_TICKETS.update().filter_by(seq=seq).values(spec=spec))
