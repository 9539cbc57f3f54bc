"""Which files of a change are put back for the base's own tests, and which run without the code."""

import time

import pytest

from orchestrator.attempt.evidence.split_change import SplitChange
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.process_scope import ProcessScope
from support.world import commit_files, git, make_repo

RUST = "fn two() -> u8 {{ {code} }}\n\n#[cfg(test)]\nmod tests {{\n    const A: u8 = {test};\n}}\n"


@pytest.fixture
def split(tmp_path):
    def split(before, after, commands=()):
        repo = make_repo(tmp_path / "repo", {"README": ""} | before)
        start, commit = git(repo, "rev-parse", "HEAD"), commit_files(repo, after)
        clone = Clone(tmp_path / "clone", str(repo), scope)
        clone.create()
        change = SplitChange(clone, start, commit, commands)
        change.read = lambda tree, path: clone.files_of(tree).text(path)
        return change

    with ProcessScope(tmp_path, time.time() + 100) as scope:
        yield split


def test_tests_and_their_settings_are_told_from_code(split):
    tests = {
        *(
            "tests/data.csv",
            "pkg/test_a.py",
            "conftest.py",
            "a_test.go",
            "src/a.spec.ts",
            "test.js",
        ),
        *("src/__snapshots__/a.snap", "Shop.Tests/A.cs", "src/test/java/A.java", "spec/a_spec.rb"),
        *("pytest.ini", "vitest.config.mts", ".mocharc.json", "pytest.py", "unittest/__main__.py"),
        *("Makefile", "web/package.json", "pyproject.toml", "pom.xml", "scripts/verify.sh"),
        *("tools/check_output.py", "gate"),
    }
    code = {
        "src/latest.py",
        "contest/a.py",
        "statistics.py",
        "answer.txt",
        "cli.py",
        "ApiSpec.java",
    }
    commands = ["python tools/check_output.py", "./gate", "grep 42 answer.txt", "python cli.py"]
    assert split({}, dict.fromkeys(tests | code, "a"), commands).test_files == tests


@pytest.mark.parametrize(
    ("command", "needs"),
    [
        ("pytest tests/test_new.py -q", True),
        ("python -m unittest tests.test_new", True),
        ("pytest tests/fresh", True),
        ("pytest tests/test_old.py::test_added", True),
        ("pytest tests/test_old.py::Old::test_added", True),
        ("pytest -k test_added", True),
        ("npm run test:new", True),
        ("python -m pytest", False),
        ("npm test", False),
        ("npm run test", False),
        ("pytest tests", False),
        ("pytest tests/test_old.py::test_kept", False),
        ("python -m unittest tests.test_old", False),
    ],
)
def test_a_command_that_names_a_new_test_cannot_run_on_the_bases(split, command, needs):
    old = {"tests/test_old.py": "class Old: test_kept", "package.json": '"test"'}
    new = {
        "tests/test_old.py": "import pytest; class Old: test_kept, test_added, 'tests.test_old'",
        "package.json": '"test", "test:new"',
    }
    new |= dict.fromkeys(
        ["tests/test_new.py", "tests/fresh/test_b.py", "test.js", "pytest.py"], "a"
    )
    assert split(old, new, [command]).without_new_tests(command) == ("" if needs else command)


def test_a_command_that_names_old_tests_too_keeps_those(split):
    command = "pytest tests/test_a.py tests/test_old.py -q"
    change = split({"tests/test_old.py": ""}, {"tests/test_a.py": "", "test/data": ""}, [command])
    assert change.without_new_tests(command) == "pytest tests/test_old.py -q"
    assert change.without_new_tests("make test") == "make test"


def test_what_serves_the_tests_is_told_by_its_use(split):
    before = {
        "Makefile": "test:\n\tscripts/unit.sh\ninstall:\n\tcp bin/tool.sh /usr/bin\n",
        **dict.fromkeys(["scripts/unit.sh", "scripts/other.sh", "bin/tool.sh", "shop.py"], ""),
        "must/must.go": 'import (\n\t"testing"\n)\n',
        "old.py": 'A = "pytest" in sys.modules',
    }
    after = dict.fromkeys(before.keys() - {"Makefile"}, "changed")
    after |= dict.fromkeys(["shop.py", "old.py"], 'B = "pytest" in sys.modules')
    after |= dict.fromkeys(["examples/order.json", "src/main/java/com/example/Shop.java"], "")
    expected = {"scripts/unit.sh", "must/must.go", "shop.py", "examples/order.json"}
    assert split(before, after).test_files == expected


def test_tests_inside_rust_files_change_sides(split):
    before, after = RUST.format(code=1, test=1), RUST.format(code=2, test=2)
    change = split({"src/lib.rs": before}, {"src/lib.rs": after, "src/new.rs": after})

    def words(tree, path="src/lib.rs"):
        return change.read(tree, path).split()

    assert words(change.with_base_tests()) == RUST.format(code=2, test=1).split()
    assert words(change.without_code()) == RUST.format(code=1, test=2).split()
    assert "mod" not in words(change.with_base_tests(), "src/new.rs")
