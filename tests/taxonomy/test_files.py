"""Reading trace files, and what `classify` prints."""

import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from orchestrator.bundled import bundled
from orchestrator.domain.errors import InputError
from orchestrator.domain.events import Event
from orchestrator.domain.trace import Category, Classification
from orchestrator.reports.markdown import classified_markdown
from orchestrator.taxonomy.reading import MAX_TRACE_BYTES, read_trace
from orchestrator.taxonomy.recorded import Recording, as_json_line

TRACE = (
    '{"n": 1, "role": "user", "text": "Mend the café\u2028menu"}\n'
    '{"n": 2, "role": "assistant", "tool": "Bash", "input": {"command": "ls"}}\n'
    '{"n": 3, "role": "tool", "tool": "Bash", "output": ""}\n'
    '{"n": 4, "role": "result", "subtype": "success", "cost_usd": 0.0, "num_turns": 2}\n'
)


def read(data):
    Path("t.jsonl").write_bytes(data)
    return read_trace(Path("t.jsonl"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_trace_reads_the_same_however_it_was_saved(encoding):
    lines = read((TRACE + "\n").replace("\n", "\r\n").encode(encoding))
    written = [json.loads(as_json_line(line)) for line in lines]
    assert written == [json.loads(text) for text in TRACE.split("\n")[:-1]]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (TRACE + '{"n": 5, "ro', "t.jsonl, line 5: not valid JSON"),
        (TRACE + "\n[1]", "t.jsonl, line 6: not a JSON object"),
        (TRACE + '{"role": "robot"}', "t.jsonl, line 5: `role` must be"),
        ("[" * 100_000, "line 1: not valid JSON"),
        ('{"type": "summary"}\n{"type": "user"}', "t.jsonl, line 2: not a transcript's entry"),
        ("\n", "holds no conversation"),
    ],
    ids=range(6),
)
def test_a_malformed_line_is_named(text, complaint):
    with pytest.raises(InputError, match=complaint):
        read(text.encode())


def test_an_oversized_file_is_refused():
    with Path("t.jsonl").open("wb") as file:
        file.truncate(MAX_TRACE_BYTES + 1)
    with pytest.raises(InputError, match="256 MiB"):
        read_trace(Path("t.jsonl"))


def test_classify_prints_a_table_and_fixes_and_goes_on_past_a_bad_file(world):
    Path("bad.jsonl").write_text("{")
    folder = bundled("fixtures") / "traces/loop"
    done = world.cli("classify", "bad.jsonl", folder, "--format", "md", code=2)
    table, fixes = done.stdout.split("\n\n## Fixes\n\n")
    header, _, *rows = table.splitlines()
    assert header == "| trace | category | evidence |"
    assert len(rows) == len(list(folder.iterdir()))
    assert all("| loop |" in row and "line " in row for row in rows)
    assert fixes.startswith("**loop.**")
    assert "\n\n" not in fixes
    assert "bad.jsonl, line 1" in done.stderr


@pytest.mark.slow
def test_a_transcript_with_no_conversation_is_passed_over_in_a_folder(world):
    Path("traces").mkdir()
    Path("traces/empty.jsonl").write_text('{"type": "file-history-snapshot"}\n')
    Path("traces/run.jsonl").write_text(TRACE)
    done = world.cli("classify", "traces", "--json")
    assert [result["trace"] for result in json.loads(done.stdout)] == ["traces/run.jsonl"]
    assert "empty.jsonl" in done.stderr
    world.cli("classify", "traces/empty.jsonl", code=2)


def test_evidence_stays_text_in_markdown():
    evidence = "a | b\n# c <img src=x> [d](e) *f* _g_ `h` &amp; trace_01"
    page = classified_markdown([("t", Classification(Category.LOOP, (1,), evidence))])
    html = MarkdownIt().enable("table").render(page)
    assert "<td>a | b # c &lt;img src=x&gt; [d](e) *f* _g_ `h` &amp;amp; trace_01</td>" in html


def test_an_array_or_a_pasted_code_block_reads_like_lines():
    array = "[" + ",\n".join(TRACE.split("\n")[:-1]) + "]"
    assert read(array.encode()) == read(f"```json\n{TRACE}```".encode()) == read(TRACE.encode())


@pytest.mark.parametrize(("resumed", "totals"), [(True, (0.5, 4)), (False, (0.25, 2))])
def test_a_result_counts_the_runs_of_its_own_session_only(resumed, totals):
    started = {"role": "", "model": "", "granted_usd": 1, "session_id": ""}
    ended = "run_ended", {"role": "", "stopped_by": "success", "cost_usd": 0.25, "turns": 2}
    events = [("run_started", started | {"resumed": False}), ended]
    events += [("run_started", started | {"resumed": resumed}), ended]
    (result,) = Recording([Event(n, "t", 1, 0, *event) for n, event in enumerate(events)]).lines
    assert (result.cost_usd, result.num_turns) == totals
