"""One run of one command as its handler sees it, with options read as `getopt_long` does."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from orchestrator.policy.effects import Act, Use
from orchestrator.policy.shell.interpreter import Interpreter
from orchestrator.policy.shell.state import Exits, ShellState
from orchestrator.shell.stand_ins import DOWNLOADED, FOUND, UNKNOWN


class Arguments(NamedTuple):
    options: dict[str, list[str]]
    """The values of each option, under its first spelling."""
    operands: list[str]

    def has(self, names: str) -> bool:
        return bool(self.options) and any(name in self.options for name in names.split())

    def values(self, names: str) -> list[str]:
        return [value for name in names.split() for value in self.options.get(name, ())]


class _Option(NamedTuple):
    name: str
    values: int
    only_attached: bool


def read_arguments(arguments: list[str], spec: str, *, stop_at_operand: bool = False) -> Arguments:
    """Splits arguments into options and operands, by a spec like `r|recursive t|target= arg==`.

    In `spec`, `|` separates spellings. An option ending in `=` takes a value, in `==` two, and in
    `?` one only if it is attached. An unlisted option takes none, unless written `--name=value`.
    """
    options: dict[str, list[str]] = {}
    operands: list[str] = []
    pending = arguments[::-1]
    while pending:
        argument = pending.pop()
        if argument == "--":
            break
        if argument[:1] != "-" or argument == "-":
            operands.append(argument)
            if stop_at_operand:
                break
            continue
        read = _long if argument.startswith("--") else _cluster
        for option, attached in read(argument, _table(spec)):
            values = options.setdefault(option.name, [])
            if attached is not None:
                values.append(attached)
            elif not option.only_attached:
                values += [pending.pop() for _ in range(min(option.values, len(pending)))]
    return Arguments(options, operands + pending[::-1])


def _long(argument: str, table: dict[str, _Option]) -> list[tuple[_Option, str | None]]:
    name, equals, value = argument[2:].partition("=")
    name = name.lower()
    option = table.get(name) if len(name) > 1 else None
    if option is None:
        completions = (o for full, o in table.items() if len(full) > 1 and full.startswith(name))
        option = next(completions, _Option(name, 0, False))
    return [(option, value if equals else None)]


def _cluster(argument: str, table: dict[str, _Option]) -> list[tuple[_Option, str | None]]:
    found: list[tuple[_Option, str | None]] = []
    for letter in dict.fromkeys(argument[1:]):
        option = table.get(letter) or _Option(letter, 0, False)
        if option.values:
            return [*found, (option, argument[1:].partition(letter)[2] or None)]
        found.append((option, None))
    return found


@cache
def _table(spec: str) -> dict[str, _Option]:
    table: dict[str, _Option] = {}
    for entry in spec.split():
        spellings = entry.rstrip("=?").split("|")
        option = _Option(spellings[0], entry.count("=") + entry.count("?"), entry.endswith("?"))
        table |= dict.fromkeys(spellings, option)
    return table


class Invocation(NamedTuple):
    name: str
    """The program's name, in lower case and without its folder."""
    arguments: list[str]
    state: ShellState
    stdin: str
    shell: Interpreter

    def parse(self, spec: str = "", *, stop_at_operand: bool = False) -> Arguments:
        return read_arguments(self.arguments, spec, stop_at_operand=stop_at_operand)

    def note(self, act: Act) -> None:
        self.shell.effects.note(act, " ".join([self.name, *self.arguments[:8]]))

    def use(self, use: Use, paths: Iterable[str]) -> list[str]:
        """Records the accesses and returns the real paths. `-` is a stream and not a file."""
        return [self.shell.access(use, path, self.state) for path in paths if path not in ("", "-")]

    def resolve(self, path: str, *, follow: bool = True) -> str:
        return self.shell.disk.resolve(self.state.cwd, path, follow=follow)

    def is_folder(self, path: str) -> bool:
        return self.shell.disk.is_folder(self.resolve(path), self.state.made_folders)

    def inside(self, folders: Iterable[str]) -> "Invocation":
        """Returns this invocation as if it had entered each folder in turn, as `-C` does."""
        call = self
        for folder in folders:
            cwd = call.resolve(folder)
            call = call._replace(state=call.state.enter(cwd, cwd))
        return call

    def run(self, command: list[str]) -> Exits | None:
        return self.shell.run(command, self.state, self.stdin) if command else None

    def run_script(self, text: str, arguments: Iterable[str] = (UNKNOWN, UNKNOWN)) -> None:
        """Follows `text` as a script in a new shell. The first of the arguments is `$0`."""
        name, *rest = [*arguments] or [self.name]
        state = self.state.for_child_shell().assign("0", name).assign("@", *rest)
        self.shell.script(text, state, self.stdin, new_shell=True)

    def print_something(self, paths_read: Iterable[str] = ()) -> None:
        """Prints unknown text. A download among the inputs stays one, so no filter disguises it."""
        inputs = [self.stdin, *self.arguments, *map(self.shell.disk.text_of, paths_read)]
        self.shell.budget.spend(0, sum(map(len, inputs)))
        self.shell.print(DOWNLOADED if any(DOWNLOADED in text for text in inputs) else UNKNOWN)

    @property
    def is_fed_found_files(self) -> bool:
        return FOUND in self.stdin and UNKNOWN not in self.stdin


Handler = Callable[[Invocation], Exits | None]
"""Records a command's effects. None means that the command changes no state, and may fail."""


def by_name(table: dict[str, Handler]) -> dict[str, Handler]:
    """Spreads out a table whose keys are space-separated names."""
    return {name: handler for names, handler in table.items() for name in names.split()}
