"""Counts what goes to the database."""

from contextlib import contextmanager

from sqlalchemy import Engine, event


@contextmanager
def round_trips():
    """Yields a list that gets the text of each. A read's rollback and SQLite's commit have none."""
    sent = []

    def note(_connection, _cursor, text, *_):
        sent.append(text)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        yield sent
    finally:
        event.remove(Engine, "before_cursor_execute", note)
