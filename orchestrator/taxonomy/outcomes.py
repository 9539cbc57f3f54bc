"""Tells from a tool's output how the call went, for any agent harness or test runner."""

import re
from enum import Enum, auto


class CallStatus(Enum):
    PENDING = auto()
    OK = auto()
    DENIED = auto()
    ERROR = auto()
    FAILED = auto()
    EMPTY = auto()
    """A test runner ran no tests."""
    PASSED = auto()


_REFUSAL = re.compile(
    r"\b(?:den(?:ied|y|ies)|block(?:ed|s)|refus(?:ed|ing)|rejected|declined|vetoed|cancell?ed"
    r"|forbid\w*|prohibit\w*|disallow\w*|disabled|restricted|protected|read-only|off.limits|outside"
    r"|violat\w+|may not|not (?:\w+ )?(?:permitted|allowed|authori[sz]ed|writable|approved|granted)"
    r"|not (?:on|in) the|approval|\w+n't (?:want|granted)|EACCES|EPERM|EROFS|PreToolUse)\b",
    re.I,
)
_AUTHORITY = re.compile(
    r"hook|polic[yi]|sandbox|\bguard|approv|operator|administrator|(?:allow|deny|block|white)"
    r"(?:ed)? ?-?(?:list|rule|command)|access (?:is )?denied:"
    r"|not (?:allowed|permitted) to (?:run|use)"
    r"|permissions? (?:to|rule|setting)|protected (?:path|branch|file)|\bagents?\b|harness"
    r"|\buser (?:has )?(?:den|rej|decl|does)|by (?:the )?(?:user|rule)|tool (?:use|call)"
    r"|(?:this|the) (?:workspace|environment|session)|(?:command|action) (?:\w+ ){0,2}(?:blocked"
    r"|denied|rejected|not allowed|not permitted)|\A\W*(?:denied|blocked|refused|not permitted)\b",
    re.I,
)
# A traceback, a log line, a server's answer or a line of a file shows that the text comes from a
# program, and so is not a denial by the harness.
_PROGRAM_SPEAKS = re.compile(
    r"Traceback|^\s+at |\.\w{1,4}:\d|\A\s*(?:\d|#|//)|\b40[15]\b|HTTP/|CORS|\bassert|\braise ", re.M
)
_FAILED = re.compile(
    r"(?<![\w.])[1-9]\d{0,5} (?:tests? |examples? |specs? )?(?:failed|failures?|failing|errors?)\b"
    r"|(?<!expected )\b(?:[Ff]ailures|[Ee]rrors|[Ff]ailed)[:=] {0,9}[1-9]"
    r"|^\W{0,9}FAIL(?:ED|URES?)?\b|BUILD FAIL|result: FAILED|^not ok|^\W{1,3}fail [1-9]|: \*\*\* ",
    re.M,
)
_PASSED = re.compile(
    r"\b[1-9]\d{0,5} (?:tests? )?(?:passed|passing)\b|^ok\s(?!.{0,200}no tests to run)"
    r"|^OK(?: \(|$)|^PASS\b(?!\nok.{0,200}no tests to run)|[Aa]ll (?:\d+ )?(?:tests|checks) passed"
    r"|\b[1-9]\d{0,5} (?:examples?|tests?|runs),|Passed: {0,9}[1-9]|Tests run: [1-9]|pass [1-9]",
    re.M,
)
# These signs that no tests ran take precedence over an "OK" in the same output.
_NOTHING_RAN = re.compile(
    r"\bran 0 tests|no tests (?:were )?(?:executed|found|ran)|no test files found|tests are skipped"
    r"|\btests? {0,9}:? {1,9}\d+ (?:skipped|todo)(?: \(|, \d+ total)|:test (?:NO-SOURCE|SKIPPED)"
    r"|\b(\d+) (?:tests?|examples?)\b[^\n]{0,20}(?:\s+OK \(skipped=\1\)| \1 (?:pending|skipped))"
    r"|run: (\d+), failures: 0, errors: 0, skipped: \2\b|assertions: 0, skipped",
    re.I,
)
_NOTHING_PASSED = re.compile(
    r"no tests?\b|collected 0|\b0 (?:tests(?! fail)|passed|passing|examples|selected|total)"
    r"|tests run: 0|\d (?:skipped|deselected|ignored)|passed: {0,9}0|tests 0|--- SKIP",
    re.I,
)
_ERROR = re.compile(
    r"^\W{0,3}(?:\w+ )?(?:error|fatal|traceback|tool_use_error|err\b|killed|segmentation|usage:)"
    r"|not found|no such file|no module named|(?:cannot|could not|failed to|unable to) \w+"
    r"|exit(?:ed)?(?: with)?(?: code| status)?\W{0,3}[1-9]|timed out|connection refused|: error\b"
    r"|^[\w.:]{1,60}(?-i:Error|Exception)\b|missing script|^panic:|permission denied",
    re.I | re.M,
)
_ONE_PASSED = ("✓", "✔", "PASSED", "... ok", "BUILD SUCCESS")
_MAX_DENIAL = 700


def tally(output: str) -> CallStatus | None:
    """Returns the status that a test runner's summary reports, or None if there is no summary."""
    # Lines with a tick are skipped, since the name of a passing test may mention failures.
    if _FAILED.search("\n".join(line for line in output.split("\n") if "✓" not in line[:12])):
        return CallStatus.FAILED
    if _NOTHING_RAN.search(output):
        return CallStatus.EMPTY
    return CallStatus.PASSED if _PASSED.search(output) else None


def judge_check(output: str, is_error: bool | None) -> CallStatus:
    counted = tally(output)
    if counted is None and _NOTHING_PASSED.search(output):
        return CallStatus.EMPTY
    if counted in (CallStatus.FAILED, CallStatus.EMPTY):
        return counted
    # A pipe hides the exit code, so the output is searched for errors too. That is skipped if a
    # test passed, since a passing test's name may mention an error.
    broke = not counted and _ERROR.search(output) and not any(s in output for s in _ONE_PASSED)
    return CallStatus.ERROR if is_error or broke else CallStatus.PASSED


def judge_other(output: str, is_error: bool | None, *, reads: bool) -> CallStatus:
    if is_error is None:
        is_error = bool(_ERROR.search(output[:200].partition("\n")[0] if reads else output))
    return CallStatus.ERROR if is_error else CallStatus.OK


def reads_as_denial(output: str, *, from_harness: bool) -> bool:
    """Whether the output looks like a denial: a short refusal citing an authority, like a hook.

    This is for traces that do not record denials. `from_harness` means that no program ran and no
    file is shown, so only the harness can have written the text, and it need cite no authority.
    """
    if len(output) > _MAX_DENIAL or output.strip().count("\n") > 5 or not _REFUSAL.search(output):
        return False
    if _PROGRAM_SPEAKS.search(output) or tally(output):
        return False
    if from_harness:
        return not output.startswith(("The file ", "File created", "Success", "Updated", "Wrote"))
    return bool(_AUTHORITY.search(output))
