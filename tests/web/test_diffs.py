import ast
import json
import textwrap
from pathlib import Path

import pytest

from orchestrator.domain.verdict import Finding
from orchestrator.web.diffs import annotated_diff, highlighted
from support.steps import finding


def test_findings_sit_at_their_lines():
    patch = (
        'diff --git "a/gr\\303\\266.py" "b/gr\\303\\266.py"\nindex 1..2 100644\n'
        '--- "a/gr\\303\\266.py"\n+++ "b/gr\\303\\266.py"\n'
        "@@ -7,2 +7,2 @@\n same\n--- a comment\n+++ b/counter\n\\ No newline at end of file\n"
    )
    near, far = (Finding(**finding(file="./grö.py", line=line)) for line in (8, 99))
    (file,) = annotated_diff(patch, [near, far])
    assert (file.path, file.findings) == ("grö.py", [far])
    assert [(line.kind, line.old, line.new, line.findings) for line in file.lines[1:4]] == [
        ("context", 7, 7, []),
        ("removed", 8, None, []),
        ("added", None, 8, [near]),
    ]
    assert ["".join(text for _, text in line.spans) for line in file.lines[1:]] == [
        "same",
        "-- a comment",
        "++ b/counter",
        "\\ No newline at end of file",
    ]


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [("\n", "\r\n", ["a", "b␍"]), ("\r\n", "\n", ["a␍", "b"]), ("\r\n", "\r\n", ["a", "b"])],
)
def test_line_endings_show_where_they_differ(old, new, shown):
    patch = f"diff --git a/a.c b/a.c\n--- a/a.c\n+++ b/a.c\n@@ -1 +1 @@\n-a{old}+b{new}"
    (file,) = annotated_diff(patch, [])
    assert ["".join(text for _, text in line.spans) for line in file.lines[1:]] == shown


@pytest.mark.parametrize("name", ["a.py", "a.js", "a.md", "a.html", "a.rb", "Makefile", "unknown"])
def test_colouring_changes_no_character_whatever_the_language(name):
    sources = [Path(module.__file__).read_text() for module in (textwrap, json)]
    for source in [*sources, "\ufeffa\rb\x0c\n\n\t'open\n", "x" * 100_000]:
        lines = source.split("\n")[:150]
        assert ["".join(text for _, text in line) for line in highlighted(name, lines)] == lines


def test_a_string_of_several_lines_is_one_colour():
    lines = Path(ast.__file__).read_text().split("\n")[:10]
    assert {style for line in highlighted("ast.py", lines) for style, _ in line} == {"string"}
