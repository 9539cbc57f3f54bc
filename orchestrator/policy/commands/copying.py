"""Commands that make, copy, download, pack, move, link and remove files."""

import re
from dataclasses import dataclass
from itertools import takewhile

from orchestrator.policy.commands.invocation import Arguments, Handler, Invocation, read_arguments
from orchestrator.policy.disk import name_of
from orchestrator.policy.effects import Use
from orchestrator.policy.shell.state import Exits
from orchestrator.shell.stand_ins import DOWNLOADED, FOUND, UNKNOWN

_TARGET = "t|target-directory= T|no-target-directory S|suffix="
_REMOTE = re.compile(r"[\w@.-]++:")
_MODE = re.compile(r"-[rwxXst][rwxXstugoa,+=-]*")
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


@dataclass(frozen=True)
class Copier:
    """Handles a command of the form `command SOURCE... DESTINATION`, such as `cp` or `mv`."""

    options: str
    source: tuple[Use, ...] = (Use.READ_TREE,)
    destination: Use = Use.WRITE
    links: bool = False
    has_remotes: bool = False

    def __call__(self, call: Invocation) -> Exits | None:
        given = call.parse(self.options)
        if given.has("directory"):
            return _make_folders(call, given.operands)
        sources, folders = given.operands, given.values("t")
        if self.links and len(sources) == 1 and not folders:
            folders = ["."]
        if not folders and len(sources) < 2:
            call.use(self.destination, [path for path in sources if UNKNOWN in path])
            return None
        destination = folders[-1] if folders else sources.pop()
        into = bool(folders) or len(sources) > 1 or destination.endswith("/")
        if not into and not given.has("T"):
            keeps_link = self.links and given.has("n")
            into = not keeps_link and call.is_folder(destination)
        for source in sources:
            self._copy(call, given, source, destination, into)
        if given.has("delete"):
            call.use(Use.REMOVE_FOUND, [f"{destination}/{FOUND}*"])
        return None

    def _copy(
        self, call: Invocation, given: Arguments, source: str, destination: str, into: bool
    ) -> None:
        symbolic = given.has("symbolic")
        if not (self.has_remotes and _REMOTE.match(source)):
            moved = (Use.REPLACE,) if given.has("remove-source-files") else ()
            for use in (Use.READ,) if symbolic else self.source + moved:
                call.use(use, [source])
        if self.has_remotes and _REMOTE.match(destination):
            return
        name = source.lstrip("/") if given.has("parents") else name_of(source)
        only_contents = name in (".", "..") or (self.has_remotes and source.endswith("/"))
        if into and (only_contents or UNKNOWN in name):
            call.use(Use.FILL, [destination])
            return
        disk = call.shell.disk
        for path in call.use(self.destination, [f"{destination}/{name}" if into else destination]):
            original = call.resolve(source, follow=False)
            disk.contents[path] = disk.text_of(original)
            keeps_links = Use.REPLACE in self.source or given.has("keeps-links")
            if target := source if symbolic else keeps_links and disk.link_target(original):
                disk.add_link(path, target)
            elif Use.REPLACE in self.source:
                disk.removed.add(original)
                call.shell.effects.moved[path] = call.shell.effects.moved.get(original, original)


def _make_folders(call: Invocation, folders: list[str]) -> Exits:
    made = set(call.state.made_folders)
    for path in call.use(Use.FILL, folders):
        while path:
            call.shell.budget.spend(1, len(path))
            made.add(path)
            call.shell.disk.removed.discard(path)
            path = path.rpartition("/")[0]
    call.shell.budget.spend(len(made) // 16)
    return Exits([call.state._replace(made_folders=frozenset(made))], [])


def _rm(call: Invocation) -> None:
    given = call.parse("r|R|recursive")
    recursive = given.has("r") or call.name == "rimraf"
    for target in given.operands:
        use = Use.REMOVE_TREE if recursive else Use.REMOVE_FOUND if FOUND in target else Use.REPLACE
        removed = call.use(use, ["./-" if target == "-" else target])
        if recursive:
            call.shell.disk.removed.update(removed)


def _chmod(call: Invocation) -> None:
    # A mode such as `-x` looks like an option.
    arguments = [f"a{text}" if _MODE.fullmatch(text) else text for text in call.arguments]
    given = read_arguments(arguments, "reference=")
    call.use(Use.WRITE, given.operands[not given.has("reference") :])


def _tee(call: Invocation) -> None:
    given = call.parse("a|append")
    for path in call.use(Use.WRITE, given.operands):
        call.shell.disk.write(path, call.stdin, appends=given.has("a"))
    call.shell.print(call.stdin)


def _dd(call: Invocation) -> None:
    operands = [argument.partition("=") for argument in call.arguments]
    read = call.use(Use.READ, [value for key, _, value in operands if key.lower() == "if"])
    call.use(Use.WRITE, [value for key, _, value in operands if key.lower() == "of"])
    call.print_something(read)


def _mktemp(call: Invocation) -> Exits:
    given = call.parse("d|directory p= tmpdir? suffix=")
    template = given.operands[-1] if given.operands else "tmp.XXXXXXXXXX"
    folders = given.values("p tmpdir")
    if folders or not given.operands or given.has("t tmpdir"):
        template = f"{folders[-1] if folders else call.state.value('TMPDIR')}/{template}"
    path = template + "".join(given.values("suffix"))
    call.use(Use.WRITE, [path])
    call.shell.print(path)
    return Exits([call.state], [])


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


COPIERS: dict[str, Handler] = {
    "cp": Copier(f"{_TARGET} parents symbolic|s|symbolic-link keeps-links|a|d|P|r|R|archive"),
    "mv": Copier(_TARGET, (Use.READ_TREE, Use.REPLACE), Use.REPLACE),
    "install": Copier(f"{_TARGET} directory|d m|mode= o|owner= g|group=", (Use.READ,)),
    # Writing to a hard link writes to its source.
    "ln link": Copier(
        f"{_TARGET} symbolic|s n|no-dereference", (Use.READ, Use.WRITE), Use.REPLACE, links=True
    ),
    "rsync": Copier(
        "times|t e|rsh= f|filter= exclude= include= exclude-from= include-from= files-from= "
        "chmod= chown= delete|delete-after|delete-before|delete-excluded remove-source-files",
        has_remotes=True,
    ),
    "scp": Copier("P= i= o= F= J= l= c=", has_remotes=True),
    "mkdir": lambda call: _make_folders(call, call.parse("m|mode=").operands),
    "rm rimraf": _rm,
    "chmod": _chmod,
    "tee": _tee,
    "dd": _dd,
    "mktemp": _mktemp,
    "curl": _curl,
    "wget": _wget,
    "fetch http https xh aria2c nc ncat": lambda call: _save(call, []),
    "tar gtar bsdtar": _tar,
    "unzip": _unzip,
    "zip": _zip,
    "patch": _patch,
}
