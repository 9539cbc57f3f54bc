"""A throwaway PostgreSQL server on loopback."""

import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg

from support import missing, wait_until


def find_programs():
    on_path = shutil.which("initdb")
    # Debian has only wrappers on PATH. Asking for one lets PATH alone decide what is in reach.
    is_debian = shutil.which("pg_ctlcluster")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) if is_debian else []
    found = debian[-1] if debian else on_path and Path(on_path).resolve()
    return found and found.parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self, programs, fsync=False):
        self._programs, self._fsync = programs, fsync
        self._port = free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = pwd.getpwnam("nobody").pw_uid if os.geteuid() == 0 else None

    def __enter__(self):
        if self._user:
            os.chown(self._folder, self._user, -1)
        self._run(
            "initdb", "--auth=trust", "--username=test", "--no-sync", "-E", "UTF8", "--no-locale"
        )
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k '' -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://test@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )


@contextmanager
def pgbouncer(url):
    """The database's URL through a pooler that has two server connections for all clients."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    server, port = psycopg.conninfo.conninfo_to_dict(url), free_port()
    with tempfile.NamedTemporaryFile("w", dir="/tmp", suffix=".ini") as file:
        os.fchmod(file.fileno(), 0o644)
        file.write(
            f"[databases]\npooled = {psycopg.conninfo.make_conninfo(**server)}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 2\n"
        )
        file.flush()
        command = [program or missing("PgBouncer"), "--quiet", file.name]
        with subprocess.Popen(command, user="nobody" if os.geteuid() == 0 else None) as pooler:
            try:
                wait_until(lambda: _is_listening(port), "PgBouncer")
                yield f"postgresql://test@127.0.0.1:{port}/pooled"
            finally:
                pooler.kill()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
