"""The command, called in the test's own process."""

import json
import sys
from dataclasses import dataclass

import pytest

from orchestrator.cli import main
from orchestrator.cli.output import console


@dataclass(frozen=True)
class Printed:
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(own_environment, monkeypatch, capsys):
    """Calls the command in this process and checks its exit code. A traceback fails the test."""
    # The command's own set-up of logging would outlast the test.
    monkeypatch.setattr("orchestrator.cli.log_to_stderr", lambda: None)
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)

    def call(*arguments, code=0):
        console.cache_clear()
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["orchestrator", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        printed = Printed(*capsys.readouterr())
        assert ended.value.code == code, printed
        return printed

    yield call
    console.cache_clear()
