"""Asks the guard about tool calls, without running any."""

import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Context, Option, Typer

from orchestrator.domain.decision import Decision, Judge, denied
from orchestrator.settings import load_settings

policy = Typer(help="Try the guard out.", no_args_is_help=True)
_MAX_LINE_BYTES = 64 * 1024 * 1024


@policy.command()
def check(
    context: Context,
    root: Annotated[
        Path, Option(exists=True, file_okay=False, help="The writable root and working directory.")
    ],
    as_json: Annotated[bool, Option("--json", hidden=True)] = False,
) -> None:
    """Read {"tool_name", "tool_input"} lines on stdin; write a {"decision", "reason"} line each."""
    from orchestrator.attempt.environment.context import make_guard
    from orchestrator.extensions.loading import load_extensions
    from orchestrator.workspace.private_paths import private_paths

    settings = load_settings(config=context.obj)
    guard = make_guard(
        settings, load_extensions(settings), root.resolve(), ["."], private_paths(settings)
    )
    while line := sys.stdin.buffer.readline(_MAX_LINE_BYTES):
        rest = line
        while len(rest) == _MAX_LINE_BYTES and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_MAX_LINE_BYTES)
        if line.strip():
            decision = _decide(guard, line)
            verdict = "allow" if decision.allowed else "deny"
            print(json.dumps({"decision": verdict, "reason": decision.reason}), flush=True)


def _decide(guard: Judge, line: bytes) -> Decision:
    """A line that cannot be parsed is denied, so that the output stays in step with the input."""
    try:
        call = json.loads(line)
        name, arguments = call["tool_name"], call["tool_input"]
    except (ValueError, KeyError, TypeError, RecursionError):
        reason = 'Give one {"tool_name", "tool_input"} object a line, of at most 64 MiB.'
        return denied("bad-input", reason)
    return guard.check(name, arguments)
