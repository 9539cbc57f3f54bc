"""Downloads, archives and patches."""

from itertools import takewhile

from orchestrator.policy.commands.invocation import Handler, Invocation
from orchestrator.policy.commands.options import read_arguments
from orchestrator.policy.disk import name_of
from orchestrator.policy.effects import Use
from orchestrator.shell.stand_ins import DOWNLOADED, UNKNOWN

_CURL = (
    "o|output= O|remote-name|remote-name-all output-dir= D|dump-header|c|cookie-jar|trace|stderr= "
    "head cookie|b= T|upload-file|K|config|netrc-file= d|data|data-binary|data-urlencode|json= "
    "F|form|H|header= netrc X|request|u|user|A|user-agent|e|referer|m|max-time|w|write-out= "
    "x|proxy|r|range|C|E|retry|connect-timeout|data-raw="
)
_WGET = (
    "O|output-document= P|directory-prefix= o|output-file|a|append-output= spider "
    "i|input-file|post-file|body-file= t|tries|T|timeout|U|user-agent|e|w|header|post-data= n="
)
_TAR = (
    "c|create|r|append|u|update x|extract|get O|to-stdout f|file= C|directory= T|files-from= "
    "X|exclude-from= exclude= I|use-compress-program= transform= strip-components= remove-files"
)


def _curl(call: Invocation) -> None:
    given = call.parse(_CURL)
    attached = [value.partition("@")[2].partition(";")[0] for value in given.values("d F")]
    local = [url[7:] for url in given.operands if url.lower().startswith("file://")]
    call.use(Use.READ, [*given.values("T"), *attached, *local])
    call.use(Use.WRITE, given.values("D"))
    names = given.values("o") + (_remote_names(given.operands) if given.has("O") else [])
    _save(call.inside(given.values("output-dir")), names)


def _wget(call: Invocation) -> None:
    given = call.parse(_WGET)
    call.use(Use.READ, given.values("i"))
    call.use(Use.WRITE, given.values("o"))
    if given.has("O spider"):
        _save(call, given.values("O"))
    else:
        _save(call.inside(given.values("P")), _remote_names(given.operands))


def _remote_names(urls: list[str]) -> list[str]:
    return [name_of(url.partition("?")[0]).replace(UNKNOWN, "_") for url in urls]


def _save(call: Invocation, names: list[str]) -> None:
    call.shell.disk.contents.update(dict.fromkeys(call.use(Use.WRITE, names), DOWNLOADED))
    call.shell.print(DOWNLOADED)


def _tar(call: Invocation) -> None:
    given = read_arguments(_with_dashes(call.arguments), _TAR)
    there = call.inside(given.values("C"))
    read = call.use(Use.WRITE if given.has("c") else Use.READ, given.values("f"))
    call.use(Use.READ, given.values("T"))
    if given.has("c"):
        there.use(Use.READ_TREE, given.operands)
        there.use(Use.REMOVE_TREE, given.operands if given.has("remove-files") else [])
    elif given.has("x") and not given.has("O"):
        there.use(Use.FILL, ["."])
    call.print_something(read)


def _with_dashes(arguments: list[str]) -> list[str]:
    """Rewrites tar's dashless options, so that `tar czf a b` becomes `tar -c -z -f a b`."""
    if not arguments or arguments[0].startswith("-"):
        return arguments
    rewritten, rest = [], arguments[1:]
    for letter in dict.fromkeys(arguments[0][:50]):
        rewritten.append(f"-{letter}")
        if letter in "fCTXI" and rest:
            rewritten.append(rest.pop(0))
    return rewritten + rest


def _unzip(call: Invocation) -> None:
    given = call.parse("d= P=")
    read = call.use(Use.READ, given.operands[:1])
    if given.operands and not given.has("l t p c v z Z"):
        call.use(Use.FILL, given.values("d") or ["."])
    call.print_something(read)


def _zip(call: Invocation) -> None:
    included = takewhile(lambda text: text not in ("-x", "--exclude"), call.arguments)
    given = read_arguments(list(included), "P= b= n= t=")
    call.use(Use.WRITE, given.operands[:1])
    call.use(Use.READ_TREE, given.operands[1:])


def _patch(call: Invocation) -> None:
    spec = "d|directory= i|input= o|output= r|reject-file= p|strip= F|fuzz= z= B= dry-run"
    given = call.parse(spec)
    there = call.inside(given.values("d"))
    there.use(Use.READ, given.values("i") + given.operands)
    if not given.has("dry-run version help"):
        targets = given.values("o") or given.operands[:1]
        there.use(Use.WRITE if targets else Use.FILL, targets or ["."])


TRANSFERS: dict[str, Handler] = {
    "curl": _curl,
    "wget": _wget,
    "fetch http https xh aria2c nc ncat": lambda call: _save(call, []),
    "tar gtar bsdtar": _tar,
    "unzip": _unzip,
    "zip": _zip,
    "patch": _patch,
}
