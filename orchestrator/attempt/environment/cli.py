"""Finds the Claude CLI for runs. A version that the tests have not seen gets a trial first."""

import hashlib
import os
import shutil
import threading
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from orchestrator.agent.brief import Brief, Launch
from orchestrator.agent.options import BUNDLED_CLI
from orchestrator.attempt.environment.lone_run import LoneRun, lone_scope
from orchestrator.domain.caps import Caps, Stop
from orchestrator.domain.decision import Decision, denied
from orchestrator.domain.errors import InputError
from orchestrator.domain.text import one_line
from orchestrator.scripted import Script, ScriptedModel, Step
from orchestrator.settings import Settings
from orchestrator.workspace.process_scope import write_launcher

TESTED_SDK = "0.2.205"
"""The version in the lock file, whose bundled CLI the tests run."""
_TRIAL_SECONDS = 120
_TRYING = threading.Lock()


def find_cli(settings: Settings) -> Path:
    """Returns the CLI's real path, since an installed CLI updates itself by moving a symlink."""
    if settings.cli_path:
        if not (found := shutil.which(settings.folder / settings.cli_path)):
            raise InputError(f"cli_path names no program: {settings.cli_path}. Give its full path.")
    elif not (found := shutil.which(BUNDLED_CLI) or shutil.which("claude")):
        raise InputError("The SDK bundles no Claude CLI for this platform. Install Claude Code.")
    return Path(found).resolve()


def proven_cli(settings: Settings) -> Path:
    """Returns the CLI's path. Raises unless, with this SDK, it obeys the guard and tells costs."""
    cli, sdk = find_cli(settings), version("claude-agent-sdk")
    if (cli, sdk) == (BUNDLED_CLI.resolve(), TESTED_SDK):
        return cli
    identity = repr((sdk, cli, cli.stat().st_size, cli.stat().st_mtime_ns))
    proof = settings.home / "proven" / hashlib.sha256(identity.encode()).hexdigest()
    with _TRYING:
        if not proof.exists():
            if problem := _try(cli, settings.model):
                raise InputError(
                    f"The Claude CLI {cli} failed its trial with SDK {sdk}: {problem}. Set "
                    f"cli_path to another, or unset it and install claude-agent-sdk=={TESTED_SDK}."
                )
            proof.parent.mkdir(parents=True, exist_ok=True)
            proof.touch()
    return cli


def against(api: ScriptedModel, cli: Path, folder: Path, more: Sequence[str] = ()) -> list[str]:
    """Returns a command that runs the CLI with only PATH, so it can reach no API but `api`."""
    variables = api.environment(folder) | {"HOME": str(folder), "PATH": os.environ["PATH"]}
    return ["env", "-i", *map("=".join, variables.items()), *more, str(cli)]


def _try(cli: Path, model: str) -> str | None:
    """Runs a scripted agent that writes two files, one of them denied. Returns what went wrong."""
    steps = [Step(tool="Write", input={"file_path": n, "content": ""}) for n in ("yes", "no")]
    steps.append(Step(say="Done."))
    with (
        ScriptedModel([Script(steps=tuple(steps))]) as api,
        lone_scope(_TRIAL_SECONDS) as (scope, work),
    ):
        folder, trial = scope.folder, LoneRun(scope)
        brief = Brief(
            model=model,
            session_key="trial",
            folder=work,
            instructions="Go on.",
            tools=["Write"],
            guard=_TrialGuard(),
            prompt="Go on.",
            resume_prompt="Go on.",
        )
        launch = Launch(
            cli_path=write_launcher(folder / "claude", scope.wrap(against(api, cli, folder))),
            environment=api.environment(folder),
            settings={},
            folder=folder,
            budget_usd=None,
            stall_seconds=_TRIAL_SECONDS,
            command_seconds=0,
            max_seconds=_TRIAL_SECONDS,
        )
        try:
            run = trial.run(brief, launch, Caps(10, 100))
        except Exception as error:  # another SDK may raise anything
            return f"it did not run ({one_line(repr(error))})"
        if (work / "no").exists():
            return "it ran a tool call that the guard had denied"
        if run.stopped_by is not Stop.SUCCESS or not (work / "yes").exists():
            return f"it did not finish ({one_line(run.error)})"
        if [each.tokens for each in trial.responses.values()] != [step.tokens for step in steps]:
            return "its responses were not counted as they were sent"
    return None


class _TrialGuard:
    def check(
        self, tool_name: str, tool_input: dict[str, Any], cwd: str | Path | None = None
    ) -> Decision:
        is_allowed = Path(tool_input["file_path"]).name == "yes"
        return Decision(allowed=True) if is_allowed else denied("trial", "Not this one.")
