"""Decides whether a tool call may run."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from orchestrator.domain.decision import Decision, denied, in_doubt
from orchestrator.domain.errors import InputError
from orchestrator.policy.analysis import analyse
from orchestrator.policy.calls import ToolCall
from orchestrator.policy.defaults import BuiltInRules
from orchestrator.policy.effects import Access, Use
from orchestrator.policy.globs import PathSet
from orchestrator.policy.path_policy import PathPolicy, SandboxRules
from orchestrator.policy.rules import ALLOWED, GuardRule
from orchestrator.policy.secrets import SecretPaths

AnyPath = str | os.PathLike[str]

# With no scratch folder, `$TMPDIR` stands for a folder that no real path is in.
_UNNAMED_SCRATCH = "/$TMPDIR"


class Guard:
    """Judges tool calls by the built-in rules, and then by the user's `guards`. Any denial wins.

    `writable_roots` and `readable` are folders, files or globs; relative ones start at `workspace`.
    `scratch` is writable too, and is what `$TMPDIR` means. `secrets` may not be read, except where
    the workspace, the scratch folder or a `readable` path lies within them.
    """

    def __init__(
        self,
        writable_roots: Iterable[AnyPath],
        blocked_patterns: Iterable[str] = (),
        *,
        workspace: AnyPath | None = None,
        scratch: AnyPath | None = None,
        secrets: Iterable[AnyPath] = (),
        readable: Iterable[AnyPath] = (),
        extra_tools: Iterable[str] = (),
        guards: Iterable[GuardRule] = (),
    ) -> None:
        roots = _listed(writable_roots)
        self._workspace = Path(workspace or _first_folder(roots)).expanduser().resolve()
        folder, self._home = str(self._workspace), str(Path.home())
        scratch = os.path.realpath(scratch) if scratch else _UNNAMED_SCRATCH
        exceptions = PathSet(_listed(readable), folder)
        more = [str(self._workspace / Path(path).expanduser()) for path in _listed(secrets)]
        self._paths = PathPolicy(
            workspace=folder,
            scratch=scratch,
            writable=PathSet(roots, folder),
            readable=exceptions,
            secrets=SecretPaths(self._home, more, (folder, scratch), exceptions),
        )
        blocked = [_compiled(pattern) for pattern in _listed(blocked_patterns)]
        self._built_in = BuiltInRules(self._paths, blocked, _listed(extra_tools))
        self._guards = list(guards)
        for rule in self._guards:
            if not isinstance(rule, GuardRule):
                raise InputError(f"{rule!r} is not a guard. Make one with define_guard.")

    def check(
        self, tool_name: str, tool_input: dict[str, Any], cwd: str | Path | None = None
    ) -> Decision:
        """Decides whether a tool call is allowed, without running it.

        Relative paths start from `cwd`, which by default is the workspace.
        """
        if not isinstance(tool_name, str) or not isinstance(tool_input, Mapping):
            return denied("tool-input", "A call needs a tool's name and an object as its input.")
        try:
            folder = self._workspace / cwd if cwd else self._workspace
            call = ToolCall(tool_name, tool_input, folder, self._workspace)
            effects = analyse(call, self._home, self._paths.scratch)
            if denial := next(self._built_in.denials(call, effects), None):
                return denial
        except Exception as error:
            return in_doubt(error)
        for rule in self._guards:
            if denial := rule.denial(call):
                return denial
        return ALLOWED

    def may_write(self, path: AnyPath) -> bool:
        """Whether the entry at `path` may be changed. A symlink at `path` is not followed."""
        entry = self._workspace / path
        real = Path(os.path.realpath(entry.parent), entry.name)
        access = Access(Use.REPLACE, os.path.normpath(real), str(entry))
        return (
            self._paths.is_writable(access)
            and not self._paths.writes_env_file(access)
            and not self._paths.is_in_protected_folder(access.path)
        )


class CheckoutGuard(Guard):
    """The guard that a worker uses. It knows that the workspace is a fresh clone in a sandbox."""

    def __init__(self, sandbox: SandboxRules, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._paths.sandbox = sandbox


def _listed(given: Iterable[AnyPath]) -> list[str]:
    # Iterating a lone string would give its characters, and "/" among them would match every path.
    members = [given] if isinstance(given, str | os.PathLike) else given
    return [os.fspath(member) for member in members]


def _first_folder(roots: list[str]) -> str:
    root = next((root for root in roots if root.startswith("/")), ".")
    before_glob, is_glob, _ = root.partition("*")
    return (before_glob.rpartition("/")[0] or "/") if is_glob else root


def _compiled(pattern: str) -> re.Pattern[str]:
    try:
        return re.compile(pattern, re.IGNORECASE)
    except (re.error, OverflowError) as error:
        raise InputError(
            f"The blocked pattern {pattern!r} is not a regular expression: {error}. "
            "Put a backslash before each special character that is meant literally."
        ) from error
