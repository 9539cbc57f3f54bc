"""Commands that are judged by which of their arguments are files, and what they do to them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from orchestrator.policy.commands.invocation import Arguments, Handler, Invocation
from orchestrator.policy.effects import Use
from orchestrator.policy.secrets import file_aimed_at
from orchestrator.shell.stand_ins import FOUND

_SED_COMMAND = re.compile(
    r"""
    (?>(?: [\s;{}!,$+~\dI] | /(?>(?:[^/\\\n]|\\.)*)/ )*)     # addresses and separators
    (?: [sy](?P<mark>[^\\\n]) (?:(?>(?:(?!(?P=mark))[^\\]|\\.)*)(?P=mark)){2} [gpiImMe\d]*+
      | (?P<verb>[wWrR]) [ \t]*+ (?P<file>[^\n]*+)
      | [aic\#] (?>(?:[^\\\n]|\\.)*)                         # text to the end of the line
      | [:btT] [^;\n]*+
      | [=dDgGhHlnNpPqQxzF]
    )
    """,
    re.VERBOSE | re.DOTALL,
)
_AWK_STRING = r'"(?>(?:[^"\\\n]|\\.){0,200})"'
_AWK_REDIRECT = re.compile(
    rf"""\b(?P<verb>printf?|getline)\b
    (?>(?: [^;{{}}"()<>\n] | {_AWK_STRING} | \([^()\n]{{0,200}}+\) ){{0,100}})
    (?: >>? | < ) \s*+ (?P<file>{_AWK_STRING})""",
    re.VERBOSE,
)
_NAMES_OUTPUT = re.compile(r"-o|--?(out|output)(-?(file|dir|directory|path))?", re.IGNORECASE)
# What follows one of these words is not a file that is read, as in `python -m venv .env`.
_NOT_READ = re.compile(r"-[\w-]{0,40}(exclude|ignore)[\w-]{0,40}|-k|--message|venv")


def sed_files(script: str) -> Iterator[tuple[Use, str]]:
    position = 0
    while command := _SED_COMMAND.match(script, position):
        position = command.end()
        if command["verb"]:
            yield Use.WRITE if command["verb"] in "wW" else Use.READ, command["file"]


def awk_files(script: str) -> Iterator[tuple[Use, str]]:
    for redirect in _AWK_REDIRECT.finditer(script):
        yield Use.READ if redirect["verb"] == "getline" else Use.WRITE, redirect["file"][1:-1]


def unlisted(call: Invocation) -> None:
    """Takes a program in no table to read each argument, except for evident output paths."""
    read, written, previous = [], [], ""
    for argument in call.arguments:
        option, value, previous = previous, argument, argument
        if argument.startswith("-"):
            option, _, value = argument.partition("=")
        # `-o` has other meanings too, so it counts only when its value is plainly a path.
        if value.startswith(("/", "../")) and _NAMES_OUTPUT.fullmatch(option):
            written.append(value)
        elif value and "\n" not in value and not _NOT_READ.fullmatch(option):
            read.append(value)
    call.use(Use.WRITE, written)
    call.print_something(call.use(Use.READ, read))


@dataclass(frozen=True)
class FileCommand:
    """Fields that name options list the first spelling of each, separated by spaces."""

    options: str = ""
    """A spec for `read_arguments`."""
    operands: Use | None = Use.READ
    leading_text: bool = False
    """Whether the first operand is a pattern, a script or a mode, rather than a file."""
    text_options: str = ""
    """Options that supply the leading text instead, so that the first operand is a file."""
    files_in_text: Callable[[str], Iterable[tuple[Use, str]]] | None = None
    in_place: str = ""
    """Options that make the command write to its operands."""
    to_stdout: str = ""
    """Options that make the command only read its operands."""
    recursive: str = ""
    reads: str = ""
    selects: str = ""
    """Options whose value is a glob of the files to read."""
    writes: str = ""
    fills: str = ""
    output_operand: int | None = None
    filters_lines: bool = False
    lists_files: str = ""
    """Options that make the command print the names of files under its operands."""

    def __call__(self, call: Invocation) -> None:
        given = call.parse(self.options)
        skipped = self.leading_text and not given.has(self.text_options)
        # The empty word of macOS's `sed -i ''` is the option's value, and not the script.
        operands = given.operands[given.has(self.in_place) and given.operands[:1] == [""] :]
        operands = operands[skipped:]
        if self.output_operand is not None and len(operands) > self.output_operand:
            call.use(Use.WRITE, [operands.pop(self.output_operand)])
        uses = self._uses(given)
        searched = operands or (["."] if Use.READ_TREE in uses and not call.stdin else [])
        paths = [path for use in uses for path in call.use(use, searched)]
        if given.options:
            call.use(Use.READ, given.values(self.reads))
            call.shell.budget.spend(sum(map(len, given.values(self.selects))))
            call.use(Use.READ, map(file_aimed_at, given.values(self.selects)))
            call.use(Use.WRITE, given.values(self.writes))
            call.use(Use.FILL, given.values(self.fills))
        if self.files_in_text:
            for script in given.operands[:skipped] + given.values("e"):
                call.shell.budget.spend(len(script) // 4)
                for use, file in self.files_in_text(script):
                    call.use(use, [file])

        if given.has(self.lists_files) and searched:
            found = (f"{path}/{FOUND}*" if call.is_folder(path) else path for path in searched)
            call.shell.print("\n".join(found))
        elif self.filters_lines and not operands and call.is_fed_found_files:
            call.shell.print(call.stdin)
        else:
            call.print_something(paths)

    def _uses(self, given: Arguments) -> list[Use]:
        if given.has(self.in_place):
            return [Use.READ, Use.WRITE]
        if given.has(self.to_stdout):
            return [Use.READ]
        if given.has(self.recursive):
            return [Use.READ_TREE]
        return [self.operands] if self.operands else []


_SEARCH = (
    "e|regexp= f|file= m|max-count= A|after-context= B|before-context= C|context= "
    "l|files-with-matches|L|files-without-match"
)
_GREP = FileCommand(
    f"{_SEARCH} r|R|recursive|dereference-recursive d|directories= D|devices= include= exclude= "
    "exclude-dir= exclude-from= label=",
    leading_text=True,
    text_options="e f",
    recursive="r d",
    reads="f",
    selects="include",
    filters_lines=True,
    lists_files="l",
)
_RIPGREP = FileCommand(
    f"{_SEARCH} files g|glob|iglob= t|type= T|type-not= r|replace= j|threads= M|max-columns= "
    "E|encoding= d|max-depth= color= sort= type-add= ignore= ignore-dir= ignore-file=",
    Use.READ_TREE,
    leading_text=True,
    text_options="e f files",
    reads="f",
    selects="g",
    filters_lines=True,
    lists_files="l files",
)
_SED = FileCommand(
    "e|expression= f|file= l|line-length= i|I|in-place?",
    leading_text=True,
    text_options="e f",
    files_in_text=sed_files,
    in_place="i",
    reads="f",
)
_AWK = FileCommand(
    "F|field-separator= v|assign= f|file= e|source= i|include=",
    leading_text=True,
    text_options="e f",
    files_in_text=awk_files,
    in_place="i",
    reads="f",
)
_COMPRESSOR = FileCommand(
    "c|stdout|to-stdout t|test l|list S|suffix= T|threads= o=",
    Use.WRITE,
    to_stdout="c t l o",
    writes="o",
)

FILE_COMMANDS: dict[str, Handler] = {
    "grep egrep fgrep zgrep": _GREP,
    "rg ag ack": _RIPGREP,
    "sed gsed": _SED,
    "awk gawk mawk nawk": _AWK,
    "perl ruby": FileCommand(
        "e|E= i? I= M? m? F? x? r=", leading_text=True, text_options="e", in_place="i"
    ),
    "jq": FileCommand(
        "f|from-file= arg== argjson== slurpfile== rawfile== indent=",
        leading_text=True,
        text_options="f",
        reads="f slurpfile rawfile",
    ),
    "yq": FileCommand("i|inplace o= p= I=", leading_text=True, in_place="i"),
    "head tail": FileCommand("n|lines= c|bytes=", filters_lines=True),
    "sort shuf": FileCommand(
        "o|output= k|key= t|field-separator= S|buffer-size= T|temporary-directory=",
        writes="o",
        fills="T",
        filters_lines=True,
    ),
    "uniq": FileCommand("f|skip-fields= s|skip-chars= w=", output_operand=1, filters_lines=True),
    "xxd": FileCommand("c= g= l= o= s= n=", output_operand=1),
    "split csplit": FileCommand("l|lines= b|bytes= n|number= a= C= t=", output_operand=1),
    "iconv": FileCommand("f|from-code= t|to-code= o|output=", writes="o"),
    "base64": FileCommand("w|wrap= o|output=", writes="o"),
    "diff": FileCommand(
        "r|recursive x|exclude= I|ignore-matching-lines= L|label= from-file= to-file=",
        recursive="r",
        reads="from-file to-file",
    ),
    "cc c++ gcc g++ clang clang++ rustc pandoc": FileCommand(
        "o|output= I= L= l= D= W? f? m? s? O? g?", writes="o"
    ),
    "touch": FileCommand("d|date= r|reference= t= time=", Use.WRITE),
    "truncate": FileCommand("s|size= r|reference=", Use.WRITE),
    "shred": FileCommand("n|iterations= s|size= random-source=", Use.WRITE),
    "mkfifo mknod": FileCommand("m|mode=", Use.WRITE),
    "sponge dos2unix unix2dos ed ex vi vim nano": FileCommand("c=", Use.WRITE),
    "setfacl": FileCommand("m|modify= x|remove= set=", Use.WRITE),
    "chown chgrp chattr": FileCommand(
        "reference= from=", Use.WRITE, leading_text=True, text_options="reference"
    ),
    "rename": FileCommand("", Use.REPLACE, leading_text=True),
    "unlink rmdir": FileCommand("", Use.REPLACE),
    "gzip gunzip bzip2 bunzip2 xz unxz zstd unzstd": _COMPRESSOR,
    "ls dir vdir du": FileCommand("I|ignore= hide= exclude=", Use.LIST),
    "tree": FileCommand("I= P= L= o=", Use.LIST, writes="o"),
    "test [ stat file which type whereis hash tr expr sleep kill pgrep "
    "man help printenv df": FileCommand("", None),
}
