"""The CLI takes the entries that the worker makes from a tail for its own."""

import asyncio
import json
from dataclasses import replace

import pytest
from claude_agent_sdk import HookMatcher, InMemorySessionStore, UserMessage, query
from claude_agent_sdk import project_key_for_directory as project_of

from orchestrator.agent.transcript_tail import Tail, marks_of, missing_entries
from orchestrator.scripted import Step
from support.steps import DONE, LOOK, bash

FEEDBACK = 'Mind the "linter".\nIt is strict.'
THREE_AT_ONCE = Step(
    think="Three things.",
    say="All at once.",
    tool="Glob",
    input={"pattern": "*.txt"},
    also=[("Glob", {"pattern": "*.py"}), ("Bash", {"command": "echo no; false"})],
)
STEPS = [LOOK, THREE_AT_ONCE, bash("seq 3000")]


def converse(options):
    async def collect():
        return [message async for message in query(prompt="Mend it.", options=options)]

    return asyncio.run(collect())


def blocks(request):
    """The conversation, less what the CLI says by itself."""
    return [
        (message["role"], {name: v for name, v in block.items() if name != "cache_control"})
        for message in request.body["messages"][1:]
        if message["role"] != "system" and isinstance(message["content"], list)
        for block in message["content"]
        if block["type"] != "text" or block["text"] == THREE_AT_ONCE.say
    ]


@pytest.fixture
def session(options, model):
    """Three turns, with feedback on the second. The tail was stored before the fourth request."""
    store, tail, turns = InMemorySessionStore(), Tail(), []

    async def after_turn(event, *_):
        turns.append(event)
        context = {"hookEventName": "PostToolBatch", "additionalContext": FEEDBACK}
        return {"hookSpecificOutput": context} if len(turns) == 2 else {}

    first = options(*STEPS, DONE, session_store=store)
    messages = converse(replace(first, hooks={"PostToolBatch": [HookMatcher(hooks=[after_turn])]}))
    key = {"project_key": project_of(first.cwd), "session_id": messages[-1].session_id}
    transcript, wanted = store.get_entries(key), blocks(model.requests[-1])

    results = [n for n, entry in enumerate(transcript) if "toolUseResult" in entry]
    stored = set(marks_of(transcript[results[0]]["message"]))
    answered = 0
    for message in messages:
        tail.see(message)
        answered += isinstance(message, UserMessage)
        if isinstance(message, UserMessage) and answered in (1, 4, 5):
            if answered == 4:
                tail.tell(FEEDBACK)
            assert tail.is_enough(stored)
            kept = json.loads(json.dumps(tail.end_turn()))

    def resume(entries):
        store = InMemorySessionStore()
        asyncio.run(store.append(key, entries))
        converse(replace(first, session_store=store, resume=key["session_id"]))
        request = model.requests[-1]
        assert blocks(request) == wanted
        assert request.step == len(STEPS)
        assert json.dumps(request.body).count(json.dumps(FEEDBACK)[1:-1]) == 1

    cuts = [transcript[: n + 1] for n in range(results[0], results[-1] + 1)]
    return cuts, transcript, kept, resume


def test_the_model_is_sent_the_turns_that_the_transcript_lacked(session):
    cuts, whole, tail, resume = session
    resume(cuts[0] + missing_entries(cuts[0], tail))

    for cut in cuts:
        assert missing_entries(cut + missing_entries(cut, tail), tail) == []
    assert missing_entries(whole, tail) == []


@pytest.mark.slow
def test_wherever_the_transcript_ends(session):
    cuts, _, tail, resume = session
    for cut in cuts:
        resume(cut + missing_entries(cut, tail))
