"""A real Temporal development server on loopback, which keeps its state across a restart."""

import asyncio
import shutil
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from temporalio.client import Client

from support import missing, wait_until
from support.postgres import free_port


class Temporal:
    def __init__(self):
        self._program = shutil.which("temporal") or missing(
            "temporal (conda-forge: temporalio-cli)"
        )
        self._port = free_port()
        self.address = f"127.0.0.1:{self._port}"

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="temporal-"))
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        command = [self._program, "server", "start-dev", "--headless", "--ip=127.0.0.1"]
        command += [f"--port={self._port}", f"--db-filename={self._folder}/temporal.db"]
        self._process = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        wait_until(self._is_listening, "Temporal")

    def stop(self):
        self._process.kill()
        self._process.wait()

    def ask(self, question):
        """Runs an async function of a client."""

        async def connect_and_ask():
            return await question(await Client.connect(self.address))

        return asyncio.run(connect_and_ask())

    def _is_listening(self):
        assert self._process.poll() is None, "Temporal did not start"
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)):
            return True
        return False
