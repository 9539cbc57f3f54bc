"""One tool call and its result, whatever the harness names its tools and their fields."""

import re
from dataclasses import dataclass
from typing import Any

from orchestrator.domain.trace import TraceLine
from orchestrator.taxonomy import shell, text
from orchestrator.taxonomy.outcomes import CallStatus, judge

_EDITS = re.compile(r"edit|write|patch|replace|create|insert|delete|remove|append|move|rename")
_READS = re.compile(r"read|view|open|cat|grep|glob|search|find|list|^ls$")
_BOOKKEEPING = re.compile(r"todo|plan|think|task(?:create|update)|ask_human")
_PATH_KEYS = ("file_path", "path", "filePath", "filename", "file", "target_file", "notebook_path")
_REMARKS = ("description", "explanation", "justification", "timeout", "timeout_ms")
_MAX_INPUT = 4000
_SIZE = re.compile(
    r"(\d[\d,.]{0,12}) ?(k|m)?(?:more (?=lines))?(i?b\b|bytes|char|lines|tokens|match)", re.I
)
_CHARACTERS_IN = {"lines": 40, "match": 40, "tokens": 4}
_CUT = re.compile(
    r"truncat|omitted|elided|cut |clipped|more lines|too large|total|\.\.\.|…|\[", re.I
)


@dataclass(slots=True)
class Call:
    n: int
    tool: str
    command: str
    segments: list[str]
    arguments: str
    """All of the input that has an effect."""
    identity: int
    """Tells apart inputs that differ only where `arguments` is clipped."""
    path: str
    writes: list[str]
    old: str
    new: str
    reads: bool
    said: str
    """What the agent said since its previous call."""
    said_n: int
    checks: bool
    result_n: int = 0
    output: str = ""
    size: int = 0
    outcome: CallStatus = CallStatus.PENDING

    @property
    def changed(self) -> list[str]:
        """The project's files that this did change."""
        refused = self.outcome is CallStatus.ERROR and not self.command
        if refused or self.outcome is CallStatus.DENIED:
            return []
        return [path for path in self.writes if not text.is_scratch(path)]

    @property
    def went_wrong(self) -> bool:
        return self.outcome in (
            CallStatus.ERROR,
            CallStatus.FAILED,
            CallStatus.EMPTY,
            CallStatus.DENIED,
        )

    @property
    def label(self) -> str:
        return text.excerpt(self.command or f"{self.tool} {self.path or self.arguments}")

    def answer(self, line: TraceLine) -> None:
        output = line.output or line.text
        self.result_n = line.n
        self.output = text.plain(text.both_ends(output, 12_000))
        self.size = max(len(output), _noted_size(self.output))
        self.outcome = judge(
            self.output,
            is_error=line.is_error,
            checks=self.checks,
            reads=self.reads,
            tallies=any(map(shell.tallies, self.segments[-3:])) and "grep" not in self.command,
        )


def _flatten(value: object, depth: int = 0) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return " ".join(_flatten(item, depth + 1) for item in value) if depth < 5 else ""
    return "" if value is None else str(value)


def is_bookkeeping(tool: str) -> bool:
    return bool(_BOOKKEEPING.search(tool.lower()))


def read_call(line: TraceLine, said: str, said_n: int) -> Call:
    given = line.input
    tool = line.tool[:80]
    whole = _flatten([value for key, value in given.items() if key not in _REMARKS])
    path = _first(given, *_PATH_KEYS)[:300].removeprefix("./")
    command = _first(given, "command", "cmd", "script")
    action = tool.lower()
    if path and re.fullmatch(r"view|create|str_replace|insert|undo_edit", command):
        action, command = command, ""
    segments = shell.segments(command)
    if command:
        writes = shell.written(command, segments)
        reads = not writes and all(map(shell.only_reads, segments))
    else:
        writes = ([path] if path else shell.patched(whole)) if _EDITS.search(action) else []
        reads = not writes and bool(_READS.search(action))
    old = _first(given, "old_string", "old_str", "old", "oldString", "old_text", "search")
    new = _first(given, "new_string", "new_str", "new", "newString", "new_text", "replace")
    arguments = text.both_ends(whole, _MAX_INPUT)
    if writes and not (old or new):
        new = _first(given, "content", "file_text", "contents") or arguments
    return Call(
        n=line.n,
        tool=tool,
        command=command,
        segments=segments,
        arguments=arguments,
        identity=hash(whole) if whole != arguments else 0,
        path=path,
        writes=writes[:50],
        old=old,
        new=new,
        reads=reads,
        said=said,
        said_n=said_n,
        checks=any(map(shell.is_check, segments)) or (not command and "test" in action),
    )


def _first(given: dict[str, Any], *keys: str) -> str:
    value = next((given[key] for key in keys if given.get(key)), "")
    return text.both_ends(_flatten(value), _MAX_INPUT)


def _noted_size(output: str) -> int:
    """In characters, from a note such as `[truncated, 48,000 lines]`."""
    sizes = [0.0]
    for note in _SIZE.finditer(output):
        if _CUT.search(output[max(0, note.start() - 50) : note.end() + 50]):
            whole, _, fraction = note[1].replace(",", "").partition(".")
            number = float(f"{whole}.{fraction.replace('.', '')}")
            scale = {"k": 1e3, "m": 1e6}.get((note[2] or "").lower(), 1)
            unit = _CHARACTERS_IN.get(note[3].lower(), 1)
            sizes.append(number * scale * unit)
    return int(max(sizes))
