"""Reads a command's options the way `getopt_long` does."""

from functools import cache
from typing import NamedTuple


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
