"""A CLI that is started ahead of its run, since most of its start needs no prompt."""

import asyncio
import uuid
from collections import deque
from collections.abc import Coroutine
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from claude_agent_sdk import ClaudeAgentOptions, InMemorySessionStore, Transport

# The SDK has no public way to start the process without also opening the conversation.
from claude_agent_sdk._internal.transport.subprocess_cli import SubprocessCLITransport

from orchestrator.agent.brief import AgentSetup, Launch
from orchestrator.agent.options import build_options
from orchestrator.domain.caps import Caps


class WaitingCli:
    """It is sent nothing until a run takes it, so it asks for nothing and stores nothing."""

    def __init__(self, setup: AgentSetup, launch: Launch, caps: Caps) -> None:
        options = build_options(
            setup, launch, caps, InMemorySessionStore()
        )  # the run brings its own
        self.session_id = str(uuid.uuid4())
        self.stderr: deque[str] = deque(maxlen=10)
        self._transport = self._transport_for(options)
        self._started_with = self._fixed_at_start(options)
        # The process belongs to this loop, which stands still until the run.
        self._loop = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._is_closed = False
        try:
            self._loop.run(self._transport.connect())
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(self, conversation: Coroutine[Any, Any, None]) -> None:
        """In place of `asyncio.run`. The CLI ends with it."""
        with self:
            self._loop.run(conversation)

    async def transport_if_fit(self, options: ClaudeAgentOptions) -> Transport | None:
        """None if it has died, or is not what these options would start now."""
        for _ in range(10):  # the news of its death takes a few rounds of the loop
            await asyncio.sleep(0)
        process = self._transport._process
        is_alive = process is not None and process.returncode is None
        if is_alive and self._fixed_at_start(options) == self._started_with:
            return self._transport
        await self._transport.close()
        return None

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            with self._loop:
                self._loop.run(self._transport.close())

    def _transport_for(self, options: ClaudeAgentOptions) -> SubprocessCLITransport:
        """With what `resume_or_fresh` and the SDK's client would add to the options."""
        whole = replace(options, session_id=self.session_id, stderr=self.stderr.append)
        return SubprocessCLITransport("", replace(whole, permission_prompt_tool_name="stdio"))

    def _fixed_at_start(self, options: ClaudeAgentOptions) -> object:
        """A folder that was made anew under the same path is not the one that the CLI is in."""
        files = [Path(path).read_bytes() for path in (options.cli_path, options.settings) if path]
        folder = Path(options.cwd or ".")
        command = self._transport_for(options)._build_command()
        is_repository = (folder / ".git").exists()  # the CLI tells the model what it found at first
        return command, dict(options.env), files, folder, folder.stat().st_ino, is_repository
