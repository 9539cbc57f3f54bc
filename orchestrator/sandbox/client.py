"""Has the worker run one of the CLI's commands in the sandbox, and exits as that does.

    python -I -S client.py SOCKET COMMAND

It starts for every command, so it imports little. `agent_shell.py` is the other end.
"""

import marshal
import os
import socket
import sys

SERVER_VARIABLES = "ORCHESTRATOR_SERVER_VARIABLES"
"""Set for an MCP server only, to the names of its own variables."""
_NO_SANDBOX = 125


def main(address: str, command: str) -> int:
    names = os.environ.get(SERVER_VARIABLES)
    variables = None if names is None else {name: os.environ[name] for name in names.split()}
    with socket.socket(socket.AF_UNIX) as worker:
        worker.connect(address)
        socket.send_fds(worker, [b"."], [0, 1, 2])
        worker.sendall(marshal.dumps((command, os.getcwd(), variables)))
        return int(worker.recv(8) or _NO_SANDBOX)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
