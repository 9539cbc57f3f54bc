"""Runs an agent outside any ticket, in a temporary folder, and keeps nothing of it."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from orchestrator.agent.brief import Brief, Launch, RunResult
from orchestrator.agent.hooks import RunHooks
from orchestrator.agent.run import AgentRun
from orchestrator.agent.transcript_store import cli_transcripts_of
from orchestrator.domain.caps import Caps
from orchestrator.domain.prices import Response
from orchestrator.store.records.sessions import TicketSessions
from orchestrator.store.records.transcripts import Transcripts
from orchestrator.store.sql.database import Database
from orchestrator.workspace.folders import remove_tree
from orchestrator.workspace.process_scope import ProcessScope


@contextmanager
def lone_scope(seconds: float) -> Iterator[tuple[ProcessScope, Path]]:
    """Yields a scope for the CLI's processes, and an empty folder for the agent."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        (work := Path(name).resolve() / "work").mkdir()
        try:
            with ProcessScope(work.parent, time.time() + seconds) as scope:
                yield scope, work
        finally:
            remove_tree(cli_transcripts_of(work))


class LoneRun(RunHooks):
    def __init__(self, scope: ProcessScope) -> None:
        self._scope = scope
        self.responses: dict[str, Response] = {}

    def run(self, brief: Brief, launch: Launch, caps: Caps) -> RunResult:
        """A second call in the same scope resumes the session of the first."""
        with Database(self._scope.folder / "sessions.db") as database:
            agent = AgentRun(brief, launch, caps, Transcripts(database), self)
            return agent.run(TicketSessions(database))

    def responded(self, response: Response) -> None:
        self.responses[response.id] = response

    def kill(self) -> None:
        self._scope.kill_running()
