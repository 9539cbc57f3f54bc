"""The built-in rules, in the order in which they are applied to a call."""

import re
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from functools import partial
from typing import cast

from orchestrator.policy.analysis import FILE_TOOLS, AnalysedCall
from orchestrator.policy.calls import ToolCall, Tools
from orchestrator.policy.effects import Act, Use
from orchestrator.policy.path_policy import PathPolicy
from orchestrator.policy.rules import GuardResult, GuardRule, define_guard, guard_allow, guard_deny
from orchestrator.policy.tracked import TrackedFiles
from orchestrator.shell.stand_ins import UNKNOWN, shown

_ACTS = {
    Act.BAD_INPUT: ("tool-input", "The call lacks {}. Send it again with one."),
    Act.TOO_COMPLEX: (
        "command-size",
        "The command {}. Split it up, and write large files with the Write tool.",
    ),
    Act.BAD_SYNTAX: ("shell-syntax", "The command does not parse: {}. Correct it and try again."),
    Act.RAISE_PRIVILEGE: (
        "no-privilege",
        "Commands may not run as another user. Install what you need inside the project.",
    ),
    Act.GIT_PUSH: ("git-push", "Do not push. Leave your changes here, and they will be delivered."),
    Act.GIT_RESET_HARD: (
        "git-reset-hard",
        "This throws work away. Use `git stash`, or `git restore` on the files that you mean.",
    ),
    Act.GIT_CLEAN_FORCE: (
        "git-clean-force",
        "This throws work away. List the files with `git clean -n` and remove yours by name.",
    ),
    Act.RUN_DOWNLOAD: (
        "download-to-shell",
        "A download may not be run by a shell. Use the project's package manager.",
    ),
    Act.UNKNOWN_COMMAND: (
        "unknown-command",
        "What `{}` would run cannot be known beforehand. Write the command out in full.",
    ),
}
# A user's pattern may take quadratic time, so long text is searched in overlapping pieces.
_SEARCHED_WHOLE = 16_000
_PIECE = 2_000

_Objection = Callable[[AnalysedCall], str | None]


def built_in_rules(
    paths: PathPolicy, blocked: list[re.Pattern[str]], extra_tools: Iterable[str]
) -> list[GuardRule]:
    return [
        _rule("known-tools", partial(_unknown_tool, {Tools.BASH, *FILE_TOOLS, *extra_tools})),
        *(_rule(name, partial(_act, act, reason)) for act, (name, reason) in _ACTS.items()),
        _rule("protect-env-files", partial(_env_file, paths)),
        _rule("protect-secrets", partial(_secret, paths)),
        _rule("unknown-target", _unknown_target),
        _rule("protect-folders", partial(_protected_folder, paths)),
        _rule("recursive-rm", partial(_removal, paths)),
        _rule("writable-roots", partial(_outside, paths)),
        _rule("blocked-pattern", partial(_blocked, blocked), tools=Tools.BASH),
    ]


def _rule(name: str, objection: _Objection, tools: str | None = None) -> GuardRule:
    def run(call: ToolCall) -> GuardResult:
        reason = objection(cast("AnalysedCall", call))
        return guard_deny(reason) if reason else guard_allow()

    return define_guard(name, run, tools=tools)


def _unknown_tool(known: set[str], call: AnalysedCall) -> str | None:
    if call.tool == "Agent" and call.input.get("isolation"):
        return "A subagent works in this clone, where its work is kept. Leave out `isolation`."
    if any(fnmatchcase(call.tool, name) for name in known):
        return None
    return f"{shown(call.tool)} is not available. Use another tool."


def _act(act: Act, reason: str, call: AnalysedCall) -> str | None:
    acts = call.effects.acts
    return reason.format(shown(acts[act])) if acts and act in acts else None


def _env_file(paths: PathPolicy, call: AnalysedCall) -> str | None:
    reads = filter(paths.reads_env_file, call.effects.reads)
    writes = filter(paths.writes_env_file, call.effects.writes)
    if access := next(reads, None) or next(writes, None):
        unless = ", unless the ticket's `writable` names it" if paths.sandbox else ""
        return (
            f"{shown(access.written)} may hold secrets, so it is neither read nor changed{unless}. "
            "Use .env.example, or set the variable for one command."
        )
    return None


def _secret(paths: PathPolicy, call: AnalysedCall) -> str | None:
    if access := next(filter(paths.secrets.exposed_by, call.effects.reads), None):
        return (
            f"{shown(access.path)} is secret or holds secrets. "
            "Do without it, or name a narrower folder."
        )
    reads_hidden = partial(paths.reads_hidden, by_command=call.tool == Tools.BASH)
    if access := next(filter(reads_hidden, call.effects.reads), None):
        return (
            f"{shown(access.path)} is hidden, or holds what is hidden. Only the ticket's owner can "
            "add it to sandbox_readable. Do without it, or name a narrower folder."
        )
    return None


def _unknown_target(call: AnalysedCall) -> str | None:
    for access in call.effects.writes:
        if UNKNOWN in access.path:
            return (
                f"The command writes to a path that cannot be known beforehand "
                f"({shown(access.written)}). Write the path out in full, or use $TMPDIR."
            )
    return None


def _protected_folder(paths: PathPolicy, call: AnalysedCall) -> str | None:
    for access in call.effects.writes:
        if paths.is_in_protected_folder(access.path):
            return (
                f"{shown(access.path)} is protected, like all of .git and .claude. "
                "Leave it as it is, and use git's commands for the repository."
            )
    return None


def _removal(paths: PathPolicy, call: AnalysedCall) -> str | None:
    tracked, moved = TrackedFiles(), call.effects.moved
    for access in dict.fromkeys(call.effects.writes):
        if access.use not in (Use.REMOVE_TREE, Use.REMOVE_FOUND):
            continue
        why = paths.why_not_removable(access, tracked)
        if not why and access.path in moved and paths.tracked_files(moved[access.path], tracked):
            why = "would by then hold files that git tracks"
        if why:
            return (
                f"{shown(access.path)} {why}. Remove only folders of your own making; "
                "remove tracked files by name, or with `git rm`."
            )
    return None


def _outside(paths: PathPolicy, call: AnalysedCall) -> str | None:
    for access in call.effects.writes:
        if not paths.is_writable(access):
            roots = ", ".join(paths.writable.written)
            advice = f"Write only in {roots}, or" if roots else "Write only"
            return f"{shown(access.path)} is not writable. {advice} in $TMPDIR for scratch files."
    return None


def _blocked(patterns: list[re.Pattern[str]], call: AnalysedCall) -> str | None:
    if not patterns:
        return None
    texts = {call.command or "", *map(" ".join, call.effects.commands)}
    for pattern in patterns:
        if any(_occurs(pattern, text) for text in texts):
            return f"It matches {pattern.pattern}. Go on without this command."
    return None


def _occurs(pattern: re.Pattern[str], text: str) -> bool:
    if len(text) <= _SEARCHED_WHOLE:
        return pattern.search(text) is not None
    starts = range(0, len(text), _PIECE // 2)
    return any(pattern.search(text, start, start + _PIECE) for start in starts)
