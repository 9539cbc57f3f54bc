"""What a shell command does, as far as its text shows."""

import re
from itertools import islice

from orchestrator.shell.outline import Outline
from orchestrator.shell.syntax import Text, Word
from orchestrator.taxonomy import text

_WRAPPER = re.compile(
    r"(?:\w+=\S* |(?:sudo|env|time|command|npx|bunx|xargs|nohup|do|then|exec) |timeout \S+ "
    r"|(?:uv|poetry|pipenv|pdm|hatch) run |(?:bundle|pnpm|npm) exec |\S*python[\d.]* -m "
    r"|(?:ba|z)?sh -l?c |php (?=\S*bin/))"
)
_RUNNER = re.compile(
    r"(?:pytest|py\.test|unittest|tox|nox|vitest|jest|mocha|rspec|phpunit|pest|ctest|bats|ava)\b"
    r"|(?:go|cargo|dotnet|swift|mix|deno|bun|npm|pnpm|yarn|mvnw?|gradlew?|make|just|rake|rails|sbt"
    r"|composer|bazel|flutter|dart|zig|stack|cabal|playwright|node|php|python3?|ruby|bash|sh|task)"
    r" (?:\S+ ){0,5}?\S{0,40}?(?:test|spec\b|verify\b|(?<!type)check\b)"
    r"|\S{0,30}(?:test|check)s?\.sh"
)
_CHECKER = re.compile(
    r"(?:mypy|pyright|ruff|flake8|tsc|eslint|rubocop|phpstan|golangci-lint|shellcheck|make)\b"
    r"|\S+ (?:run )?(?:lint|build|vet|clippy|typecheck|compile|validate|package)\b"
)
_TALLIES = re.compile(
    r"(?:pytest|unittest|vitest|jest|mocha|rspec|phpunit|(?:go|cargo|dotnet|mix) test"
    r"|(?:npm|pnpm|yarn) (?:run )?test|(?:mvnw?|gradlew?) (?!.*(?:-q|--quiet)).*test)(?: |$)"
)
_FIXER = re.compile(
    r"(?:black|isort|ruff format|(?:cargo|go) (?:fmt|fix)|(?:dotnet|mix) format|pre-commit run"
    r"|(?:make|just|npm run|pnpm|yarn) (?:run )?(?:fmt|format|lint:fix)|php-cs-fixer fix)\b"
    r"|rubocop .*-[aA]\b|go(?:fmt|imports) .*-w\b|.* --(?:fix|write|auto-?correct)\b"
    r"|.*spotless:?[aA]pply"
)
_READERS = re.compile(
    r"(?:cat|head|tail|less|more|nl|bat|sed|awk|e?grep|rg|ag|find|fd|ls|tree|wc|stat|file|jq|echo"
    r"|pwd|cd|diff|which|printf|xxd|od|strings|base64|sort|du|true"
    r"|git (?:diff|log|show|status|blame|grep|ls-files))(?: |$)"
)
_REDIRECT = re.compile(r"(?<![-=<>2])>>? ?([\w.~$/{}-]+)")
_MAX_SEGMENTS = 40
_SCRIPT_WRITES = re.compile(
    r"write_text|write_bytes|writeFile|File\.write|file_put_contents|, ?\\?['\"][wa]b?\\?['\"]"
)
_PATCHED = re.compile(r"^(?:\*\*\* (?:Update|Add|Delete) File: |\+\+\+ b/)(\S+)", re.M)


def segments(command: str) -> list[str]:
    """Each simple command, without wrappers, the program's folder or a here-document."""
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
    """Without quotes, and without what could pass for an operator."""
    texts = (p.text if isinstance(p, Text) else f"${getattr(p, 'name', '')}" for p in word)
    return re.sub(r"[;|&<>\n]", " ", "".join(texts))


def is_test_run(segment: str) -> bool:
    return bool(_RUNNER.match(segment)) and not re.search(
        r"--(?:version|help)| install | add |^\S+ -[ce]? |^node --check", segment
    )


def is_check(segment: str) -> bool:
    return is_test_run(segment) or bool(_CHECKER.match(segment))


def tallies(segment: str) -> bool:
    return bool(_TALLIES.match(segment))


def sweeps(segment: str) -> bool:
    """A formatter or a lint fixer, let loose on whole folders."""
    if not _FIXER.match(segment) or re.search(r"--(?:check|diff|dry-run|verify)|\$", segment):
        return False
    return not text.files(segment)


def only_reads(segment: str) -> bool:
    return bool(_READERS.match(segment)) and "-delete" not in segment and "-exec rm" not in segment


def patched(patch: str) -> list[str]:
    return [path[:300] for path in _PATCHED.findall(patch)[:50]]


def written(command: str, parts: list[str]) -> list[str]:
    paths = patched(command)
    for part in parts:
        paths += [path for path in _REDIRECT.findall(part) if not path.isdigit()]
        program, *words = part.split()
        operands = [word for word in words if not word.startswith("-")]
        if program in ("sed", "perl") and re.search(r" -\w{0,3}i| --in-place", part):
            trailing = [word for word in operands if "s/" not in word[:2] and text.files(word)]
            paths += [word for word in trailing if text.tokens(word) == [word]] or operands[-1:]
        elif program in ("cp", "mv", "ln", "rsync"):
            paths += operands[-1:]
        elif program in ("tee", "touch"):
            paths += operands[:1]
        elif re.match(r"(?:git )?rm |git (?:mv|restore|checkout (?:\S+ )?--) ", part):
            paths += text.files(part)
    if _SCRIPT_WRITES.search(command) and not paths:
        paths += text.files(command)[:1]
    return [path.removeprefix("./")[:300] for path in dict.fromkeys(paths) if path != "/dev/null"]
