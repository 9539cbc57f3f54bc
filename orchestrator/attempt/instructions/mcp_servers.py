"""The implementer's MCP servers, as the CLI takes them."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from orchestrator.sandbox.client import SERVER_VARIABLES
from orchestrator.sandbox.environment import expand
from orchestrator.settings import McpServer


def write_mcp_config(servers: Mapping[str, McpServer], folder: Path) -> Path | None:
    """Writes the servers' settings to a file, since other users can see a command's arguments."""
    if not servers:
        return None
    path = folder / "mcp.json"
    path.write_text(json.dumps({"mcpServers": {n: _entry(s) for n, s in servers.items()}}))
    return path


def _entry(server: McpServer) -> dict[str, object]:
    def filled(values: Mapping[str, str]) -> dict[str, str]:
        return {name: expand(value, os.environ) for name, value in values.items()}

    if server.command is None:
        url = expand(server.url or "", os.environ)
        return {"type": server.type or "http", "url": url, "headers": filled(server.headers)}
    command, *arguments = (expand(word, os.environ) for word in (server.command, *server.args))
    # The CLI starts a server through the same shell prefix as a command, so it is sandboxed too.
    variables = filled(server.env) | {SERVER_VARIABLES: " ".join(server.env) or " "}
    return {"command": command, "args": arguments, "env": variables}
