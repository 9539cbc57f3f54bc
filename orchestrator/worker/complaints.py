"""Logs a warning once for each spell of trouble, and not on every poll."""

import logging

log = logging.getLogger(__name__)


class Complaints:
    def __init__(self) -> None:
        self._latest: dict[object, str | None] = {}

    def note(self, subject: object, trouble: str | None) -> None:
        """Warns of the subject's trouble, unless it is the same as last time. None ends a spell."""
        if trouble and trouble != self._latest.get(subject):
            log.warning("%s", trouble)
        self._latest[subject] = trouble
