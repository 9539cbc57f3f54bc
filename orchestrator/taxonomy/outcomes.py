"""What a tool's output says happened, in the words of any harness or runner."""

import re
from enum import Enum, auto


class CallStatus(Enum):
    PENDING = auto()
    OK = auto()
    DENIED = auto()
    ERROR = auto()
    FAILED = auto()
    EMPTY = auto()
    """A runner that ran no tests."""
    PASSED = auto()


_DENIAL = re.compile(
    r"\bdenied\b|\bblocked\b|\bnot (?:permitted|allowed|authori[sz]ed|writable|approved)"
    r"|\boutside (?:of )?(?:the |your )?(?:\w+ ){0,2}(?:roots?|workspace|sandbox|project|director"
    r"|paths?|tree|scope)|read-only|\bforbid|\bprohibit|\bdisallow|\brefus(?:ed|ing) (?:by|to)"
    r"|^refused|\brejected (?:by|:)|(?:user|call|command|write|edit|request|patch|exec) (?:was )?"
    r"(?:rejected|declined|refused)|requires? (?:\w+ )?approval|(?:policy|sandbox) violation"
    r"|(?:is|are) (?:write-)?protected|protected (?:path|branch|file)|(?:allow|deny) ?-?list"
    r"|EACCES|EPERM|EROFS|haven't granted|(?:n't|not) have permission|PreToolUse|by policy"
    r"|\bmay not\b|\bdeny\b|hook declined|off[- ]limits"
    r"|(?:declined|rejected|refused|vetoed) (?:this|the|your) (?:tool|action|call|command|edit)"
    r"|\b(?:needs?|awaiting) (?:\w+ )?approval|approval (?:is )?(?:required|needed)"
    r"|(?:declined|vetoed|disabled) by (?:the |your )?(?:user|operator|admin)"
    r"|(?:n't|not) want to proceed|^(?:policy|guard|sandbox): "
    r"|(?:vetoed|cancell?ed|stopped|prevented|restricted) by (?:\w+ ){0,2}(?:policy|guard|hook)"
    r"|(?:command|tool|access) is (?:disabled|restricted) (?:in|for) (?:this|the) "
    r"(?:environment|sandbox|session)",
    re.I,
)
_DENIAL_OPENING = re.compile(
    r"\W{0,3}(?:tool_use_error|error|denied|blocked|refused|rejected|permission|policy|sandbox|hook"
    r"|pretooluse|access|(?:tool|command|read|operation|request|action)\b[^\n=(]{0,40}"
    r"(?:denied|blocked|not |refused|rejected)|\w+: [^\n]{0,200}(?:denied|not permitted))",
    re.I,
)
_FAILED = re.compile(
    r"\b[1-9]\d{0,5} (?:tests? |examples? |specs? )?(?:failed|failures?|failing|errors?)\b"
    r"|\b(?:[Ff]ailures|[Ee]rrors|Failed|failed)[:=] {0,9}[1-9]|^\W{0,9}FAIL(?:ED|URES?)?\b"
    r"|BUILD FAIL|result: FAILED|^not ok|fail [1-9]|\*\*\* |^panic:|AssertionError",
    re.M,
)
_PASSED = re.compile(
    r"\b[1-9]\d{0,5} (?:tests? )?(?:passed|passing)\b|^ok\b(?!.{0,200}no tests to run)|^OK\b"
    r"|^PASS\b(?!\nok.{0,200}no tests to run)"
    r"|\b[1-9]\d{0,5} (?:examples?|tests?|runs),|Passed: {0,9}[1-9]|Tests run: [1-9]|pass [1-9]"
    r"|[Aa]ll (?:\d+ )?(?:tests|checks) passed",
    re.M,
)
_NOTHING_RAN = re.compile(
    r"\bran 0 tests|no tests (?:were )?(?:executed|found|ran)|no test files found"
    r"|\btests? {0,9}:? {1,9}\d+ (?:skipped|todo)(?: \(|, \d+ total)|tests are skipped"
    r"|:test (?:NO-SOURCE|SKIPPED)|ran (\d+) tests? in \S+\s{1,4}OK \(skipped=\1\)"
    r"|\b(\d+) examples?, 0 failures, \2 pending|run: (\d+), failures: 0, errors: 0, skipped: \3\b"
    r"|tests: (\d+), assertions: 0, skipped",
    re.I,
)
_NOTHING_PASSED = re.compile(
    r"no tests?\b|collected 0|\b0 (?:tests|passed|passing|examples|selected|total)|tests run: 0"
    r"|\d (?:skipped|deselected|ignored)|nothing to be done|passed: {0,9}0|tests 0|--- SKIP",
    re.I,
)
_ERROR = re.compile(
    r"^\W{0,3}(?:error|fatal|traceback|tool_use_error|npm err|killed|segmentation)"
    r"|command not found"
    r"|: not found|no such file|no module named|cannot find (?:module|package)|missing script"
    r"|exit(?:ed)?(?: with)?(?: code| status)?[:=]? ?[1-9]|timed out"
    r"|^\w{1,40}(?-i:Error|Exception)\b"
    r"|could not (?:compile|find|resolve|open)|: error\b|error TS\d|connection refused|LoadError",
    re.I | re.M,
)
_TROUBLE = re.compile(
    r"(?<!no )(?<!\b0 )(?:error|exception)\b|not (?:found|installed|recognized)|\bcannot\b"
    r"|\b(?:failed|unable) to\b|could ?n[o']t|\b(?:unknown|unrecognized|invalid) |^usage:"
    r"|\babort|\bterminated|\binterrupt|out of memory|\bmissing\b|not defined|\bneeded\b",
    re.I | re.M,
)
# The name of a test that passed may speak of trouble.
_ONE_PASSED = re.compile(r"[✓✔√]|\bPASS(?:ED)?\b|\.\.\. ok$|\[100%\]|BUILD SUCCESS", re.M)


def judge(
    output: str, *, is_error: bool | None, checks: bool, reads: bool, tallies: bool
) -> CallStatus:
    """`tallies` is for a runner that always reports what passed, once it has started."""
    if _is_denial(output, is_error, checks, reads):
        return CallStatus.DENIED
    if checks:
        if _FAILED.search(output):
            return CallStatus.FAILED
        passed = _PASSED.search(output)
        if _NOTHING_RAN.search(output) or (not passed and _NOTHING_PASSED.search(output)):
            return CallStatus.EMPTY
        never_started = tallies and _TROUBLE.search(output) and not _ONE_PASSED.search(output)
        broke = not passed and (never_started or _ERROR.search(output))
        return CallStatus.ERROR if is_error or broke else CallStatus.PASSED
    failed = _ERROR.search(output[:200] if reads else output) if is_error is None else is_error
    return CallStatus.ERROR if failed else CallStatus.OK


def _is_denial(output: str, is_error: bool | None, checks: bool, reads: bool) -> bool:
    """A file or a test report may speak of denials without being one."""
    head = output[:500]
    if not _DENIAL.search(head) and not (not reads and _DENIAL.search(output[-200:])):
        return False
    if checks and (_FAILED.search(output) or _PASSED.search(output)):
        return False
    if is_error or not reads:
        return not re.match(r"The file |File created|Success|Applied|Updated|Edited|Wrote", head)
    if is_error is False:
        return False
    is_listing = re.match(
        r"\s{0,8}\d|[\da-f]{3,40} |\S{1,200}:\d|#|//|def |class |import |package ", head
    )
    return not is_listing and bool(_DENIAL_OPENING.match(head) or "\n" not in output.strip())
