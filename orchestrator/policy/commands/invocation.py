"""One run of one command, as its handler sees it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from orchestrator.policy.commands.options import Arguments, read_arguments
from orchestrator.policy.effects import Act, Use
from orchestrator.policy.shell.interpreter import Interpreter
from orchestrator.policy.shell.state import Exits, ShellState
from orchestrator.shell.stand_ins import DOWNLOADED, FOUND, UNKNOWN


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
        """Records that the command prints unknown text.

        If any input was downloaded, the output counts as downloaded, so no filter can disguise it.
        """
        inputs = [self.stdin, *self.arguments, *map(self.shell.disk.text_of, paths_read)]
        self.shell.budget.spend(0, sum(map(len, inputs)))
        self.shell.print(DOWNLOADED if any(DOWNLOADED in text for text in inputs) else UNKNOWN)

    @property
    def is_fed_found_files(self) -> bool:
        return FOUND in self.stdin and UNKNOWN not in self.stdin


Handler = Callable[[Invocation], Exits | None]
"""Records a command's effects, and returns the shell states that the command may end in.

None means that the command leaves the shell's state as it was, and may fail.
"""


def by_name(table: dict[str, Handler]) -> dict[str, Handler]:
    """Maps each name to its handler, given a table whose keys are space-separated names."""
    return {name: handler for names, handler in table.items() for name in names.split()}
