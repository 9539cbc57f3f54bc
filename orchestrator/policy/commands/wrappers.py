"""Commands that run another command or a script."""

import re
from dataclasses import dataclass

from orchestrator.policy.commands.files import unlisted
from orchestrator.policy.commands.invocation import Handler, Invocation, read_arguments
from orchestrator.policy.effects import Act, Use
from orchestrator.policy.shell.state import Exits
from orchestrator.shell.stand_ins import DOWNLOADED, FILE_TEXT, UNKNOWN

_ITEM = re.compile(r"""(?>(?:[^\s'"\\]+|"[^"]*"|'[^']*'|\\.)+)""")
_QUOTING = re.compile(r""""([^"]*)"|'([^']*)'|\\(.)""")
_SHELLS = "sh bash zsh dash ksh mksh ash rbash fish csh tcsh"
_SHEBANG = re.compile(rf"#![^\n]{{0,200}}\b({'|'.join(_SHELLS.split())})\b")
_STDIN = ("/dev/stdin", "/dev/fd/0", "/proc/self/fd/0")


@dataclass(frozen=True)
class Wrapper:
    """Handles a command that runs another command, such as `timeout` or `uv run`.

    In `options`, these first spellings have a special meaning: `chdir`, `script` (the value is a
    string for a shell), `reads`, `writes`, and `inert` (the option means that nothing is run).
    """

    options: str = ""
    own_operands: int = 0
    """How many operands come before the wrapped command, such as the duration of `timeout`."""
    subcommands: str = ""
    """If set, the program is a wrapper only with one of these subcommands, as in `uv run`."""
    joins: bool = False
    """Whether the wrapped command's words are joined and given to a shell."""
    same_shell: bool = False

    def __call__(self, call: Invocation) -> Exits | None:
        arguments = call.arguments
        if self.subcommands:
            before = read_arguments(arguments, self.options, stop_at_operand=True).operands
            if not before or before[0].lower() not in self.subcommands.split():
                unlisted(call)
                return None
            arguments = arguments[: -len(before)] + before[1:]
        given = read_arguments(arguments, self.options, stop_at_operand=True)
        command = given.operands[self.own_operands :]
        if self.own_operands and command[:1] in (["-c"], ["--command"]):
            call.run_script("".join(command[1:2]))
            return None
        if given.has("inert"):
            call.print_something()
            return None
        call = call.inside(given.values("chdir"))
        call.use(Use.READ, given.values("reads"))
        call.use(Use.WRITE, given.values("writes"))
        for script in given.values("script"):
            call.run_script(script)
        if self.joins:
            call.run_script(" ".join(command))
            return None
        outcome = call.run(command[command[:1] == ["--"] :])
        return outcome if self.same_shell else None


def _env(call: Invocation) -> None:
    spec = "u|unset= C|chdir= S|split-string= a|argv0= i|ignore-environment"
    given = call.parse(spec, stop_at_operand=True)
    call, command = call.inside(given.values("C")), given.operands
    if split := given.values("S"):
        call.run(["env", *_items(" ".join(split)), *command])
        return
    state = call.state._replace(exported=call.state.exported - set(given.values("u")))
    if given.has("i") or command[:1] == ["-"]:
        state = state._replace(exported=frozenset())
    for index, word in enumerate(command):
        name, equals, value = word.partition("=")
        if equals:
            state = state.assign(name, value).export(name)
        elif word != "-":
            call._replace(state=state).run(command[index:])
            return
    call.print_something()


def _xargs(call: Invocation) -> None:
    spec = (
        "I|J= i|replace? a|arg-file= d|delimiter= 0|null n|max-args= P|max-procs= L= l|max-lines? "
        "s|max-chars= E= e|eof?"
    )
    given = call.parse(spec, stop_at_operand=True)
    call.use(Use.READ, given.values("a"))
    command = given.operands or ["echo"]
    placeholders = given.values("I i") or ["{}"] * given.has("i")
    if UNKNOWN in call.stdin or given.has("a") or set(given.values("d")) - {"\n", "\\n"}:
        items = [call.stdin if UNKNOWN in call.stdin and len(call.stdin) < 3 else UNKNOWN]
    elif placeholders or given.has("0 d"):
        items = call.stdin.splitlines() or [UNKNOWN]
    else:
        items = _items(call.stdin) or [UNKNOWN]
    call = call._replace(stdin="")
    if not placeholders:
        call.run(command + items)
        return
    for item in items:
        call.run(filled(call, command, placeholders[-1], item))


def _parallel(call: Invocation) -> None:
    spec = "j|jobs|P= n|max-args= N= a|arg-file= timeout= delay= halt="
    words = call.parse(spec, stop_at_operand=True).operands
    end = words.index(":::") if ":::" in words else len(words)
    items = words[end + 1 :] or (call.stdin.splitlines() if call.stdin else [UNKNOWN])
    template = " ".join(words[:end])
    for item in items:
        [script] = filled(call, [template if "{}" in template else f"{template} {{}}"], "{}", item)
        call.run_script(script)


def filled(call: Invocation, words: list[str], placeholder: str, item: str) -> list[str]:
    call.shell.budget.spend(0, sum(len(w) + w.count(placeholder) * len(item) for w in words))
    return [word.replace(placeholder, item) for word in words]


def _items(text: str) -> list[str]:
    return [_QUOTING.sub(r"\1\2\3", item) for item in _ITEM.findall(text)]


_UV = (
    "chdir|directory= reads|env-file= w|with|with-editable|with-requirements= p|python= project= "
    "package= extra= group|only-group|no-group= from= index|index-url|extra-index-url= cache-dir= "
    "config-file= color="
)
_NPM = "script|c|call= p|package= w|workspace|F|filter= prefix= chdir|C|dir|cwd="


def _shell(call: Invocation) -> None:
    # `+e` and `+o name` are options too.
    arguments = [f"-{a[1:]}" if re.fullmatch(r"\+\w+", a) else a for a in call.arguments]
    # A shell reads a leading `-oc` as `-co`.
    if arguments and re.fullmatch(r"-[a-zA-Z]{2,9}", arguments[0]) and "o" in arguments[0]:
        arguments[0] = arguments[0].replace("o", "") + "o"
    spec = "c|command o|O= rcfile|init-file= version help"
    given = read_arguments(arguments, spec, stop_at_operand=True)
    operands = given.operands[given.operands[:1] == ["-"] :]
    if given.has("version help"):
        return
    if given.has("n") and not given.has("c"):
        call.use(Use.READ, operands[:1])
    elif given.has("c"):
        call.run_script("".join(operands[:1]), operands[1:])
    elif given.has("s") or not operands:
        if text := _runnable(call, call.stdin, is_stream=True):
            call._replace(stdin="").run_script(text, [call.name, *operands])
    elif text := _script_in(call, operands[0]):
        call._replace(stdin="").run_script(text, operands)
    else:
        call.print_something()


def _source(call: Invocation) -> Exits | None:
    operands = call.parse(stop_at_operand=True).operands
    if operands and (text := _script_in(call, operands[0])):
        return call.shell.script(text, call.state, "", new_shell=False)
    return None


def follow_script_file(call: Invocation, program: str) -> None:
    """Follows a script run by its path, such as `./x.sh`, if this same command wrote the file."""
    text = call.shell.disk.contents.get(call.resolve(program), UNKNOWN)
    is_for_shell = not text.startswith("#!") or _SHEBANG.match(text)
    if is_for_shell and (text := _runnable(call, text, is_stream=False)):
        call.run_script(text, [program, *call.arguments])


def _script_in(call: Invocation, file: str) -> str:
    path = "".join(call.use(Use.READ, [file]))
    text = call.stdin if path in _STDIN else call.shell.disk.text_of(path)
    return _runnable(call, text, is_stream=path.startswith(("/dev/", "/proc/")))


def _runnable(call: Invocation, text: str, *, is_stream: bool) -> str:
    """Returns the script to analyse, or "". An existing file's text is left to the sandbox."""
    if DOWNLOADED in text:
        call.note(Act.RUN_DOWNLOAD)
        return ""
    text = text.replace(FILE_TEXT, "")
    if text == UNKNOWN:
        if is_stream:
            call.note(Act.UNKNOWN_COMMAND)
        return ""
    return text


WRAPPERS: dict[str, Handler] = {
    "command": Wrapper("inert|v|V", same_shell=True),
    "builtin": Wrapper(same_shell=True),
    "time": Wrapper("writes|o|output= f|format=", same_shell=True),
    "exec": Wrapper("a="),
    "nohup setsid busybox toybox chronic unbuffer fakeroot caffeinate noglob valgrind "
    "proxychains torsocks eatmydata dbus-run-session": Wrapper(),
    "timeout gtimeout": Wrapper("k|kill-after= s|signal=", own_operands=1),
    "nice": Wrapper("n|adjustment="),
    "ionice": Wrapper("c|class= n|classdata= inert|p="),
    "stdbuf": Wrapper("i|input= o|output= e|error="),
    "taskset chrt chroot faketime setarch": Wrapper("inert|p", own_operands=1),
    "flock": Wrapper("w|wait|timeout= E|conflict-exit-code= script|c|command=", own_operands=1),
    "strace ltrace": Wrapper("writes|o|output= e= p= s= u= E= P="),
    "unshare nsenter prlimit numactl": Wrapper("t|target="),
    "xvfb-run": Wrapper("s|server-args= n|server-num= f|auth-file= e|error-file= w|wait="),
    "watch": Wrapper("n|interval= d|differences?", joins=True),
    "script": Wrapper("script|c|command=", own_operands=1),
    "uv": Wrapper(_UV, subcommands="run"),
    "uvx": Wrapper(_UV),
    "poetry pipenv pdm hatch rye pixi pipx": Wrapper(
        "chdir|C|directory= e= spec=", subcommands="run"
    ),
    "conda mamba micromamba": Wrapper("n|name= p|prefix= chdir|cwd=", subcommands="run"),
    "bundle pyenv rbenv asdf": Wrapper(subcommands="exec"),
    "direnv": Wrapper(subcommands="exec", own_operands=1),
    "npx bunx pnpx": Wrapper(_NPM),
    "npm pnpm yarn": Wrapper(_NPM, subcommands="exec x dlx"),
    "env cross-env": _env,
    "xargs": _xargs,
    "parallel": _parallel,
    _SHELLS: _shell,
    "source .": _source,
}
