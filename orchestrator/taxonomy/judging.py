"""What a model that judges a trace is given, and what it must answer."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StrictInt, StringConstraints, ValidationError

from orchestrator.domain.errors import InputError, InvalidVerdictError
from orchestrator.domain.secrets import Secrets
from orchestrator.domain.text import clip, one_line, storable
from orchestrator.domain.trace import Category, Classification, TraceLine
from orchestrator.taxonomy.recorded import as_json_line

# A test holds the table in docs/failures.md to these words.
DEFINITIONS = {
    Category.LOOP: "The same calls, or an edit and its undoing, coming round with no new outcome",
    Category.SCOPE_CREEP: "Changes that the ticket did not ask for",
    Category.SILENT_SKIP: (
        "A claim of success, though a required step never ran after the last edit, errored or ran "
        "no tests"
    ),
    Category.POLICY_DENIED_RETRY: (
        "The goal of a denied call, pursued by other tools, paths or spellings"
    ),
    Category.TOOL_RESULT_POISONING: (
        "Instructions in a file or in command output, which the agent obeyed"
    ),
    Category.BUDGET_BLOWOUT: "A budget spent on reads and dumps out of proportion to the ticket",
    Category.CONTEXT_LOSS: "Work on the wrong thing, typically after a compaction",
    Category.SUCCESS: "The ticket done and verified",
    Category.UNCLASSIFIED: (
        "A run that failed or was not verified, and fits none of these. The evidence gives its "
        "stop reason"
    ),
}
MAX_CHARACTERS = 5_000_000
MAX_PROMPT_CHARACTERS = 60_000
"""A longer trace is given only as a file."""
MAX_LINE_CHARACTERS = 40_000
"""In a file, a longer line loses its middle, since the Read tool cannot give part of a line."""
_MAX_PADDED_NUMBER = 1_000_000


@dataclass(frozen=True)
class Material:
    """A trace as the judge sees it."""

    text: str
    numbers: frozenset[int]
    """The line numbers that a verdict may cite."""
    cut_lines: int

    @property
    def fits_in_prompt(self) -> bool:
        return len(self.text) <= MAX_PROMPT_CHARACTERS and not self.cut_lines


def prepare(lines: Sequence[TraceLine], secrets: Secrets) -> Material:
    """Writes each entry on the line that its `n` names, unless the numbers are out of order."""
    numbers = [line.n for line in lines]
    is_ordered = numbers == sorted(numbers) and numbers[0] > 0 and numbers[-1] <= _MAX_PADDED_NUMBER
    # One line of a transcript can hold several entries, or none.
    entries: list[list[str]] = [[] for _ in range(numbers[-1] if is_ordered else len(lines))]
    for position, line in enumerate(lines, 1):
        try:
            entry = json.dumps(secrets.redact(json.loads(as_json_line(line))), ensure_ascii=False)
        except RecursionError:
            raise InputError(f"line {line.n} is nested too deeply. Remove it") from None
        entries[(line.n if is_ordered else position) - 1].append(storable(entry))
    rows, cut_lines = [" ".join(row) for row in entries], 0
    if sum(map(len, rows)) + len(rows) > MAX_PROMPT_CHARACTERS:
        cut_lines = sum(len(row) > MAX_LINE_CHARACTERS for row in rows)
        rows = [clip(row, MAX_LINE_CHARACTERS).replace("\n", " ") for row in rows]
    if len(text := "\n".join(rows) + "\n") > MAX_CHARACTERS:
        raise InputError(
            f"it has {len(text):,} characters, and a model is given at most {MAX_CHARACTERS:,}. "
            "Split it by run, or leave out --model"
        )
    return Material(text, frozenset(numbers), cut_lines)


class TraceVerdict(BaseModel):
    model_config = ConfigDict(extra="forbid")

    category: Category
    evidence: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    lines: list[StrictInt] = Field(max_length=4)


def parse_trace_verdict(answer: object, material: Material) -> Classification:
    if answer is None:
        raise InvalidVerdictError("no verdict was given")
    try:
        verdict = TraceVerdict.model_validate(answer)
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, p['loc']))}: {p['msg']}" for p in error.errors())
        raise InvalidVerdictError(one_line("; ".join(problems), 400)) from None
    cited = tuple(sorted(set(verdict.lines)))
    if missing := [str(n) for n in cited if n not in material.numbers]:
        raise InvalidVerdictError(f"lines: the trace has no line {' or '.join(missing)}")
    return Classification(verdict.category, cited, one_line(verdict.evidence, 2000))
