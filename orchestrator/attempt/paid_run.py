"""Runs an agent within the money that is granted to it, and keeps the books."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from orchestrator.agent.brief import Brief, Call, Launch, RunResult, Steer
from orchestrator.agent.options import find_cli
from orchestrator.agent.run import AgentRun
from orchestrator.attempt.attempt import Attempt
from orchestrator.attempt.endings import api_is_unavailable, out_of_money
from orchestrator.domain.caps import Caps, Limit, Stop, has_reached
from orchestrator.domain.errors import StoppedError
from orchestrator.domain.events import Event, Kind
from orchestrator.domain.outcome import Outcome
from orchestrator.domain.prices import Response, price_usd
from orchestrator.sandbox.environment import CLI_VARIABLES
from orchestrator.store.ledger import Grant, Ledger
from orchestrator.store.sessions import TicketSessions
from orchestrator.store.transcripts import Transcripts
from orchestrator.workspace.process_scope import write_launcher

MAX_OUTPUT_BYTES = {True: 16_000, False: 30_000}
"""Of a command, by `bound_output`. The larger is the CLI's own."""
_OUTPUT_BOUNDS = {
    "BASH_MAX_OUTPUT_LENGTH": str(MAX_OUTPUT_BYTES[True]),
    "CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS": "12000",
    "MAX_MCP_OUTPUT_TOKENS": "12000",
}
_TIMEOUTS = ("BASH_DEFAULT_TIMEOUT_MS", "BASH_MAX_TIMEOUT_MS")


class Companion:
    """What a step adds to its run. The lists are messages for the agent."""

    def before_guard(self, call: Call) -> None:
        pass

    def before_tool(self, call: Call) -> dict[str, Any] | None:
        return None

    def after_tool(self, call: Call) -> list[str]:
        return []

    def see(self, event: Event) -> None:
        pass

    def after_turn(self) -> Steer:
        return Steer()

    def before_stop(self, last_words: str) -> list[str]:
        return []


@dataclass
class PaidRun:
    """The overseer of one run."""

    attempt: Attempt
    brief: Brief
    caps: Caps
    companion: Companion
    shell: Path = Path("/usr/bin/false")
    """Runs each of the agent's commands."""
    variables: Mapping[str, str] = field(default_factory=dict)
    """More for the CLI."""

    def run(self) -> tuple[RunResult | None, Outcome | None]:
        """The run, if one started, and the outcome, if money or the API ended the attempt."""
        attempt, brief = self.attempt, self.brief
        self._ledger = Ledger(attempt.lease, attempt.settings.max_daily_usd)
        grant = self._ledger.open_run(brief.role, brief.model, self.caps.max_usd)
        if isinstance(grant, Limit):
            return None, out_of_money(grant, self.caps)
        self._grant: Grant = grant
        self._cost_usd, self._launched = 0.0, False

        try:
            granted, transcripts = replace(self.caps, max_usd=grant.usd), Transcripts(attempt.lease)
            conversation = AgentRun(brief, self._launch(), granted, transcripts, self)
            run = conversation.run(TicketSessions(attempt.lease))
            if run.stopped_by is Stop.ERROR:
                attempt.scope.check_failure(by_signal=True)
        except StoppedError:
            self._ledger.close_run(grant.run_id, attempt.scope.stopping or Stop.SHUTDOWN, 0, 0)
            raise
        self._ledger.close_run(grant.run_id, run.stopped_by, run.turns, run.sdk_cost_usd)

        if run.stopped_by is attempt.scope.stopping:
            raise StoppedError(run.stopped_by)
        if run.trouble:
            return run, api_is_unavailable(run.trouble)
        if run.stopped_by is Stop.BUDGET:
            return run, out_of_money(grant.limit, self.caps)
        return run, None

    def launching(self, session_id: str, resumed: bool) -> None:
        if self._launched:
            # A session must not be given up as stale because its CLI was stopped.
            self.attempt.scope.check_failure(by_signal=True)
        self._launched = True
        self._ledger.name_session(self._grant.run_id, session_id, resumed=resumed)

    def record(self, kind: Kind, **data: Any) -> None:
        self.companion.see(self.attempt.lease.record(kind, self._grant.run_id, **data))

    def responded(self, response: Response) -> None:
        usd = price_usd(response.model, response.tokens)
        self._cost_usd = self._ledger.charge(self._grant.run_id, response, usd)

    def tool_starting(self, call: Call) -> None:
        self.companion.before_guard(call)

    def tool_allowed(self, call: Call) -> dict[str, Any] | None:
        return self.companion.before_tool(call)

    def tool_finished(self, call: Call) -> list[str]:
        return [*call.messages, *self.companion.after_tool(call)]

    def stopping(self, last_words: str) -> list[str]:
        return self.companion.before_stop(last_words)

    def turn_ended(self) -> Steer:
        self.attempt.scope.check()
        self.attempt.lease.note_headway()
        # The CLI holds the cap too, but by its own prices, and it may not know this model's.
        over_budget = Stop.BUDGET if has_reached(self._cost_usd, self._grant.usd) else None
        steer = self.companion.after_turn()
        return replace(steer, stop=steer.stop or over_budget or self.attempt.scope.stopping)

    def kill(self) -> None:
        self.attempt.scope.kill_running()

    def _launch(self) -> Launch:
        attempt, settings = self.attempt, self.attempt.settings
        variables = (*CLI_VARIABLES, *_OUTPUT_BOUNDS, *_TIMEOUTS, *settings.pass_env)
        command = attempt.scope.wrap([str(find_cli())], variables, grace_seconds=0)
        scratch = str(attempt.containment.scratch(self.brief.folder))
        return Launch(
            cli_path=write_launcher(attempt.folder / "claude", command),
            environment={
                **(_OUTPUT_BOUNDS if settings.bound_output else {}),
                **dict.fromkeys(_TIMEOUTS, str(int(settings.command_timeout_seconds * 1000))),
                **self.variables,
                "TMPDIR": scratch,
                "CLAUDE_CODE_TMPDIR": scratch,
                # The shell whose grammar the guard knows, whatever the user's own is.
                "CLAUDE_CODE_SHELL": shutil.which("bash") or "bash",
                "CLAUDE_CODE_SHELL_PREFIX": str(self.shell),
                # A command that the CLI answered by itself would not pass through that prefix.
                "CLAUDE_CODE_DISABLE_IN_PROCESS_SHELL_READS": "1",
            },
            stall_seconds=settings.stall_seconds,
            command_seconds=settings.command_timeout_seconds,
            max_seconds=settings.max_run_seconds,
        )
