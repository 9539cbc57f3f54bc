"""Runs an agent within the money that is granted to it, and keeps the books."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from orchestrator.agent.brief import Brief, Launch, RunResult
from orchestrator.agent.conversation import Conversation
from orchestrator.agent.options import find_cli
from orchestrator.domain.caps import Caps, Limit, Stop
from orchestrator.domain.errors import StoppedError
from orchestrator.domain.events import Kind
from orchestrator.domain.outcome import Outcome
from orchestrator.domain.prices import Response, price_usd
from orchestrator.run.attempt import Attempt
from orchestrator.run.endings import api_is_unavailable, out_of_money
from orchestrator.store.ledger import Grant, Ledger
from orchestrator.store.sessions import TicketSessions
from orchestrator.store.transcripts import Transcripts
from orchestrator.workspace.environment import CLI_VARIABLES
from orchestrator.workspace.leash import write_launcher


@dataclass
class PaidRun:
    """The overseer of one run. Steps add to what it does through the two callbacks."""

    attempt: Attempt
    brief: Brief
    caps: Caps
    after_tool: Callable[[str, dict[str, Any]], None]
    after_turn: Callable[[], Stop | None] = lambda: None

    def run(self) -> tuple[RunResult | None, Outcome | None]:
        """The run, if one started, and the outcome, if money or the API ended the attempt."""
        attempt, brief = self.attempt, self.brief
        self._ledger = Ledger(attempt.lease, attempt.settings.max_daily_usd)
        grant = self._ledger.open_run(brief.role, brief.model, self.caps.max_usd)
        if isinstance(grant, Limit):
            return None, out_of_money(grant, self.caps)
        self._grant: Grant = grant
        self._granted = replace(self.caps, max_usd=grant.usd)
        self._cost_usd = 0.0

        try:
            transcripts = Transcripts(attempt.lease)
            conversation = Conversation(brief, self._launch(), self._granted, transcripts, self)
            run = conversation.hold(TicketSessions(attempt.lease))
            if run.stopped_by is Stop.ERROR:
                attempt.leash.check()  # then the CLI did not die by itself
        except StoppedError:
            self._ledger.close_run(grant.run_id, attempt.leash.stopping or Stop.SHUTDOWN, 0, 0)
            raise
        self._ledger.close_run(grant.run_id, run.stopped_by, run.turns, run.sdk_cost_usd)

        if run.stopped_by is attempt.leash.stopping:
            raise StoppedError(run.stopped_by)
        if run.trouble:
            return run, api_is_unavailable(run.trouble)
        if run.stopped_by is Stop.BUDGET:
            return run, out_of_money(grant.limit, self.caps)
        return run, None

    def launching(self, session_id: str, resumed: bool) -> None:
        self.attempt.leash.check()
        self._ledger.name_session(self._grant.run_id, session_id, resumed=resumed)

    def record(self, kind: Kind, **data: Any) -> None:
        self.attempt.lease.record(kind, self._grant.run_id, **data)

    def responded(self, response: Response) -> None:
        usd = price_usd(response.model, response.tokens)
        self._cost_usd = self._ledger.charge(self._grant.run_id, response, usd)

    def tool_finished(self, tool: str, arguments: dict[str, Any]) -> None:
        self.after_tool(tool, arguments)

    def turn_ended(self) -> Stop | None:
        self.attempt.leash.check()
        self.attempt.lease.note_headway()
        # The CLI holds the cap too, but by its own prices, and it may not know this model's.
        over_budget = Stop.BUDGET if self._granted.is_spent_by(self._cost_usd) else None
        return self.after_turn() or over_budget or self.attempt.leash.stopping

    def kill(self) -> None:
        self.attempt.leash.yank()

    def _launch(self) -> Launch:
        attempt, settings = self.attempt, self.attempt.settings
        variables = (*CLI_VARIABLES, *settings.pass_env)
        command = attempt.leash.wrap([str(find_cli())], variables, grace_seconds=0)
        return Launch(
            cli_path=write_launcher(attempt.folder / "claude", command),
            environment={
                "TMPDIR": str(attempt.scratch),
                "CLAUDE_CODE_TMPDIR": str(attempt.scratch),
            },
            stall_seconds=settings.stall_seconds,
            max_seconds=settings.max_run_seconds,
        )
