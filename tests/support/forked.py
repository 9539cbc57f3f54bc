"""Real worker processes, forked from one that has done the imports, which take seconds."""

import multiprocessing
import os
import sys
import tempfile
from pathlib import Path
from unittest import mock

_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(["support.warm"])


def _run(arguments, environment, folder, log):
    from orchestrator.cli import main

    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    tempfile.tempdir = None
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    sys.argv = ["orchestrator", *arguments]
    main()


class Forked:
    """`orchestrator ARGUMENTS` in a session of its own, with its output in the file `log`."""

    def __init__(self, arguments, environment, log):
        self.log = log
        log.touch()
        self._process = _PROCESSES.Process(
            target=_run, args=(arguments, environment, Path.cwd(), log)
        )
        with mock.patch.dict(os.environ, PYTHONPATH=str(Path(__file__).parents[1])):
            self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def send_signal(self, number):
        os.kill(self.pid, number)

    def poll(self):
        return self._process.exitcode

    def wait(self):
        self._process.join()
        return self._process.exitcode
