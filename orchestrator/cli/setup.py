"""Commands for getting started."""

import shlex
import shutil
import sys
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from orchestrator.cli.common import AsJson
from orchestrator.cli.output import print_json, print_line, say, text
from orchestrator.cli.tables import print_table, print_tickets
from orchestrator.domain.errors import InputError
from orchestrator.domain.ticket import State
from orchestrator.reports.timeline import Tone
from orchestrator.settings import FILE_NAME, load_settings

_STATUS_TONES: dict[str, Tone] = {"ok": "good", "warning": "warning", "missing": "bad"}


def demo(
    live: Annotated[
        bool, typer.Option("--live", help="Use Claude itself, on your login or key. Costs money.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Work three tickets on a copy of a tiny shop. Your own queue is left alone."""
    from orchestrator.app.demo import Demo

    if live:
        say("This demo calls Claude with your login or key, and spends real money.", "warning")
    else:
        say(
            "The model is SCRIPTED: no account is used and nothing is spent. The queue, the Agent "
            "SDK, its CLI, the guard, the tests and git are real.",
            "warning",
        )
    show = Demo(announce=lambda message: say(f"\n>>> {message}\n", "warning"))
    tickets = show.run(live=live)
    if as_json:
        print_json(tickets)
    else:
        print_tickets(tickets)
        program = f"{_own_command()} --config {shlex.quote(str(show.config))}"
        print_line("\nLook at the results:")
        print_line(f"  git -C {shlex.quote(str(show.repo))} log --patch --branches --not main")
        print_line(f"  {program} report")
        print_line(f"  {program} serve")
        print_line(f"  {program} show {tickets[-1].id}")
        print_line(f"  {program} logs {tickets[1].id}")
    raise typer.Exit(0 if all(ticket.state is State.SUCCEEDED for ticket in tickets) else 1)


def init(context: typer.Context, as_json: AsJson = False) -> None:
    """Write a commented orchestrator.toml here."""
    path = Path(context.obj or FILE_NAME).absolute()
    try:
        with path.open("xb") as file:
            file.write(files("orchestrator.app").joinpath(FILE_NAME).read_bytes())
    except FileExistsError:
        raise InputError(f"{path} exists, and was left alone. Edit it, or remove it.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}. Try elsewhere.") from None
    if as_json:
        print_json({"path": path})
    else:
        print_line(f"Wrote {path}. `orchestrator doctor` checks this machine.")


def doctor(context: typer.Context, as_json: AsJson = False) -> None:
    """Say what this machine has and lacks, without spending. Exits 1 if workers cannot run."""
    from orchestrator.app.doctor import diagnose

    findings = diagnose(load_settings(config=context.obj))
    if as_json:
        print_json(findings)
    else:
        rows = [(text(f.status, _STATUS_TONES[f.status]), f.name, f.detail) for f in findings]
        print_table(["", "", ""], rows)
    raise typer.Exit(1 if any(finding.status == "missing" for finding in findings) else 0)


def _own_command() -> str:
    """How to call this very installation, whether or not it is on PATH."""
    script = Path(sys.executable).with_name("orchestrator")
    if shutil.which("orchestrator") == str(script):
        return "orchestrator"
    return shlex.join([str(script)] if script.exists() else [sys.executable, "-m", "orchestrator"])
