"""Runs one shell command with an allowlisted environment, inside the OS sandbox if there is one.

    python -I -S confine.py RULES_FILE COMMAND

`sandbox.py` writes the rules. Like the supervisor, this is a small script of its own.
"""

import json
import os
import signal
import sys
from fnmatch import fnmatchcase
from glob import glob
from typing import Any

Rules = dict[str, Any]
_RELAY_PORT = 61080
# Inside its own network, a command reaches the worker's proxy only through a Unix socket.
_WITH_RELAY = f"""
socat TCP-LISTEN:{_RELAY_PORT},bind=127.0.0.1,fork UNIX-CONNECT:"$1" >/dev/null 2>&1 &
while kill -0 $! && ! : </dev/tcp/127.0.0.1/{_RELAY_PORT}; do sleep 0.01; done 2>/dev/null
exec bash -c "$2"
"""


def main(rules_file: str, command: str) -> None:
    with open(rules_file, encoding="utf-8") as file:
        rules = json.load(file)
    environment = rules["environment"] | {
        name: value
        for name, value in os.environ.items()
        if name not in rules["environment"]
        and any(fnmatchcase(name, allowed) for allowed in rules["variables"])
    }
    if folders := rules["python_path"]:
        environment["PYTHONPATH"] = ":".join(
            filter(None, [*folders, environment.get("PYTHONPATH")])
        )
    arguments = ["bash", "-c", command]
    if rules["enabled"] and sys.platform == "darwin":
        environment |= _proxy_variables(rules["proxy"])
        arguments = ["/usr/bin/sandbox-exec", "-p", _seatbelt_profile(rules), *arguments]
    elif rules["enabled"]:
        if rules["proxy"]:
            environment |= _proxy_variables(_RELAY_PORT)
            arguments = ["bash", "-c", _WITH_RELAY, "relay", rules["proxy"], command]
        arguments = [*_bubblewrap(rules), "--", *arguments]
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execvpe(arguments[0], arguments, environment)


def _proxy_variables(port: int | None) -> dict[str, str]:
    url, direct = f"http://127.0.0.1:{port}", "localhost,127.0.0.1,::1"
    variables = {"HTTP_PROXY": url, "HTTPS_PROXY": url, "ALL_PROXY": url, "NO_PROXY": direct}
    return variables | {name.lower(): value for name, value in variables.items()} if port else {}


def _layers(rules: Rules) -> list[tuple[str, str]]:
    """Each path with its access, outermost first, so that the closest rule wins.

    Patterns are expanded for each command, since files come and go while a run lasts.
    """
    access = {
        os.path.realpath(path): kind
        for kind in ("hidden", "readable", "writable", "frozen")
        for pattern in rules[kind]
        for path in glob(pattern)
        # The agent could swap a path in its own files for a link to anything.
        if os.path.exists(path) and not (_is_agents(path, rules) and os.path.realpath(path) != path)
    }
    return sorted(access.items())


def _is_agents(path: str, rules: Rules) -> bool:
    return bool(path.startswith(rules["folder"] + "/"))


def _bubblewrap(rules: Rules) -> list[str]:
    arguments = [
        "bwrap",
        "--unshare-all",
        "--die-with-parent",
        "--new-session",
        "--cap-drop",
        "ALL",
    ]
    arguments += ["--share-net"] if rules["open_network"] else []
    arguments += ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"]
    emptied = []
    for path, kind in _layers(rules):
        if kind != "hidden":
            arguments += ["--bind" if kind == "writable" else "--ro-bind", path, path]
        elif os.path.isdir(path):
            arguments += ["--tmpfs", path]
            emptied.append(path)
        else:
            arguments += ["--ro-bind", rules["empty_file"], path]
    # Last, since the folders that show through an emptied one need their mount points first.
    return arguments + [part for path in emptied for part in ("--remount-ro", path)]


def _seatbelt_profile(rules: Rules) -> str:
    """The last rule that matches wins."""
    verdicts = {
        "hidden": "(deny file-read-data file-write* network-outbound {0})",
        "readable": "(allow file-read-data {0}) (deny file-write* {0})",
        "frozen": "(allow file-read-data {0}) (deny file-write* {0})",
        "writable": "(allow file-read-data file-write* network* {0})",
    }
    lines = ["(version 1) (allow default) (deny appleevent-send) (deny lsopen)"]
    lines += ['(deny file-write*) (allow file-write* (subpath "/dev"))']
    if not rules["open_network"]:
        lines += ['(deny network-outbound) (allow network-outbound (remote ip "localhost:*"))']
    for path, kind in _layers(rules):
        lines += [verdicts[kind].format(f"(subpath {json.dumps(path, ensure_ascii=False)})")]
    return "\n".join(lines)


if __name__ == "__main__":
    main(*sys.argv[1:])
