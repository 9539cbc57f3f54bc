"""What the scripted model does for each ticket, and the files that must come of it."""

import re

from support.steps import APPROVE, DONE, FIX, LOOK, bash, write
from support.world import CHECK

KEYS = {"setup": "sleep 0.1", "acceptance": ["sleep 0.1", CHECK]}


def files_of(name):
    return {"src/a.txt": name, "src/answer.txt": "42", "src/b.txt": f"b of {name}"}


def ticket_of(request):
    return re.search(r"[Tt]icket (t\d+):", request.opening)[1]


def next_step(request):
    """The step's number, and the step.

    Like a real model it repeats a call that failed, and believes one that succeeded. So an edit
    that the conversation remembers and the workspace lacks is missing from the branch.
    """
    name = ticket_of(request)
    steps = [LOOK, write("src/a.txt", name), bash(f"sleep 0.2; echo b of {name} > src/b.txt"), FIX]
    steps = [LOOK, APPROVE] if request.role == "reviewer" else [*steps, DONE]
    contents = (message["content"] for message in request.body["messages"])
    blocks = [block for content in contents if isinstance(content, list) for block in content]
    done = sum(block["type"] == "tool_result" and not block.get("is_error") for block in blocks)
    number = min(done, len(steps) - 1)
    return number, steps[number]
