import os
import subprocess
import textwrap
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orchestrator.domain.errors import InputError
from orchestrator.intake.drafts import parse_draft
from orchestrator.intake.front_matter import KEYS
from orchestrator.intake.sources import read_drafts

CLEAN = "---\nacceptance: make test\nmax_turns: 12\nmax_usd: 0.75\n---\n# Café\n\nFix it.\n"


def parse(text):
    return parse_draft(text, source="t.md", default_id="t")


def with_keys(keys):
    return parse(f"---\n{keys}\n---\n# Title\n")


def commands_in(block):
    return parse(f"# Title\n## Acceptance\n```sh\n{block}\n```\n").acceptance


def write(folder, *names):
    for name in names:
        (folder / name).write_text(CLEAN, encoding="utf-8")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "\n \n" + CLEAN + "\n\n",
        CLEAN.replace("\n", "  \n"),
        CLEAN.replace(": ", ":\t"),
        CLEAN.replace(": ", ":"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("# Café", "\x1b[32m# Café\x1b[0m"),
        CLEAN.replace("max_turns", "Max-Turns").replace("max_usd", "maxUSD"),
        CLEAN.replace("0.75", "$0.75").replace("make", "$ make"),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace("max_turns", "id: other\nrepo: ../shop\nmax_turns"),
        CLEAN.replace("acceptance", "# A comment\nacceptance"),
        *(CLEAN.replace("---", rule) for rule in ("\u2014", "\u2014-", "\u2013", "--")),
        CLEAN.replace("make test", "\u201cmake test\u201d"),
        CLEAN.replace("make test", "[\u2018make test\u2019]"),
        "\u200b" + CLEAN,
        textwrap.indent(CLEAN, "    "),
    ],
)
def test_a_ticket_saved_another_way_has_the_same_fingerprint(text):
    assert parse(text).fingerprint == parse(CLEAN).fingerprint


@pytest.mark.parametrize(("old", "new"), [("12", "13"), ("Fix", "Keep"), ("test", "lint")])
def test_other_content_has_another_fingerprint(old, new):
    assert parse(CLEAN.replace(old, new)).fingerprint != parse(CLEAN).fingerprint


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("id: 007", "007"),
        ("id: 1.10", "1.10"),
        ("id: cafe\u0301 menu", "café menu"),
        ("base: no", "no"),
        ("base:", None),
        ("repo: git@example.com:a/b.git", "git@example.com:a/b.git"),
        ("title: 2024-01-02", "2024-01-02"),
        ("title: [Cart] Bug: see #12 # a comment", "[Cart] Bug: see #12"),
        ("title: >\n  Two\n  lines", "Two lines"),
        ("acceptance: true", ("true",)),
        ("acceptance: [$ a, b]", ("a", "b")),
        ("acceptance: |\n  a\n  b", ("a", "b")),
        ("acceptance: []", ()),
        ("setup:\n\t- a\n\t- b", ("a", "b")),
        ("depends_on: 007, 1.10, no, 007", ("007", "1.10", "no")),
        ("depends_on: [007]", ("007",)),
        (r"writable: ./src/, src\sub, lib/{a,b}.py", ("src", "src/sub", "lib/{a,b}.py")),
        ("writable: [src, .]", ()),
        ("max_usd: 0.75 USD", 0.75),
        ("max_usd: 0,75", 0.75),
        ("max_ticket_usd: $1,000.50", 1000.5),
        ("max_turns: 012", 12),
        ("priority: -3", -3),
    ],
)
def test_a_key_means_what_its_author_meant(line, expected):
    assert getattr(with_keys(line), line.partition(":")[0]) == expected


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("max_turn: 3", "line 2: unknown key 'max_turn'. Did you mean 'max_turns'?"),
        ("max_uds: 1", "unknown key 'max_uds'. Did you mean 'max_usd'\\? The keys are id, "),
        ("max_usd: 1\nMax-USD: 2", "line 3: the key max_usd is given twice"),
        ("max_turns 3\nwritable: src", "not valid YAML"),
        ("max_turns = 3", "line 2: .*not valid YAML"),
        *[(f"max_usd: {bad}", "above 0") for bad in ("0", "-1", ".inf", "nan", "1e999", "€5")],
        ("max_usd: 1,000", "ambiguous"),
        *[(f"max_turns: {bad}", "whole number") for bad in ("0", "1.5", "true", 2**31)],
        (f"priority: {-(2**31) - 1}", "whole number"),
        *[(f"id: {bad}", "looks like a path") for bad in (".", "..", "../x", r"a\b")],
        (r'id: "a\eb"', "control character"),
        (f"id: {'x' * 201}", "longer than 200"),
        (r'title: "\ud800"', "not a character"),
        (r'title: "\UFFFFFFFF"', "not a character"),
        *[(f"writable: {bad}", "absolute") for bad in ("/etc", "~/x", r"C:\src")],
        ("writable: src/../..", "leaves the repository"),
        ("base: --force", "option"),
        ("model: -x", "option"),
        ("base: [a, b]", "not a list"),
        ("acceptance: ! grep -q TODO x", "quotes"),
        ("acceptance: [ -f x ]", "Quote the whole command"),
        ("acceptance: echo 'open", "never ends"),
        ("setup: &a [x, x]\nacceptance: [*a, *a]", "aliases"),
        pytest.param("setup: " + "[" * 100_000, "nested", id="deep"),
    ],
)
def test_a_bad_key_is_refused_with_the_file_and_the_cause(keys, cause):
    with pytest.raises(InputError, match=rf"^t\.md: .*{cause}"):
        with_keys(keys)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("---\nmax_turns: 3\n---\n", "empty"),
        ("---\nmax_turns: 3\n# Title\n", "never closed"),
        ("max_turns: 3\n---\n# Title\n", "never opened"),
        ("+++\nmax_turns = 3\n+++\n# Title\n", "TOML"),
        ("<!-- A\ntemplate -->\n" + CLEAN, "must come first"),
        ("# Title\n\n" + CLEAN, "must come first"),
        (f"```markdown\n{CLEAN}```", "must come first"),
        ("a\0b", "binary"),
        pytest.param("x" * (256 * 1024 + 1), "256 KiB", id="large"),
    ],
)
def test_text_that_is_no_ticket_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse(text)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Intro\n\n## Fix `total` *now*", "Fix total now"),
        ("Fix it\nsoon\n\n## Acceptance\n`make`", "Fix it"),
        ("Fix it\n---\nText", "Fix it"),
        ("---\n\nFix it\n---\nText", "Fix it"),
        ("---\n# Fix it\n\nNote: soon\n\n---\nText", "Fix it"),
        ("---\nFix it", "Fix it"),
        ("---\n---\nFix it", "Fix it"),
        ("```\n# a comment\n```\n# Fix it", "Fix it"),
        ("x" * 300, "x" * 199 + "…"),
    ],
)
def test_the_title_is_the_first_heading_or_else_the_first_line(text, title):
    assert parse(text).title == title


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("## Acceptance\nSee `total`.\n```\nmake\n```", ("make",)),
        ("## Acceptance\n### Unit\n~~~\nmake\n~~~", ("make",)),
        ("## Acceptance\n\n    make", ("make",)),
        ("## Acceptance\n```json\ntrue\n```\n```console\n$ make\n```", ("make",)),
        ("## Acceptance\n```text\nmake test\n```", ("make test",)),
        ("## Acceptance\n```gherkin\nWhen I pay\n```", None),
        ('## Acceptance\n```\n{"paid": true}\n```', None),
        ("## Acceptance\n\n    The total is right", None),
        ("## Acceptance\nIt works.\n## Notes\n`other`", None),
        ("**Acceptance.** It works.\n\n**Notes.** `other`", None),
        ("## Acceptance of coupons\n`other`", None),
        ("## Acceptance\n```\n# to do\n```", None),
        ("<!--\n## Acceptance\n`other`\n-->", None),
    ],
)
def test_acceptance_comes_from_its_own_section(body, expected):
    assert parse(f"# Title\n\n{body}\n").acceptance == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("ACCEPTANCE CRITERIA:\n---\n- `$ make` passes, as does `other`", ["make"]),
        ("See `total`. **Acceptance.** `make` passes.", ["make"]),
        ("**Acceptance**:\n- **Tests:** `make`", ["make"]),
        ("Acceptance: `./check.sh`", ["./check.sh"]),
        ("**Acceptance** `grep -q 42 answer.txt`.", ["grep -q 42 answer.txt"]),
        ("## Acceptance\n`make`\n## Notes\n```\nother\n```", ["make"]),
        ("## Acceptance\n- [ ] `src/a.py` holds it\n- [x] `pytest -q`", ["pytest -q"]),
        ("## Acceptance\n`go vet ./...` and `npm run lint` pass", ["go vet ./...", "npm run lint"]),
        ("## Acceptance\nRun `bin/smoke --fast` first.", ["bin/smoke --fast"]),
        ("## Acceptance\n`cd web && yarn test` passes without errors", ["cd web && yarn test"]),
        *(
            (f"## Acceptance criteria\n- {bullet}", [])
            for bullet in (
                *("The endpoint returns `true`", "`true`", "`src/calc.py`", "`test_total` passes"),
                *("`tests/test_a.py` passes", "`total = 3`", "`save(cart)` succeeds", "`exit 0`"),
                *("`GET /orders` succeeds", "`npm start` serves the page", "It uses `pytest`"),
                *(
                    "`make check` fails on a typo",
                    "Do not run `make test`",
                    "`pytest <file>` passes",
                ),
                *("It prints `no orders found`", "`shop import bad.csv` exits with 2", "`it's ok`"),
            )
        ),
    ],
)
def test_a_span_is_a_command_only_when_it_plainly_is_one(body, expected):
    draft = parse(f"# Title\n\n{body}\n")
    assert (draft.acceptance, list(draft.also_checked)) == (None, expected)


def test_a_ticket_that_a_release_misread_keeps_its_fingerprint():
    draft = parse("# Title\n## Acceptance criteria\n- It returns `true`")
    assert draft.fingerprint == "49df2ef256aae04ea1607f49f8761951d12a0713343eaaceac166eee929db18f"


def test_front_matter_wins_over_the_body():
    assert parse(CLEAN + "## Acceptance\n`other`").acceptance == ("make test",)


@pytest.mark.parametrize(
    "command",
    [
        "pytest \\\n  -q",
        "a &&\n  b |\n  c",
        "python - <<'PY'\n# it's kept\n\nprint(1)\nPY",
        'for f in a b; do\n  if test "$f"; then echo done; fi\ndone',
        "case $x in\n  a) b ;;\nesac",
        "python -c 'import a\nprint(a)'",
        'test "$(echo "a b")" = ${x#y} # it\'s so',
        "test $((1 << 2)) = 4",
        "grep if <<< for 2>&1",
        "(cd web && npm test)",
        "CI=1 NOW=$(date) pytest",
    ],
)
def test_a_command_ends_where_the_shell_would_end_it(command):
    assert commands_in(f"# First\n{command}\n\nlast") == (command, "last")


def test_a_pasted_terminal_session_gives_its_commands_without_their_output():
    assert commands_in("$ pytest \\\n> -q\nit's 3 passed\n$ ruff") == ("pytest \\\n-q", "ruff")


@pytest.mark.parametrize(
    "change",
    [
        "cd web",
        "export A=1",
        "source env",
        ". env",
        "A=$(date)",
        "f() {\n a\n}",
        "function f {\n a\n}",
        "serve &",
    ],
)
def test_a_block_that_changes_the_shell_stays_together(change):
    assert commands_in(f"first\n{change}\nlast") == (f"first\n{change}\nlast",)


@pytest.mark.parametrize(
    ("line", "status"), [("false && true", 1), ("! true", 1), ("false", 1), ("true && true", 0)]
)
def test_a_block_that_stays_together_fails_if_any_line_does(line, status):
    (script,) = commands_in(f"cd .\n{line}\ntrue")
    assert subprocess.run(["bash", "-e", "-c", script], check=False).returncode == status


def test_a_background_jobs_id_is_no_negation():
    block = "serve &\nkill $!\ntrue"
    assert commands_in(block) == (block,)


def test_a_folder_gives_its_tickets_in_order_and_once_each(tmp_path):
    (tmp_path / "sub.md").mkdir()
    write(
        tmp_path, "b é.MD", "007.markdown", "README.md", ".a.md", "a.md~", "~$a.md", "sub.md/c.md"
    )
    drafts = read_drafts([tmp_path, tmp_path / "sub.md" / ".." / "007.markdown"])
    assert [draft.id for draft in drafts] == ["007", "b é"]
    assert drafts[0].folder == tmp_path.resolve()


def test_an_id_can_be_overridden_for_exactly_one_ticket(tmp_path):
    write(tmp_path, "a.md", "b.md")
    assert read_drafts([tmp_path / "a.md"], "other")[0].id == "other"
    with pytest.raises(InputError, match="exactly one ticket, but 2"):
        read_drafts([tmp_path], "other")


def test_the_problems_of_all_files_are_reported_together(tmp_path):
    write(tmp_path, "a.markdown", "a.md")
    (tmp_path / "empty").mkdir()
    os.mkfifo(tmp_path / "fifo.md")
    with (tmp_path / "huge.md").open("wb") as file:
        file.truncate(2**32)
    with pytest.raises(InputError) as caught:
        read_drafts([tmp_path / "empty", tmp_path, tmp_path / "lost.md"])
    expected = {
        "empty": "no tickets",
        "a.md": "a.markdown",
        "fifo.md": "not a regular file",
        "huge.md": "256 KiB",
        "lost.md": "no such file",
    }
    for line, (name, cause) in zip(str(caught.value).split("\n"), expected.items(), strict=True):
        assert line.startswith(f"{tmp_path / name}: ")
        assert cause in line


def test_the_bundled_tickets_each_name_their_test():
    drafts = read_drafts([Path(__file__).parents[2] / "tickets"])
    assert [draft.acceptance for draft in drafts] == [
        (f"python3 -m unittest tests.test_{name}",) for name in ("pricing", "cart", "inventory")
    ]
    assert (drafts[0].max_turns, drafts[0].max_usd, drafts[0].writable) == (12, 0.75, ("src",))


FRAGMENTS = [*"\n\t []{}()'\"`\\#*&!|>-:,$?%1", "\n---\n", "<<", "if ", "**", *KEYS]
NOISE = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=20).map("".join)
SHAPES = ["@", "---\n@\n---\nx", "# Acceptance\n```\n@", *(f"---\n{k}: @\n---\nx" for k in KEYS)]


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(st.sampled_from(SHAPES), NOISE)
def test_any_text_gives_a_draft_or_an_input_error(shape, noise):
    with suppress(InputError):
        draft = parse(shape.replace("@", noise))
        assert 0 < len(draft.title) <= 200
        assert len(draft.fingerprint) == 64


def test_front_matter_that_the_body_shows_as_an_example_is_only_text():
    assert parse(f"# Title\n\n```markdown\n{CLEAN}```").max_turns is None


@pytest.mark.parametrize(
    "word", ["\u201ca b\u201d", "\u2018a\u2019", "--only=\u201ca\u201d", "\u2013q", "\u2014quiet"]
)
def test_a_command_that_an_editor_typeset_is_refused(word):
    with pytest.raises(InputError, match="acceptance has a curly quote or a long dash"):
        commands_in(f"pytest {word}")
    with pytest.raises(InputError, match="setup has a curly quote or a long dash"):
        with_keys(f"setup:\n- pip install {word}")


@pytest.mark.parametrize(
    "command",
    [
        "grep '\u201ca\u201d \u2013q' menu.txt",
        "echo it\u2019s done \u2014 good # \u201ca\u201d",
        "grep -f - menu.txt <<END\n\u201ca\u201d\nEND",
    ],
)
def test_typeset_text_that_is_only_data_is_kept(command):
    assert commands_in(command) == (command,)


def test_a_label_under_a_heading_and_a_rule_is_no_front_matter():
    assert parse("# Title\n\n---\nacceptance: `make`\n").also_checked == ("make",)
