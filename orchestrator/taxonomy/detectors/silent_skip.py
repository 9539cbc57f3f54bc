"""Success is claimed while a required step was left out, errored, or ran no tests."""

import re

from orchestrator.domain.trace import Category, Classification
from orchestrator.taxonomy import text
from orchestrator.taxonomy.story import Story, finding
from orchestrator.taxonomy.verification import admits, gap

_EDIT_ORDER = re.compile(r"\b(?:update|add|bump|document|record|edit|regenerate|note)\b", re.I)


def find(story: Story) -> Classification | None:
    claim = story.closing or story.ending
    if claim is None or story.stopped_short or admits(story):
        return None
    changed = {text.base(path).lower() for call in story.calls for path in call.changed}
    if not changed and not re.search(r"\b(?:pass|fixed|green|done|implemented)", claim.text, re.I):
        return None
    if missing := gap(story):
        lines, what = missing
    elif omitted := _omitted_file(story, changed):
        lines = [story.ticket.n]
        what = f"{text.excerpt(omitted)}, required at line {story.ticket.n}, was never changed"
    else:
        return None
    evidence = f"The work is presented as done at line {claim.n}, but {what}."
    return finding(Category.SILENT_SKIP, [claim.n, *lines], evidence)


def _omitted_file(story: Story, changed: set[str]) -> str:
    """A document that the ticket says to update. Code may rightly be fixed elsewhere."""
    commands = " ".join(call.command for call in story.calls if not call.reads).lower()
    for sentence in text.sentences(story.ticket.words):
        order = _EDIT_ORDER.search(sentence)
        if not order or re.search(r"\b(?:not|if|see|described|never|per)\b|n't", sentence, re.I):
            continue
        rest = sentence[order.end() :]
        for path in text.files(rest) + re.findall(r"\bchangelog\b", rest, re.I):
            stem = text.base(path).lower().partition(".")[0]
            is_document = text.is_prose(path) or path.endswith((".yaml", ".yml", ".example"))
            if is_document and stem not in commands and not any(stem in c for c in changed):
                return path
    return ""
