"""One run of the CLI, with the worker's hooks.

The CLI sends no request until everything before it is stored: the cost, the files and the
conversation. So a kill can lose the response under way, and no other.
"""

import asyncio
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, cast

from claude_agent_sdk import CLIConnectionError, HookJSONOutput, HookMatcher, Message, SystemMessage

from orchestrator.agent.api_trouble import RETRIES, ApiTrouble, given_up_retry
from orchestrator.agent.brief import OUTPUT_TOOL, Brief, Launch, RunResult, WorkerTool
from orchestrator.agent.event_mapper import EventMapper
from orchestrator.agent.guard_hook import guard_hook
from orchestrator.agent.hooks import OpenCall, RunHooks, Steer
from orchestrator.agent.meter import Meter, announces_request, spent_between
from orchestrator.agent.options import build_options
from orchestrator.agent.result import result_of
from orchestrator.agent.session import SessionRun, converse, usage_so_far
from orchestrator.agent.subagent_breaks import SubagentBreaks
from orchestrator.agent.summary import last_result
from orchestrator.agent.transcript_store import TranscriptGapError, TranscriptStore, TranscriptTable
from orchestrator.domain.caps import Caps, Stop
from orchestrator.domain.decision import Decision
from orchestrator.domain.errors import OrchestratorError
from orchestrator.domain.events import Decided, Denied, Feedback, Prompt, ToolCalled, ToolReturned
from orchestrator.domain.period import DAY_SECONDS
from orchestrator.domain.prices import Response
from orchestrator.domain.session import Sessions
from orchestrator.domain.text import clip
from orchestrator.policy.threads import in_thread

# If a hook timed out, the CLI would go on unwatched. So this timeout is very long, and the watchdog
# limits how long a hook may take.
_HOOK_TIMEOUT_SECONDS = DAY_SECONDS
_EXIT_SECONDS = 3
_WATCHDOG_TICK_SECONDS = 0.2
_END: HookJSONOutput = {"continue_": False, "stopReason": "The orchestrator ended this run."}


class _HaltedError(Exception):
    """The worker has stopped the run. This keeps a killed CLI from passing for a stale session."""


class AgentRun:
    def __init__(
        self, brief: Brief, launch: Launch, caps: Caps, table: TranscriptTable, hooks: RunHooks
    ) -> None:
        self._brief, self._launch, self._caps, self._hooks = brief, launch, caps, hooks
        self._transcripts = TranscriptStore(table, self._fail, self._subagent_stored)
        self._arrivals = self._transcripts.arrivals
        self._meter, self._events = Meter(), EventMapper()
        self._breaks = SubagentBreaks()
        self._counting: list[asyncio.Task[None]] = []
        self._consulting = asyncio.Lock()
        self._open_calls: dict[str, OpenCall] = {}
        self._calls_seen: set[str] = set()
        self._results_seen: set[str] = set()
        self._stderr: deque[str] = deque(maxlen=10)
        self._stop: Stop | None = None
        self._trouble: ApiTrouble | None = None
        self._has_finished = False
        self._usage_before_compaction: dict[str, Any] | None = None
        self._fault: Exception | None = None
        self._session = SessionRun("", resumed=False)
        self._started = self._last_sign_of_life = time.monotonic()

    def run(self, sessions: Sessions) -> RunResult:
        if stored := sessions.get(self._brief.session_key):
            self._transcripts.bring(stored.session_id, self._brief.folder)
        with suppress(_HaltedError):
            asyncio.run(self._converse(sessions))
        with self._fatal():
            self._charge(self._meter.broken_off())
        if self._fault:
            raise self._fault
        caps = replace(self._caps, max_usd=self._launch.budget_usd or sys.float_info.max)
        result = result_of(self._session, caps, self._stderr, self._stop, self._trouble)
        result = replace(result, final_text=self._meter.earlier_words + result.final_text)
        if result.stopped_by is Stop.BUDGET and self._finishes_anyway(result.final_text):
            return replace(result, stopped_by=Stop.SUCCESS)
        return result

    def _finishes_anyway(self, last_words: str) -> bool:
        """Whether the agent finished its work although the run reached its budget.

        When the agent's closing words cross the cap, the CLI stops without calling its Stop hook,
        so `before_stop` is asked here instead.
        """
        if self._has_finished or self._brief.output_schema:
            return self._has_finished
        return self._meter.stop_reason == "end_turn" and not self._hooks.before_stop(last_words)

    async def _converse(self, sessions: Sessions) -> None:
        asyncio.get_running_loop().set_exception_handler(_unless_the_cli_is_gone)
        worker_tools = [self._passing_on_faults(tool) for tool in self._brief.worker_tools]
        brief = replace(self._brief, worker_tools=worker_tools)
        options = build_options(brief, self._launch, self._caps, self._transcripts)
        options.stderr = self._stderr.append
        options.hooks = self._sdk_hooks()
        watchdog = asyncio.create_task(self._watch())
        try:
            key, prompts = brief.session_key, (brief.prompt, brief.resume_prompt)
            await converse(sessions, key, prompts, options, self._launching, self._received)
        except BaseException:
            self._hooks.kill()
            raise
        finally:
            for task in (watchdog, *self._counting):
                task.cancel()
            for call_id in list(self._open_calls):
                self._close_call(call_id)

    def _sdk_hooks(self) -> Any:
        guard = guard_hook(self._brief.guard, on_decision=self._decided)

        async def before_tool(event: Any, call_id: str, context: Any) -> HookJSONOutput:
            # A hook can arrive before the message that holds its tool call. Waiting for that
            # message keeps the events in their true order.
            await self._catch_up(lambda: call_id in self._calls_seen)
            call = self._open_calls[call_id] = _call_of(event)
            with self._fatal():
                self._hooks.before_guard(call)
            if denial := await guard(event, call_id, context):
                self._close_call(call_id)
                return denial
            with self._fatal():
                arguments = self._hooks.before_tool(call)
                changed: Any = {"hookEventName": "PreToolUse", "updatedInput": arguments}
                return {"hookSpecificOutput": changed} if arguments else {}
            raise _HaltedError

        hooks = {
            "PreToolUse": before_tool,
            "PostToolUse": self._after_tool,
            "PostToolUseFailure": self._after_tool,
            "PostToolBatch": self._after_turn,
            "PreCompact": self._before_compaction,
            "SessionStart": self._after_compaction,
            "Stop": self._before_stop,
        }
        if self._brief.subagents:
            hooks["UserPromptSubmit"] = self._before_prompt
        return {
            name: [HookMatcher(None, [cast(Any, hook)], _HOOK_TIMEOUT_SECONDS, on_failure="block")]
            for name, hook in hooks.items()
        }

    def _launching(self, run: SessionRun) -> None:
        if self._stop or self._fault:
            raise _HaltedError
        self._hooks.launching(run.session_id, run.resumed)
        self._session = run
        prompt = self._brief.resume_prompt if run.resumed else self._brief.prompt
        self._hooks.record(Prompt(prompt))

    def _received(self, message: Message) -> None:
        if getattr(message, "subtype", None) not in RETRIES:
            self._last_sign_of_life = time.monotonic()
        with self._fatal():
            self._charge(self._meter.read(message))
            if announces_request(message):
                self._before_request(message)
            if self._breaks.see(message):
                self._counting.append(asyncio.create_task(self._after_subagents_break(message)))
            for payload in self._events.read(message):
                self._hooks.record(payload)
                if isinstance(payload, ToolCalled):
                    self._calls_seen.add(payload.id)
                elif isinstance(payload, ToolReturned):
                    self._results_seen.add(payload.id)
        self._arrivals.announce()

    def _charge(self, responses: Iterable[Response]) -> None:
        for response in responses:
            self._breaks.see_response(response)
            self._hooks.responded(response)

    def _before_request(self, announcement: Message) -> None:
        """Charges a broken response, and ends the run if the announced request should not go out.

        This is needed because no hook runs between a broken or cut-off response and the next
        request.
        """
        self._charge(self._meter.broken_off())
        self._end_unless_worth_it(announcement)

    def _end_unless_worth_it(self, announcement: Message) -> None:
        if self._hooks.is_out_of_money():
            self._stop = self._stop or Stop.BUDGET
        elif trouble := given_up_retry(announcement):
            self._trouble = trouble
        else:
            return
        self._hooks.kill()

    def _subagent_stored(self, entry: Any) -> None:
        with self._fatal():
            if response := self._meter.read_subagents_entry(entry):
                self._charge([response])

    async def _before_prompt(self, *_: object) -> HookJSONOutput:
        with self._fatal():
            self._breaks.usage_at_start = await usage_so_far(self._session)
        return {}

    async def _after_subagents_break(self, notice: Message) -> None:
        """Charges a subagent's failed request, and ends the run if a retry is not worth it.

        There is time for this because the CLI pauses before it retries, as for the main agent.
        """
        await self._charge_subagents_breaks()
        with self._fatal():
            if isinstance(notice, SystemMessage):
                self._end_unless_worth_it(notice)

    async def _charge_subagents_breaks(self) -> None:
        try:
            usage = await usage_so_far(self._session)
        except Exception:  # the SDK raises no narrower kind when the CLI has gone
            usage = {}
        with self._fatal():
            for response in self._breaks.responses(usage):
                self._hooks.responded(response)

    def _decided(self, call_id: str | None, decision: Decision) -> None:
        with self._fatal():
            kind = Decided if decision.allowed else Denied
            self._hooks.record(kind(call_id or "", decision.rule, clip(decision.reason, 2000)))
        if self._fault:
            raise self._fault

    async def _after_tool(self, event: Any, call_id: str, *_: object) -> HookJSONOutput:
        call = self._close_call(call_id) or _call_of(event)
        return _telling(event, await self._consult(self._hooks.after_tool, call))

    def _close_call(self, call_id: str) -> OpenCall | None:
        if call := self._open_calls.pop(call_id, None):
            self._last_sign_of_life = time.monotonic()
            with self._fatal():
                call.resources.close()
        return call

    async def _after_turn(self, event: Any, *_: object) -> HookJSONOutput:
        calls = {call["tool_use_id"] for call in event["tool_calls"]}
        for call_id in calls:
            self._close_call(call_id)
        # An output ends the run even if it is invalid, since asking again is the caller's decision.
        is_last = any(call["tool_name"] == OUTPUT_TOOL for call in event["tool_calls"])
        is_last &= self._brief.output_schema is not None
        agent = event.get("agent_id") or ""
        await self._catch_up(lambda: calls <= self._results_seen)
        if not is_last:
            # Wait until this turn is stored: the CLI hands over its transcript only every 100 ms. A
            # subagent's transcript also says what its turn cost.
            await self._catch_up(lambda: self._transcripts.has_results(calls))
        if not agent:
            if not (is_last or self._transcripts.has_results(calls)):
                self._fail(TranscriptGapError())
            await self._catch_up(lambda: not self._meter.unsettled)
            if self._breaks.has_any:
                # A response that was still under way when another broke off has been counted twice.
                # Counting again corrects that.
                await asyncio.gather(*self._counting)
                await self._charge_subagents_breaks()
        steer = Steer()
        with self._fatal():
            steer = self._hooks.after_turn()
            is_spent = self._hooks.is_out_of_money()
            self._stop = self._stop or steer.stop or (Stop.BUDGET if is_spent else None)
        if self._stop or self._fault or is_last:
            return _END
        if steer.message:
            with self._fatal():
                self._hooks.record(Feedback(steer.message))
        return _telling(event, steer.message)

    async def _before_compaction(self, *_: object) -> HookJSONOutput:
        with self._fatal():
            self._usage_before_compaction = await usage_so_far(self._session)
        return {}

    async def _after_compaction(self, event: Any, *_: object) -> HookJSONOutput:
        before, self._usage_before_compaction = self._usage_before_compaction, None
        if before is not None:
            with self._fatal():
                self._charge(spent_between(before, await usage_so_far(self._session)))
        return _telling(event, self._brief.reminder if event.get("source") == "compact" else "")

    async def _before_stop(self, event: Any, *_: object) -> HookJSONOutput:
        if self._brief.output_schema:
            return {"continue_": False}  # Otherwise the CLI would ask again for the missing output.
        last_words = self._meter.earlier_words + (event.get("last_assistant_message") or "")
        feedback = await self._consult(self._hooks.before_stop, last_words)
        self._has_finished = not (feedback or self._fault)
        if feedback and event.get("last_assistant_message"):
            await self._catch_up(lambda: self._transcripts.ends_with(last_words))
        if feedback and self._hooks.is_out_of_money():
            self._stop = Stop.BUDGET
            return _END
        return {"decision": "block", "reason": feedback} if feedback else {}

    async def _consult(self, ask: Callable[..., list[str]], about: object) -> str:
        """Calls a hook, and records and returns its feedback for the agent.

        Hooks run in a thread, since checks can be slow, and one at a time, since tools can finish
        together.
        """
        async with self._consulting:
            with self._fatal():
                if feedback := "\n\n".join(await in_thread(ask, about)):
                    self._hooks.record(Feedback(feedback))
                return feedback
        return ""

    def _passing_on_faults(self, tool: WorkerTool) -> WorkerTool:
        """Wraps a tool so that an `OrchestratorError` ends the run. Others go to the agent."""

        def call(arguments: dict[str, Any]) -> str:
            try:
                return tool.call(arguments)
            except OrchestratorError as error:
                self._fail(error)
                raise

        return replace(tool, call=call)

    async def _catch_up(self, done: Callable[[], bool]) -> None:
        await self._arrivals.wait_until(lambda: done() or self._fault)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_WATCHDOG_TICK_SECONDS)
            now = time.monotonic()
            too_long = now - self._started > self._launch.max_seconds
            has_command = any(call.tool == "Bash" for call in self._open_calls.values())
            patience = self._launch.stall_seconds + has_command * self._launch.command_seconds
            # When the budget runs out in a subagent, the result comes and the CLI does not exit.
            if self._brief.subagents and last_result(self._session.messages):
                patience = _EXIT_SECONDS
            if too_long or now - self._last_sign_of_life > patience:
                if last_result(self._session.messages) is None:
                    self._stop = Stop.TIMEOUT if too_long else Stop.STALLED
                self._hooks.kill()
                return

    @contextmanager
    def _fatal(self) -> Iterator[None]:
        """Stops the run if the block raises, and keeps the error for `run` to raise at the end.

        Raising it directly would not work, since the SDK swallows what a hook raises.
        """
        try:
            yield
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        self._fault = self._fault or error
        self._transcripts.seal()
        self._hooks.kill()


def _unless_the_cli_is_gone(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Reports an event loop's unhandled errors, except a lost connection to the CLI.

    The SDK answers hooks in tasks that nobody awaits, even after the CLI has been killed.
    """
    if not isinstance(context.get("exception"), CLIConnectionError):
        loop.default_exception_handler(context)


def _call_of(event: Any) -> OpenCall:
    return OpenCall(event["tool_name"], event["tool_input"], event.get("agent_id") or "")


def _telling(event: Any, message: str) -> HookJSONOutput:
    context: Any = {"hookEventName": event["hook_event_name"], "additionalContext": message}
    return {"hookSpecificOutput": context} if message else {}
