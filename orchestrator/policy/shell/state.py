"""What is known about a shell at one point in a command."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from orchestrator.shell.limits import TooComplexError
from orchestrator.shell.stand_ins import UNKNOWN

_MAX_STATES = 8
_MAX_VARIABLES = 500


class ShellState(NamedTuple):
    cwd: str
    logical_cwd: str
    """The working directory with its symlinks unresolved, which is where `cd ..` starts from."""
    variables: Mapping[str, tuple[str, ...]]
    """Each variable's value, as an array. `@` holds the arguments. A missing name is unknown."""
    exported: frozenset[str] = frozenset()
    local: frozenset[str] = frozenset()
    options: frozenset[str] = frozenset()
    made_folders: frozenset[str] = frozenset()
    pushed: tuple[str, ...] = ()
    traps: tuple[str, ...] = ()

    def value(self, name: str) -> str:
        return (self.variables.get(name, (UNKNOWN,)) or ("",))[0]

    def assign(self, name: str, *values: str) -> Self:
        if len(self.variables) > _MAX_VARIABLES:
            raise TooComplexError("sets too many variables")
        return self._replace(variables={**self.variables, name: values})

    def export(self, name: str) -> Self:
        return self._replace(exported=self.exported | {name})

    def enter(self, cwd: str, logical_cwd: str) -> Self:
        variables = {**self.variables, "OLDPWD": (self.logical_cwd,), "PWD": (logical_cwd,)}
        return self._replace(cwd=cwd, logical_cwd=logical_cwd, variables=variables)

    def for_child_shell(self) -> "ShellState":
        variables = {name: v for name, v in self.variables.items() if name in self.exported}
        variables["PWD"] = (self.logical_cwd,)
        return ShellState(
            self.cwd, self.logical_cwd, variables, self.exported, made_folders=self.made_folders
        )


class Exits(NamedTuple):
    """The states that a command may leave behind."""

    succeeded: list[ShellState]
    failed: list[ShellState]

    @property
    def either(self) -> list[ShellState]:
        return self.succeeded if self.failed is self.succeeded else join(*self)


def regardless(states: list[ShellState]) -> Exits:
    return Exits(states, states)


def join(*groups: list[ShellState]) -> list[ShellState]:
    """Returns the distinct states. Too many are merged into one that keeps what they agree on."""
    states: list[ShellState] = []
    for group in groups:
        for state in group:
            if state not in states:
                states.append(state)
            if len(states) > _MAX_STATES:
                states = [common(states)]
    return states


def common(states: list[ShellState]) -> ShellState:
    first = states[0]
    same_place = all(state.logical_cwd == first.logical_cwd for state in states)
    return ShellState(
        cwd=first.cwd if all(state.cwd == first.cwd for state in states) else UNKNOWN,
        logical_cwd=first.logical_cwd if same_place else UNKNOWN,
        variables={
            name: value if all(s.variables.get(name) == value for s in states) else (UNKNOWN,)
            for name, value in {n: v for s in states for n, v in s.variables.items()}.items()
        },
        exported=frozenset.intersection(*(state.exported for state in states)),
        local=frozenset.union(*(state.local for state in states)),
        options=frozenset.union(*(state.options for state in states)),
        made_folders=frozenset.intersection(*(state.made_folders for state in states)),
        pushed=first.pushed if all(s.pushed == first.pushed for s in states) else (UNKNOWN,),
        traps=tuple(dict.fromkeys(trap for state in states for trap in state.traps)),
    )
