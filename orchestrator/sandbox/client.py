"""Has the worker run one of the CLI's commands in the sandbox, and exits as that does.

    python -I -S client.py SOCKET COMMAND

It starts for every command, so it imports little. `agent_shell.py` is the other end.
"""

import _socket  # importing `socket` would double this script's start-up time
import marshal
import os
import sys

SERVER_VARIABLES = "ORCHESTRATOR_SERVER_VARIABLES"
"""Set only for an MCP server. It lists the names of the variables to pass to that server."""
_NO_SANDBOX = 125


def main(address: str, command: str) -> int:
    names = os.environ.get(SERVER_VARIABLES)
    variables = None if names is None else {name: os.environ[name] for name in names.split()}
    streams = b"".join(number.to_bytes(4, sys.byteorder) for number in (0, 1, 2))
    worker = _socket.socket(_socket.AF_UNIX)
    worker.connect(address)
    worker.sendmsg([b"."], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, streams)])
    worker.sendall(marshal.dumps((command, os.getcwd(), variables)))
    return int(worker.recv(8) or _NO_SANDBOX)


if __name__ == "__main__":
    os._exit(main(*sys.argv[1:]))
