import json
from pathlib import Path

import pytest

from orchestrator.domain.errors import InputError
from orchestrator.intake.notes import Notes
from orchestrator.intake.rows import MAX_EXPORT_BYTES, MAX_ROWS
from orchestrator.intake.sources import read_drafts

TABLE = "Key,Title,Status,Notes\nA-1,Café,To Do,Mend it\nA-2,Old,Done,\n"


@pytest.fixture
def read(tmp_path):
    def read(name, content, encoding="utf-8"):
        text = content if isinstance(content, str) else json.dumps(content)
        (file := Path(tmp_path, name)).write_text(text, encoding=encoding)
        notes = Notes()
        drafts = read_drafts([file], split=name.endswith(".md"), notes=notes)
        return [d for d in drafts if d.status == "open"], "\n".join(notes.sentences())

    return read


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("a.csv", "sep=;\n" + TABLE.replace(",", ";"), "cp1252"),
        ("a.txt", TABLE.replace(",", "\t"), "utf-16"),
        ("a.CSV", TABLE.replace(",", " | ").replace("Key", "KEY"), "utf-8-sig"),
        ("a.csv", "Summary,,,\nExported,today\n\n" + TABLE.replace("\n", "\n,,,\n"), "utf-8"),
        ("a.csv", f"```csv\n{TABLE}{TABLE},Total,,\n```", "utf-8"),
        ("a.csv", "notes,STATUS,Issue key,summary\nMend it,open,A-1,Café\n", "utf-8"),
    ],
)
def test_a_table_gives_its_open_rows_however_it_was_saved(read, name, text, encoding):
    drafts, _ = read(name, text, encoding)
    assert {(d.id, d.title) for d in drafts} == {("A-1", "Café")}
    assert drafts[0].body.endswith("Mend it")


ADF = {"type": "doc", "content": [{"type": "paragraph", "content": [{"text": "Text"}]}]}
LIVE = {
    "fields": {"summary": "Old", "status": {"name": "Live", "statusCategory": {"name": "Done"}}}
}
FORMS = {
    "linear.csv": (
        "ID,Title,Description,Status,Priority,Canceled\n"
        "ENG-1,Mend,Text,Todo,Urgent,\nENG-2,Old,,Parked,No priority,2030-01-05\n",
        ("ENG-1", 2),
    ),
    "gitlab.csv": (
        "Title,Description,Issue ID,URL,State\nMend,Text,4,u,Open\nOld,,5,u,Closed\n",
        ("4", 0),
    ),
    "asana.csv": (
        "Task ID,Completed At,Name,Section/Column,Notes\n9,,Mend,To do,Text\n"
        "8,2030-01-05,Old,To do,",
        ("9", 0),
    ),
    "own.csv": ("Task;Prio;Done?;Details\nMend;1;;Text\nOld;2;x;\n", ("mend", 1)),
    "gh.json": (
        [
            {"id": "I_x", "number": 4, "title": "Mend", "body": "Text<!-- no -->", "state": "OPEN"},
            {"number": 5, "title": "Old", "state": "closed"},
            {"number": 6, "title": "A pull", "state": "open", "pull_request": {"url": "u"}},
        ],
        ("4", 0),
    ),
    "jira.json": (
        {
            "issues": [
                {"id": "1", "key": "A-1", "fields": {"summary": "Mend", "description": ADF}},
                LIVE,
            ]
        },
        ("A-1", 0),
    ),
    "linear.json": (
        {
            "data": {
                "issues": {
                    "nodes": [
                        {"identifier": "E-1", "title": "Mend", "description": "Text", "priority": 0}
                    ]
                }
            }
        },
        ("E-1", 0),
    ),
    "tagged.json": (
        {
            "master": {"tasks": [{"id": 1, "title": "Old", "status": "done"}], "metadata": {}},
            "v2": {"tasks": [{"id": 1, "title": "Mend", "description": "Text", "priority": "low"}]},
        },
        ("v2-1", -1),
    ),
    "beads.jsonl": (
        '{"id": "b-1", "title": "Mend", "description": "Text", "priority": 0, '
        '"issue_type": "bug"}\n'
        '{"id": "b-2", "title": "Old", "status": "tombstone"}\n',
        ("b-1", 2),
    ),
    "trello.json": (
        {
            "name": "Board",
            "lists": [{"id": "a", "name": "To Do"}, {"id": "b", "name": "Done"}],
            "cards": [
                {"id": "f0", "idShort": 3, "name": "Mend", "desc": "Text", "idList": "a"},
                {"id": "f1", "idShort": 4, "name": "Old", "idList": "b"},
                {"id": "f2", "idShort": 5, "name": "Archived", "idList": "a", "closed": True},
            ],
        },
        ("3", 0),
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_each_tools_export_gives_its_open_row(read, name):
    content, expected = FORMS[name]
    (draft,), _ = read(name, content)
    assert (draft.title, draft.body, (draft.id, draft.priority)) == ("Mend", "Text", expected)


def test_subtasks_and_details_are_part_of_the_text(read):
    subtasks = [{"title": "A", "status": "done"}, {"title": "B", "description": "More"}]
    task = {"title": "Mend", "description": "Text", "details": "How", "subtasks": subtasks}
    (draft,), _ = read("a.json", {"tasks": [task]})
    assert draft.body == "Text\n\n## details\n\nHow\n\n## subtasks\n\n- A (done)\n- B\n  More"


def test_a_checklist_gives_its_open_items_with_what_is_under_them(read):
    drafts, said = read(
        "TODO.md",
        "# Shop\nProse.\n\n- [ ] Mend **it**\n  - [ ] A part\n- [x] Old\n  - [ ] Left over\n"
        "- [ ] ~~Dropped~~\n-[] Tight\n- [link](x)\n\n```\n- [ ] An example\n```\n"
        "## Later\n1. [ ] Last\n",
    )
    assert [d.title for d in drafts] == ["Mend it", "Left over", "Tight", "Last"]
    assert drafts[0].body.startswith("Mend **it**\n- [ ] A part\n")
    assert drafts[-1].body.endswith("TODO.md, under: Shop > Later")
    assert "3 line(s) outside the items" in said


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "Foo,Kind,Bar\n1,Task,2\n", "The columns are: Foo, Kind, Bar. Name one"),
        ("a.csv", 'Title,Notes\nA,b\nB,"open\nC,d\n', "line 3 is not valid CSV"),
        ("a.csv", "Title,Notes\nA,b, and c\n", "line 2 has more cells"),
        ("a.csv", " \n", "empty"),
        ("a.json", '[{"number": 1, "url": "u"}]', "The keys are: number, url"),
        ("a.json", '[{"title": "A"},\n]', "line [12], column .* not valid JSON"),
        ("a.json", '[{"title": "A"}, 3]', "item 2 is not an object"),
        ("a.md", "# Prose\n- A bullet\n", "no checklist"),
        ("a.xlsx", "PK\x03\x04", "Save it as CSV"),
        pytest.param("a.json", "[" * 200_000, "nested too deeply", id="deep"),
        pytest.param("a.csv", "Title,Body\nA," + "xy " * 100_000, "line 2: .*256 KiB", id="row"),
        pytest.param("a.csv", "Title\n" + "A\n" * (MAX_ROWS + 1), "50,000 rows", id="rows"),
        pytest.param("a.md", "- [ ] A\n" * (MAX_ROWS + 1), "50,000 rows", id="items"),
    ],
)
def test_a_bad_export_is_refused_with_the_file_and_the_cause(read, name, text, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read(name, text)


def test_an_export_above_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "a.csv").open("wb") as file:
        file.truncate(MAX_EXPORT_BYTES + 1)
    with pytest.raises(InputError, match="64 MiB"):
        read_drafts([tmp_path / "a.csv"])
