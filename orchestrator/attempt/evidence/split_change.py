"""Splits a change into its code and its tests, so that each can be run without the other.

Most files are told apart by path. That guess only chooses what is run, and the runs decide.
"""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from orchestrator.workspace.clone import Clone
from orchestrator.workspace.merging import with_entries, with_paths

_TEST_NAME = re.compile(
    r"(^|/)(test[_-][^/]*|(run[_-]?)?tests?\.\w+|conftest\.py)$"
    r"|[._-](tests?|test-d|spec|unittest)\.\w+$|\.(snap|bats|feature|golden)$"
    r"|[a-z0-9]Tests?\.(java|kt|scala|cs|swift|php)$"
)
_TEST_FOLDER = re.compile(
    r"(^|/)(([\w.]+[._-])?tests?|specs?|e2e|test[_-]?data|fixtures|golden|testsuite"
    r"|test[_-]?(utils?|helpers?|support)|__(tests|snapshots|mocks|fixtures)__)/"
    r"|^(t|examples?|samples?)/",
    re.IGNORECASE,
)
_RUNNER_SETTINGS = re.compile(
    r"(^|/)(\.?(pytest|tox|nextest)\.(ini|toml)|(noxfile|sitecustomize|usercustomize)\.py"
    r"|(jest|vitest|playwright|cypress|karma|ava)[.-](conf|config|setup|workspace)[.\w]+"
    r"|setupTests\.\w+|\.(mocharc|nycrc|c8rc|taprc|coveragerc|rspec)[.\w]*|phpunit\.xml[.\w]*"
    r"|(check|verify|validate|acceptance|ci)[\w-]*\.sh|[^/]*\.pth|(node_modules|\.venv)/.*)$"
    # Python looks in the current folder first, so a module there can take a runner's place.
    r"|^(src/)?(_?pytest|pluggy|unittest|doctest|nose2|tox|nox)(\.py$|/)"
)
_BUILD_FILE = re.compile(
    r"(^|/)((GNU)?[Mm]akefile|[Jj]ustfile|Taskfile\.\w+|Rakefile|CMakeLists\.txt|meson\.build"
    r"|pyproject\.toml|setup\.(cfg|py)|(package|composer|deno)\.json|tsconfig[.\w]*\.json|\.npmrc"
    r"|(vite|babel)\.config\.\w+|Cargo\.toml|\.cargo/config(\.toml)?|pom\.xml|\.mvn/maven\.config"
    r"|mix\.exs|build\.sbt|[^/]*\.(mk|gradle|gradle\.kts|csproj))$"
)
_HELPER_SCRIPT = re.compile(r"(scripts?|ci|tools|hack)/.*\.sh$")
_GO_HELPER = re.compile(r'^(import)?\s*"testing"$', re.MULTILINE)
# Git reads this pattern too, so it keeps to POSIX.
_UNDER_TEST = (
    r"""["'](pytest|unittest)["'] (not )?in sys|PYTEST_(CURRENT_TEST|VERSION)|JEST_WORKER_ID"""
    r"|env\.VITEST|NODE_TEST_CONTEXT|testing\.Testing|cfg!\(test\)"
)
_LOCK_FILE = re.compile(r"[.-]lock(b|\.\w+)?$")
_CHECKING_SCRIPT = re.compile(r"(\b|_)(check|verify|validate|acceptance|ci)(\b|_)")
_WHOLE_SHELL_SCRIPT = re.compile(r"\s*(?:(?:ba|z)?sh\s+(?:-\w+\s+)*|(?=\./))(?:\./)?([\w./-]+)\s*")
_WORD = re.compile(r"[\w./-]+")
# What a command may choose by name: one test, a script of package.json, or a target of make.
_CHOSEN = re.compile(
    r"""(?:::|\.(?=test)|\s(?:-[ktg]|-run|--grep|--filter)[ =]["']?|\b(?:run|make) )(\w[\w:-]*)"""
)
_RUST_TESTS = re.compile(
    rb"^#\[cfg\((?:all\()?test\b[^\]]*\]\s*(?:#\[[^\n]*\s*)*(?:pub\S* )?mod \w+"
    rb"(?:;|\s*\{.*?^\}(?=\s*\Z|\s*^[#/a-z]))",
    re.MULTILINE | re.DOTALL,
)


class SplitChange:
    """The change from `start` to `commit`, as the check's `commands` see it."""

    def __init__(self, clone: Clone, start: str, commit: str, commands: Sequence[str]) -> None:
        self._clone, self._commands = clone, commands
        self._before, self._after = clone.files_of(start), clone.files_of(commit)
        changed = set(clone.changed_paths(start, commit))
        self._new = changed - self._before.entries.keys()
        self._settings = set(filter(_RUNNER_SETTINGS.search, changed))
        self._settings |= set(filter(self._is_script_of_the_build, changed - self._new))
        self._tests = {path for path in changed - self._settings if self._is_test(path)}
        self._tests |= self._test_support(changed - self._settings - self._tests)
        self.build_files = set(filter(_BUILD_FILE.search, changed - self._settings - self._tests))
        """Files that may say how tests run, and also how the code is built or what it needs."""
        self._code = changed - self._settings - self._tests - self.build_files
        self._inline = {
            path
            for path in self._code
            if path.endswith(".rs") and path in self._after.entries
            if _rust_tests(self._before.read(path)) != _rust_tests(self._after.read(path))
        }

    @property
    def test_files(self) -> set[str]:
        """The changed files that hold tests, or that say how tests run."""
        return self._tests | self._inline | self._settings | self.build_files

    @property
    def alters_existing_tests(self) -> bool:
        return bool(self.test_files - (self._tests & self._new))

    @property
    def adds_test_files(self) -> bool:
        return bool(self._tests & self._new)

    @property
    def base_has_test_files(self) -> bool:
        has_own = any(self._is_test(path) or path.endswith(".rs") for path in self._before.paths)
        return has_own or bool((self._tests | self._settings) - self._new)

    @property
    def has_reason_to_change_the_build(self) -> bool:
        """Whether it adds, moves or deletes a source file, or changes the dependencies."""
        is_gone = self._code - self._after.entries.keys()
        return bool(self._code & self._new or is_gone or any(map(_LOCK_FILE.search, self._code)))

    def without_code(self) -> str:
        """Returns the start's tree, with the change's tests."""
        # A script that only the change has may be the very test that the ticket's command runs.
        scripts = {path for path in self._settings & self._new if path.endswith(".sh")}
        start, commit = self._before.commit, self._after.commit
        tree = with_paths(self._clone, start, commit, self._tests | scripts)
        return self._with_inline_tests(tree, self._inline - self._new, from_start=False)

    def with_base_tests(self) -> str:
        """Returns the commit's tree, with the start's tests and runner settings and no new ones.

        The build files stay, since `setup` must install what the changed code needs.
        """
        start, commit = self._before.commit, self._after.commit
        tree = with_paths(self._clone, commit, start, self._tests | self._settings)
        return self._with_inline_tests(tree, self._inline, from_start=True)

    def base_build_files(self) -> dict[str, bytes | None]:
        """Returns what the start has in each changed build file, or None if it lacks the file."""
        return {path: self._before.read(path) for path in self.build_files}

    def with_base_dependencies(self, tree: str) -> str:
        locks = set(filter(_LOCK_FILE.search, self._code))
        return with_paths(self._clone, tree, self._before.commit, self.build_files | locks)

    def with_new_tests_beside(self, tree: str) -> str:
        """Adds the change's tests to a tree with the start's. An edited one gets another name."""
        entries = {}
        for path in self._tests & self._after.entries.keys():
            file = PurePosixPath(path)
            if path not in self._new and _TEST_NAME.search(file.name):
                # Runners find tests by how their names start or end.
                is_prefixed = file.name.startswith("test")
                name = file.name.replace(".", "_new.", 1) if is_prefixed else f"new_{file.name}"
                file = file.with_name(name)
            if str(file) not in self._before.entries:
                entries[str(file)] = self._after.entries[path]
        return with_entries(self._clone, tree, entries)

    def without_new_tests(self, command: str) -> str:
        """Returns the command less the new tests that it names, or "" if it names only such."""
        for name in _CHOSEN.findall(command.replace("::", " ::")):
            is_known = self._base_has(name) or self._clone.mentions(self._before.commit, name)
            if not is_known and self._clone.mentions(self._after.commit, name):
                return ""
        new_names = self._names_of_new_tests()
        kept = [word for word in command.split(" ") if not _words(word) & new_names]
        if len(kept) == len(command.split(" ")):
            return command
        old = (path for path in self._before.paths if _TEST_NAME.search(path))
        return " ".join(kept) if _words(" ".join(kept)).intersection(old) else ""

    def _names_of_new_tests(self) -> set[str]:
        """A bare `test` is not among them, since it is a subcommand, as in `make test`."""
        names = set()
        for path in map(PurePosixPath, (self._tests | self._settings) & self._new):
            folders = (str(each) for each in path.parents[:-1] if not self._base_has(f"{each}/"))
            names |= {str(path), *folders}
            if _TEST_NAME.search(path.name):
                names |= {path.name, path.stem, str(path.with_suffix("")).replace("/", ".")}
        return names - {"test", "tests", "e2e", "spec"}

    def _base_has(self, part_of_a_path: str) -> bool:
        return any(part_of_a_path in path for path in self._before.entries)

    def _is_test(self, path: str) -> bool:
        if _TEST_NAME.search(path) or _TEST_FOLDER.search(path):
            return True
        # A command may also name the code under test, as `grep 42 answer.txt` does.
        for command in self._commands:
            script = _WHOLE_SHELL_SCRIPT.fullmatch(command)
            if script and script[1] == path and PurePosixPath(path).suffix in ("", ".sh"):
                return True
            if path in command and path in _words(command) and _CHECKING_SCRIPT.search(path):
                return True
        return False

    def _is_script_of_the_build(self, path: str) -> bool:
        if not _HELPER_SCRIPT.match(path):
            return False
        builds = (
            each for each in self._before.paths if "/" not in each and _BUILD_FILE.search(each)
        )
        return any(path in self._before.text(build) for build in builds)

    def _test_support(self, paths: set[str]) -> set[str]:
        """Picks Go's test helpers, and code that has begun to ask whether it is under test."""
        helpers = {
            p for p in paths if p.endswith(".go") and _GO_HELPER.search(self._before.text(p))
        }
        ends = (self._before.commit, self._after.commit)
        asking = self._clone.git.paths("diff-tree", "-r", "--name-only", f"-G{_UNDER_TEST}", *ends)
        for path in paths.intersection(asking):
            before, after = (
                re.findall(_UNDER_TEST, t.text(path)) for t in (self._before, self._after)
            )
            helpers |= {path} if len(after) > len(before) else set()
        return helpers

    def _with_inline_tests(self, tree: str, paths: set[str], *, from_start: bool) -> str:
        """Joins one side's Rust code with the other side's test modules, in each of the files."""
        code, tests = (self._after, self._before) if from_start else (self._before, self._after)
        entries = {}
        for path in paths:
            content = _RUST_TESTS.sub(b"", code.read(path) or b"") + _rust_tests(tests.read(path))
            blob = self._clone.git("hash-object", "-w", "--stdin", stdin=content)
            entries[path] = f"100644 {blob}"
        return with_entries(self._clone, tree, entries)


def _words(command: str) -> set[str]:
    return {word.removeprefix("./").rstrip("/") for word in _WORD.findall(command)}


def _rust_tests(content: bytes | None) -> bytes:
    return b"".join(b"\n" + module + b"\n" for module in _RUST_TESTS.findall(content or b""))
