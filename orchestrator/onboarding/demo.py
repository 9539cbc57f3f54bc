"""Runs the bundled tickets on a copy of tinyshop, in a folder and a queue of their own."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from orchestrator.bundled import bundled
from orchestrator.core import Orchestrator
from orchestrator.domain.money import usd
from orchestrator.domain.views import TicketView
from orchestrator.scripted import Refusal, Request, ScriptedModel, load_scripts
from orchestrator.settings import FILE_NAME
from orchestrator.workspace.bases import LANDED
from orchestrator.workspace.git import Git

# The demo kills the worker at this ticket's first request to the model after the agent's edit.
_KILLED_TICKET, _KILLED_STEP = "003-out-of-stock-message", 3
_OUTSIDE_EDIT = ('we have {quantity}")', 'we have {quantity}")  # translate')
_SETTINGS = 'home = "state"\nconcurrency = 1\n'


class Demo:
    def __init__(self, announce: Callable[[str], None]) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="orchestrator-demo-")).resolve()
        self.repo = self.folder / "tinyshop"
        self.config = self.folder / FILE_NAME
        self._announce = announce
        self._worker: subprocess.Popen[bytes] | None = None
        self._killed = False

    def run(self, *, live: bool) -> list[TicketView]:
        """Changes this process's environment, so that the user's own queue is left alone."""
        _drop_variables("ORCHESTRATOR_")
        # With its own home, the demo does not add its settings file to the user's known files.
        os.environ["ORCHESTRATOR_HOME"] = str(self.folder / "state")
        # The scripted model runs only the commands in its scripts, so it can do without a sandbox.
        self.config.write_text(_SETTINGS if live else f'{_SETTINGS}sandbox = "auto"\n')
        caches = shutil.ignore_patterns("__pycache__", ".*_cache")
        shutil.copytree(bundled("fixtures") / "tinyshop", self.repo, ignore=caches)
        git = Git(self.repo)
        git("init", "--initial-branch=main")
        git("add", "--all")
        git("commit", "--message=Add tinyshop")
        with Orchestrator(self.config) as app:
            tickets = app.enqueue(bundled("tickets"), repo=self.repo)
            if live:
                self._work()
                self._land(app)
            else:
                self._work_with_scripted_model(app)
            return [app.show(ticket.id) for ticket in tickets]

    def _work_with_scripted_model(self, app: Orchestrator) -> None:
        scripts = load_scripts(bundled("fixtures") / "scripts")
        with ScriptedModel(scripts, self._pull_the_plug) as model:
            # The user's own variables could send the CLI to a provider that charges real money.
            _drop_variables("ANTHROPIC_", "CLAUDE_")
            os.environ.update(model.environment(self.folder / "claude"))
            self._work()
            if self._killed:
                self._announce("Starting a new worker. It resumes the session, with the edit.")
                self._work()
            self._land(app)
            self._announce(f"The scripted model charged a pretend {usd(model.charged_usd)}.")

    def _land(self, app: Orchestrator) -> None:
        self._announce("Meanwhile, somebody changes the very line that one ticket has mended.")
        git, file = Git(self.repo), self.repo / "src/tinyshop/inventory.py"
        file.write_text(file.read_text().replace(*_OUTSIDE_EDIT))
        git("commit", "--all", "--message=Mark the stock message for translation")
        self._announce("In the morning: `orchestrator land --all`")
        if app.land_all():
            self._work()
        if git.maybe("merge", "--ff-only", f"{LANDED}main") is not None:
            self._announce("`git merge --ff-only landed/main` has brought it all into main.")

    def _work(self) -> None:
        command = [sys.executable, "-m", "orchestrator", "--config", str(self.config)]
        arguments = [*command, "worker", "--until-idle"]
        with subprocess.Popen(arguments, cwd=self.folder, stdout=sys.stderr) as self._worker:
            self._worker.wait()

    def _pull_the_plug(self, request: Request) -> Refusal | None:
        is_the_moment = request.step == _KILLED_STEP and _KILLED_TICKET in request.opening
        if self._killed or not is_the_moment or self._worker is None:
            return None
        self._killed = True
        self._announce(f"Pulling the plug in mid-ticket: kill -9 {self._worker.pid}")
        self._worker.kill()
        return Refusal(503, "Nobody is left to read this.")


def _drop_variables(*prefixes: str) -> None:
    for name in [name for name in os.environ if name.upper().startswith(prefixes)]:
        del os.environ[name]
