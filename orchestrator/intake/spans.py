"""Tells commands from the names, paths and values that a ticket's prose also puts in backticks."""

import re

_PREFIX = r"(?:cd \S+ && |[A-Z_][A-Z0-9_]*=\S* |! )*"
_SCRIPT = r"\./[\w./-]+"
# Matches a program with arguments, or a script, but not `total = 3`, `f(x)` or `GET /orders`.
_SHAPE = re.compile(rf"{_PREFIX}(?:{_SCRIPT}$|[a-z.][\w./+-]* +(?![=<>!+*(]|-?\d+$)\S)")
_CHECKER = re.compile(
    rf"{_PREFIX}(?:\w+ (?:run|exec) |npx |python[\d.]* -m |[\w./]*/)?(?:"
    r"(?:pytest|unittest|tox|nox|mypy|pyright|flake8|eslint|tsc|jest|vitest|mocha|rspec|rubocop"
    r"|phpunit|ctest)(?: |$)|make$"
    r"|(?:make|just|npm|pnpm|yarn|bun|deno|go|cargo|mvnw?|gradlew?|sbt|dotnet|mix|rake|swift"
    r"|bazel|composer|ruff|sh|bash) (?:.*\W)?(?:tests?|check|lint|vet|verify|build|clippy"
    r"|typecheck)\b)"
)
_PLACEHOLDER = re.compile(r"<[\w -]+>|(?<!/)\.\.\.|…")
_TO_RUN = re.compile(r"\b(?:run|running|execute|verify with|check with):?\s*$", re.I)
_PASSES = re.compile(
    r"[\s:]*(?:(?:must|should|still|all|both|also|now|will) )*"
    r"(?:pass(?:es)?\b|succeeds?\b|exits? (?:with )?(?:code |status )?(?:0|zero)\b"
    r"|(?:is|be|are|stays?|remains?) (?:green|clean)\b)",
    re.I,
)
_NOT_MEANT = re.compile(r"\b(?:not|never|without|instead of|no longer|don't|rather than)\b", re.I)
_GOES_WRONG = re.compile(r"\b(?:fail|error|refus|reject|non-?zero|exits? \D*[1-9])", re.I)


def is_command(span: str, before: str, after: str) -> bool:
    """Whether a code span is clearly a command that must pass.

    `before` and `after` are the parts of its sentence on either side.
    """
    if _PLACEHOLDER.search(span) or _NOT_MEANT.search(before):
        return False
    passes = bool(_PASSES.match(after))
    if not passes and _GOES_WRONG.search(after):
        return False
    is_checker = bool(_CHECKER.match(span))
    if span.startswith("$ ") or (is_checker and " " in span):
        return True
    stands_alone = not re.search(r"[^\W\dxX]", before + after)  # a checkbox is no word
    is_meant = passes or stands_alone or bool(_TO_RUN.search(before))
    return is_meant and (is_checker or bool(_SHAPE.match(span)))
