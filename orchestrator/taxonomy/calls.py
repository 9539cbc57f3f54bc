"""Reads a tool call and its result into one form, whichever agent harness recorded them."""

from typing import Any

from orchestrator.domain.trace import TraceLine
from orchestrator.taxonomy import outcomes, shell, text
from orchestrator.taxonomy.outcomes import CallStatus

_EDITS = ("edit", "write", "patch", "replace", "create", "insert", "delete", "remove", "append")
_READS = ("read", "view", "open", "cat", "grep", "glob", "search", "find", "list", "ls", "output")
_BOOKKEEPING = ("todo", "plan", "think", "taskcreate", "taskupdate", "ask_human")
_EDITOR_COMMANDS = ("view", "create", "str_replace", "insert", "undo_edit")
_PATH_KEYS = ("file_path", "path", "filePath", "filename", "file", "target_file", "notebook_path")
_REMARKS = ("description", "explanation", "justification", "timeout", "timeout_ms")
_WRONG = (CallStatus.ERROR, CallStatus.FAILED, CallStatus.EMPTY, CallStatus.DENIED)
_MAX_INPUT = 4000


class Call:
    def __init__(self, line: TraceLine, said: str, said_n: int) -> None:
        given = line.input
        self.n, self.tool = line.n, line.tool[:80]
        self.said, self.said_n = said, said_n
        """What the agent said since its previous call, and on which line."""
        whole = _flatten([value for key, value in given.items() if key not in _REMARKS])
        self.arguments = text.both_ends(whole, _MAX_INPUT)
        """The input as text, without remarks such as `description`. Long input is clipped."""
        self.identity = hash(whole) if whole != self.arguments else 0
        """A hash of the whole input, to tell calls apart if `arguments` is clipped. Otherwise 0."""
        self.path = _first(given, *_PATH_KEYS)[:300].removeprefix("./")
        action, command = self.tool.lower(), _first(given, "command", "cmd", "script")
        if self.path and command in _EDITOR_COMMANDS:
            action, command = command, ""
        self.command = command
        self.segments = segments = shell.segments(command)
        self.checks = any(map(shell.is_check, segments)) or (not command and "test" in action)
        self.in_background = bool(given.get("run_in_background")) or command.rstrip().endswith("&")

        if command:
            writes = shell.written(command, segments)
            self.reads = not writes and all(map(shell.only_reads, segments))
        else:
            edits = any(word in action for word in _EDITS)
            writes = ([self.path] if self.path else shell.patched(whole)) if edits else []
            self.reads = not writes and any(word in action for word in _READS)
        self.writes = writes[:50]
        self.discards = [path for part in segments for path in shell.discarded(part)]
        """The paths that the call removes, or restores to an earlier version."""
        self.old = _first(given, "old_string", "old_str", "old", "oldString", "old_text", "search")
        self.new = _first(given, "new_string", "new_str", "new", "newString", "new_text", "replace")
        if writes and not (self.old or self.new):
            self.new = _first(given, "content", "file_text", "contents") or self.arguments
        self.creates = [to for s in segments if ">>" not in s for to in shell.redirected(s)]
        """The files that the call writes in full, rather than edits."""
        if not self.old and ("write" in action or "create" in action):
            self.creates = writes

        self.result_n = self.size = 0
        self.output = ""
        self.outcome = CallStatus.PENDING
        self.kept: list[str] = []
        """The files in `changed` that are still part of the work when the trace ends."""

    @property
    def denied(self) -> bool:
        return self.outcome is CallStatus.DENIED

    @property
    def changed(self) -> list[str]:
        """The non-scratch files that the call changed, or none if it was denied or refused."""
        refused = self.outcome is CallStatus.ERROR and len(self.segments) < 2 and not self.checks
        if refused or self.denied:
            return []
        return [path for path in self.writes if not text.is_scratch(path)]

    @property
    def went_wrong(self) -> bool:
        return self.outcome in _WRONG

    @property
    def label(self) -> str:
        return text.excerpt(self.command or f"{self.tool} {self.path or self.arguments}")

    def answer(self, line: TraceLine) -> None:
        whole = line.output or line.text
        self.result_n, self.size = line.n, len(whole)
        self.output = output = text.plain(text.both_ends(whole, 12_000))
        denied, is_edit_tool = line.denied, bool(self.writes) and not self.command
        if denied is None and (line.is_error is not False or not self.reads):
            failed = line.is_error or output.startswith(("Error", "<tool_use_error"))
            from_harness = is_edit_tool or bool(self.path and failed)
            denied = outcomes.reads_as_denial(output, from_harness=from_harness)
        if self.command and not self.reads and not self.checks:
            # A project's own test runner has an unknown name, so it is recognised by its summary.
            self.checks = outcomes.tally(output[-1000:]) is not None
        if denied:
            self.outcome = CallStatus.DENIED
        elif self.checks:
            self.outcome = outcomes.judge_check(output, line.is_error)
        else:
            quotes = self.reads or is_edit_tool
            self.outcome = outcomes.judge_other(output, line.is_error, reads=quotes)


def _flatten(value: object, depth: int = 0) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return " ".join(_flatten(item, depth + 1) for item in value) if depth < 5 else ""
    return "" if value is None else str(value)


def is_bookkeeping(tool: str) -> bool:
    return any(word in tool.lower() for word in _BOOKKEEPING)


def _first(given: dict[str, Any], *keys: str) -> str:
    value = next((given[key] for key in keys if given.get(key)), "")
    return text.both_ends(_flatten(value), _MAX_INPUT)
