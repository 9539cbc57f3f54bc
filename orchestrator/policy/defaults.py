"""The built-in rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase

from orchestrator.domain.decision import Decision, denied
from orchestrator.policy.analysis import FILE_TOOLS
from orchestrator.policy.calls import ToolCall, Tools
from orchestrator.policy.effects import Act, Effects, Use
from orchestrator.policy.path_policy import PathPolicy
from orchestrator.policy.tracked import TrackedFiles
from orchestrator.shell.stand_ins import UNKNOWN, shown

# A user's pattern may take quadratic time, so long text is searched in overlapping pieces.
_SEARCHED_WHOLE = 16_000
_PIECE = 2_000


@dataclass(frozen=True)
class BuiltInRules:
    paths: PathPolicy
    blocked: list[re.Pattern[str]]
    extra_tools: list[str]

    def denials(self, call: ToolCall, effects: Effects) -> Iterator[Decision]:
        """Yields each rule's denials of the call, in the order in which the rules are asked."""
        if call.tool == "Agent" and call.input.get("isolation"):
            yield denied(
                "known-tools",
                "A subagent works in this clone, where its work is kept. Leave out `isolation`.",
            )
        known = (Tools.BASH, *FILE_TOOLS, *self.extra_tools)
        if not any(fnmatchcase(call.tool, name) for name in known):
            yield denied("known-tools", f"{shown(call.tool)} is not available. Use another tool.")
        for act in Act:
            if act in effects.acts:
                rule, reason = act.value
                yield denied(rule, reason.format(shown(effects.acts[act])))
        yield from self._of_secrets(effects, by_command=call.tool == Tools.BASH)
        yield from self._of_writes(effects)
        if call.tool == Tools.BASH:
            texts = {call.command or "", *map(" ".join, effects.commands)}
            for pattern in self.blocked:
                if any(_occurs(pattern, text) for text in texts):
                    yield denied(
                        "blocked-pattern",
                        f"It matches {pattern.pattern}. Go on without this command.",
                    )

    def _of_secrets(self, effects: Effects, *, by_command: bool) -> Iterator[Decision]:
        paths = self.paths
        reads = filter(paths.reads_env_file, effects.reads)
        for access in (*reads, *filter(paths.writes_env_file, effects.writes)):
            unless = ", unless the ticket's `writable` names it" if paths.sandbox else ""
            yield denied(
                "protect-env-files",
                f"{shown(access.written)} may hold secrets, so it is neither read nor changed"
                f"{unless}. Use .env.example, or set the variable for one command.",
            )
        for access in filter(paths.secrets.exposed_by, effects.reads):
            yield denied(
                "protect-secrets",
                f"{shown(access.path)} is secret or holds secrets. "
                "Do without it, or name a narrower folder.",
            )
        for access in effects.reads:
            if paths.reads_hidden(access, by_command=by_command):
                yield denied(
                    "protect-secrets",
                    f"{shown(access.path)} is hidden, or holds what is hidden. Only the ticket's "
                    "owner can add it to sandbox_readable. Do without it, or name a narrower "
                    "folder.",
                )

    def _of_writes(self, effects: Effects) -> Iterator[Decision]:
        paths, tracked, writes = self.paths, TrackedFiles(), dict.fromkeys(effects.writes)
        for access in writes:
            if UNKNOWN in access.path:
                yield denied(
                    "unknown-target",
                    "The command writes to a path that cannot be known beforehand "
                    f"({shown(access.written)}). Write the path out in full, or use $TMPDIR.",
                )
        for access in writes:
            if paths.is_in_protected_folder(access.path):
                yield denied(
                    "protect-folders",
                    f"{shown(access.path)} is protected, like all of .git and .claude. "
                    "Leave it as it is, and use git's commands for the repository.",
                )
        for access in writes:
            if access.use not in (Use.REMOVE_TREE, Use.REMOVE_FOUND):
                continue
            why, origin = paths.why_not_removable(access, tracked), effects.moved.get(access.path)
            if not why and origin and paths.tracked_files(origin, tracked):
                why = "would by then hold files that git tracks"
            if why:
                yield denied(
                    "recursive-rm",
                    f"{shown(access.path)} {why}. Remove only folders of your own making; "
                    "remove tracked files by name, or with `git rm`.",
                )
        for access in writes:
            if not paths.is_writable(access):
                roots = ", ".join(paths.writable.written)
                advice = f"Write only in {roots}, or" if roots else "Write only"
                yield denied(
                    "writable-roots",
                    f"{shown(access.path)} is not writable. {advice} in $TMPDIR for scratch files.",
                )


def _occurs(pattern: re.Pattern[str], text: str) -> bool:
    if len(text) <= _SEARCHED_WHOLE:
        return pattern.search(text) is not None
    starts = range(0, len(text), _PIECE // 2)
    return any(pattern.search(text, start, start + _PIECE) for start in starts)
