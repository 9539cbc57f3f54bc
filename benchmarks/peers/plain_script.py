"""What one would write without orchestrator: no queue, guard, checkpoint, ledger or transcript.

    python plain_script.py MODE REPO WORKSPACES CHECK ID...

MODE is `plain`, or `waiting` for a script that differs in one thing: like orchestrator, it lets no
request go out until the CLI has handed over the transcript of the turn before.
"""

import asyncio
import subprocess
import sys
from pathlib import Path

from claude_agent_sdk import ClaudeAgentOptions, HookMatcher, ResultMessage, query

READING = ["Read", "Grep", "Glob"]
WORKING = [*READING, "Edit", "Write", "Bash"]
VERDICT = {
    "type": "object",
    "properties": {"approve": {"type": "boolean"}, "findings": {"type": "array"}},
    "required": ["approve", "findings"],
}


def git(folder, *arguments):
    identity = ["-c", "user.name=Script", "-c", "user.email=script@example.com"]
    command = ["git", "-C", folder, *identity, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


class Transcript:
    """A session store that stores nothing, so that only the wait is timed."""

    def __init__(self):
        self._has_result = asyncio.Event()

    async def append(self, key, entries):
        if any("toolUseResult" in entry for entry in entries):
            self._has_result.set()

    async def load(self, key):
        return None

    async def wait(self, *_):
        await self._has_result.wait()
        self._has_result.clear()
        return {}

    def as_options(self):
        hooks = {"PostToolBatch": [HookMatcher(hooks=[self.wait])]}
        return {"session_store": self, "session_store_flush": "eager", "hooks": hooks}


async def ask(prompt, folder, tools, **options):
    options = ClaudeAgentOptions(
        cwd=folder,
        model="claude-opus-5-5",
        tools=tools,
        allowed_tools=tools,
        permission_mode="dontAsk",
        setting_sources=[],
        **options,
    )
    messages = [message async for message in query(prompt=prompt, options=options)]
    return next(message for message in messages if isinstance(message, ResultMessage))


async def work(mode, repo, folder, check, name):
    git(repo, "clone", ".", folder)
    preset = {"type": "preset", "preset": "claude_code"}
    waiting = Transcript().as_options() if mode == "waiting" else {}
    await ask(f"Ticket {name}: mend the answer.", folder, WORKING, system_prompt=preset, **waiting)
    git(folder, "add", "--all")
    git(folder, "commit", "--message", name)
    subprocess.run(check, shell=True, cwd=folder, check=True)
    review = await ask(
        f"Review this change for ticket {name}:\n{git(folder, 'show')}",
        folder,
        READING,
        output_format={"type": "json_schema", "schema": VERDICT},
    )
    assert review.structured_output["approve"]
    git(folder, "push", "origin", f"HEAD:refs/heads/orchestrator/{name}")


async def main(mode, repo, workspaces, check, *names):
    for name in names:
        await work(mode, repo, Path(workspaces, name), check, name)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
