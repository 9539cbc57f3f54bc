import pytest

from orchestrator.attempt.runs.changed_tests import describe_test_changes
from orchestrator.workspace.git import Git
from orchestrator.workspace.patches import open_patch
from support.world import commit_files, make_repo

PYTEST = "def test_a():\n    assert a() == 1\n\ndef test_b():\n    assert b() == 2\n"
VITEST = "it('adds up', () => {\n  expect(sum()).toBe(3)\n})\n"


def described(repo, commands=()):
    with open_patch(Git(repo), "HEAD^", "HEAD") as patch:
        return describe_test_changes(patch, commands)


@pytest.mark.parametrize(
    ("path", "before", "after", "expected"),
    [
        ("tests/test_x.py", PYTEST, None, "deleted; tests removed or renamed: test_a, test_b; 2"),
        ("test_x.py", PYTEST, "@pytest.mark.skip\n" + PYTEST, "changed; 1 skip marker(s) added"),
        ("test x.spec.ts", VITEST, VITEST.replace("it(", "it.skip("), "1 skip marker(s) added"),
        ("x.test.js", VITEST, VITEST.replace("  expect", "  // expect"), "changed, 0 added"),
        ("x_test.go", "func TestX() {\n}\n", "func TestX() {\n\tt.Skip()\n}\n", "1 skip marker"),
        ("src/lib.rs", "#[test]\nfn adds() {}\nfn x() {}\n", "fn x() {}\n", "changed"),
        ("conftest.py", None, "import os\n", "test configuration added"),
        *(
            (path, "a\n", "b\n", "test configuration changed")
            for path in (
                *("Makefile", "web/package.json", "pyproject.toml", "setup.cfg", "pom.xml"),
                *(".github/workflows/ci.yml", ".gitlab-ci.yml", "scripts/verify.sh"),
            )
        ),
        ("pytest.py", None, "exit()\n", "in place of the installed pytest"),
        ("unittest/__main__.py", None, "exit()\n", "in place of the installed unittest"),
        ("ward.py", None, "exit()\n", "in place of the installed ward"),
        ("tests/test_new.py", None, PYTEST, None),
        ("src/latest.py", "assert x\n", "pass\n", None),
    ],
)
def test_what_the_reviewer_is_told(tmp_path, path, before, after, expected):
    repo = make_repo(tmp_path / "repo", {"README": ""} | ({path: before} if before else {}))
    if after is None:
        (repo / path).unlink()
    commit_files(repo, {path: after} if after else {})
    lines = described(repo, ["./scripts/verify.sh", "python -m ward"])
    if expected is None:
        assert lines == []
    else:
        (line,) = lines
        assert line.startswith(f"{path}: ")
        assert expected in line


def test_it_is_told_where_only_the_start_was_examined(tmp_path):
    filler = "# a comment\n" * 100_000
    repo = make_repo(tmp_path / "repo", {"a.csv": filler, "test_x.py": PYTEST + filler})
    commit_files(repo, {"a.csv": "one line\n", "test_x.py": "pass\n"})
    finding, only_long = described(repo)
    assert finding.startswith("test_x.py: changed; tests removed or renamed: test_a, test_b")
    assert finding.endswith("; only the first 1 MB of its diff was examined")
    assert only_long == "a.csv: changed; only the first 1 MB of its diff was examined"
