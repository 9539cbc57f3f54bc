"""What a shell command does, as far as its text shows."""

import re
from itertools import islice, pairwise

from orchestrator.shell.outline import Outline
from orchestrator.shell.syntax import Text, Word
from orchestrator.taxonomy import text

_WRAPPER = re.compile(
    r"(?:\w+=\S* |(?:sudo|env|time|command|npx|bunx|xargs|nohup|do|then|exec) |timeout \S+ "
    r"|(?:uv|poetry|pipenv|pdm|hatch) run |(?:bundle|pnpm|npm) exec |\S*python[\d.]* -m "
    r"|(?:ba|z)?sh -l?c |php (?=\S*bin/))"
)
_PATCHED = re.compile(r"^(?:\*\*\* (?:Update|Add|Delete) File: |\+\+\+ b/)(\S+)", re.M)
_SCRIPT_WRITES = ("write_text", "writeFile", "File.write", "file_put_contents", ", 'w'", ', "w"')
_INTERPRETERS = text.vocabulary("python node ruby php perl bash sh tsx deno elixir")
TASK_RUNNERS = text.vocabulary(
    "go cargo dotnet swift mix bun npm pnpm yarn mvn mvnw gradle gradlew make just rake rails sbt"
    " composer bazel flutter dart zig stack cabal playwright task lein cmake meson nx turbo"
    " terraform tofu"
)
BUILD_TOOLS = text.vocabulary("make mvn mvnw gradle gradlew")
_TESTS = text.vocabulary(
    "test tests spec runtests pytest unittest tox nox vitest jest mocha rspec phpunit pest ctest"
    " bats ava nextest"
)
_LINTERS = text.vocabulary(
    "mypy pyright ruff flake8 pylint tsc eslint rubocop phpstan golangci-lint shellcheck"
)
_CHECKS = text.vocabulary(
    "check verify ci lint build vet clippy typecheck compile validate package"
)
_READERS = text.vocabulary(
    "cat head tail less more nl bat sed awk grep egrep rg ag find fd ls tree wc stat file jq echo"
    " pwd cd diff which printf xxd od strings base64 sort uniq cut du true sleep"
)
_FILE_TOOLS = text.vocabulary("git rm mv cp mkdir rmdir touch chmod tee patch apply_patch submit")
_GIT_READERS = text.vocabulary("diff log show status blame grep ls-files")
_FIXERS = text.vocabulary(
    "black isort fmt format fix --fix --write --autocorrect --auto-correct spotless:apply"
    " spotlessApply lint:fix"
)
_SHORT_FIXERS = ("rubocop -a", "rubocop -A", "gofmt -w", "goimports -w", "pre-commit run")
_NO_OPERATORS = str.maketrans(dict.fromkeys(";|&<>\n", " "))
_MAX_SEGMENTS = 40


def segments(command: str) -> list[str]:
    """Splits a command into its simple commands, each as one string called a segment.

    Wrappers such as `sudo`, the program's folder and heredocs are left out.
    """
    found = []
    lines = islice(Outline.of_lines(command), _MAX_SEGMENTS)
    for simple in islice((each for line in lines for each, _ in line.commands), _MAX_SEGMENTS):
        words = [_as_text(word) for word in (*simple.assignments, *simple.words)]
        words += [f"{n}{op} {_as_text(to)}" for n, op, to in simple.redirects if "<<" not in op]
        part = " ".join(" ".join(words).split())
        while wrapper := _WRAPPER.match(part):
            part = part[wrapper.end() :]
        program, _, arguments = part.partition(" ")
        if segment := f"{text.base(program)} {arguments}".strip():
            found.append(segment)
    return found


def _as_text(word: Word) -> str:
    """Returns a word as plain text, without quotes or characters that look like operators."""
    texts = (p.text if isinstance(p, Text) else f"${getattr(p, 'name', '')}" for p in word)
    return "".join(texts).translate(_NO_OPERATORS)


def operands(segment: str) -> list[str]:
    """Returns the program and then its arguments, without options, numbers or redirections.

    A versioned name such as `python3.12` becomes `python`.
    """
    program, *rest = segment.partition(">")[0].split() or [""]
    rest = [word.removeprefix("./") for word in rest if word[0] != "-" and not word.isdigit()]
    return ["python" if program.startswith("python") else program, *rest]


def script(segment: str) -> str:
    """Returns the name of the script that an interpreter is given, or else the program's name."""
    program, *rest = operands(segment)
    return text.base(rest[0]) if rest and program in _INTERPRETERS else program


def _tasks(segment: str) -> frozenset[str]:
    """Returns the words that name what is run.

    They come from the arguments of an interpreter or task runner, or else from the program's name.
    """
    program, *rest = operands(segment)
    given = set(segment.split())
    if given & {"--version", "--help", "add"} or rest[:1] == ["install"] or program == "test":
        return frozenset()
    if program in _INTERPRETERS:
        return frozenset() if given & {"-c", "-e"} else text.words(" ".join(rest[:2]))
    return text.words(" ".join(rest[:4]) if program in TASK_RUNNERS else program)


def is_test_run(segment: str) -> bool:
    tasks, program = _tasks(segment), operands(segment)[0]
    runs_all = program in BUILD_TOOLS or ".sh" in script(segment)
    return bool(tasks & _TESTS or (runs_all and tasks & {"check", "verify", "ci"}))


def is_check(segment: str) -> bool:
    program = operands(segment)[0]
    builds = program in TASK_RUNNERS and bool(_tasks(segment) & _CHECKS)
    return builds or program in _LINTERS or segment == "make" or is_test_run(segment)


def is_command(segment: str) -> bool:
    """Whether a piece of prose is plainly a command."""
    program, *rest = operands(segment)
    if text.files(program):
        return program.endswith(".sh")
    if program in TASK_RUNNERS | _INTERPRETERS:
        return bool(rest)
    return program in (_TESTS | _LINTERS) - {"test", "tests", "spec"} or program.endswith("lint")


def runs_code(segment: str) -> bool:
    return not only_reads(segment) and operands(segment)[0] not in _FILE_TOOLS


def adds_package(segment: str) -> bool:
    program, *rest = operands(segment)
    return program != "git" and len(rest) > 1 and rest[0] in ("install", "add", "get", "i")


def sweeps(segment: str) -> bool:
    """Whether the segment runs a formatter or a lint fixer on whole folders, not named files."""
    given = set(segment.split())
    fixes = bool(given & _FIXERS) or segment.startswith(_SHORT_FIXERS)
    only_looks = given & {"--check", "--diff", "--dry-run", "git"} or only_reads(segment)
    return fixes and not (only_looks or "$" in segment or text.files(segment))


def only_reads(segment: str) -> bool:
    program, *rest = operands(segment)
    if program == "git":
        return not _GIT_READERS.isdisjoint(rest[:1])
    return program in _READERS and "-delete" not in segment and "-exec rm" not in segment


def patched(patch: str) -> list[str]:
    return [path[:300] for path in _PATCHED.findall(patch)[:50]]


def discarded(segment: str) -> list[str]:
    """Returns the paths that the segment removes, or restores with git."""
    program, *rest = operands(segment)
    if program == "git" and rest[:1] in (["restore"], ["checkout"]):
        return [word for word in rest[1:] if word == "." or text.places(word)]
    return rest[:50] if program in ("rm", "unlink") else []


def redirected(segment: str) -> list[str]:
    words = segment.split()
    tees = operands(segment)[1:2] if words[0] in ("tee", "touch") else []
    targets = tees + [to for sign, to in pairwise(words) if sign in (">", ">>")]
    return [to.removeprefix("./") for to in targets if text.places(to)]


def written(command: str, parts: list[str]) -> list[str]:
    paths = patched(command)
    for part in parts:
        paths += redirected(part)
        program, *rest = operands(part)
        if program in ("sed", "perl") and any(f in part for f in (" -i", " -pi", " --in-place")):
            files = [word for word in rest[1:][-5:] if text.files(word) == [word]]
            paths += files[-3:] or rest[-1:]
        elif program in ("cp", "mv", "ln", "rsync", "truncate"):
            paths += rest[-1:]
        elif program == "git" and rest[:1] in (["rm"], ["mv"]):
            paths += rest[1:]
    if not paths and any(call in command for call in _SCRIPT_WRITES):
        paths += text.files(command)[:1]
    return [path.removeprefix("./")[:300] for path in dict.fromkeys(paths) if path != "/dev/null"]
