"""Works out which files a `find` command may match, and what it does with them."""

import re
from dataclasses import dataclass, field

from orchestrator.policy.commands.invocation import Invocation
from orchestrator.policy.commands.wrappers import filled
from orchestrator.policy.disk import WILDCARD, name_matches
from orchestrator.policy.effects import Use
from orchestrator.shell.stand_ins import FOUND, UNKNOWN

_RUNNERS = ("-exec", "-execdir", "-ok", "-okdir")
_FILE_WRITERS = ("-fprint", "-fprint0", "-fprintf", "-fls")
_NAME_TESTS = ("-name", "-iname", "-path", "-ipath", "-wholename")
_OTHER_VALUED = ("-regex", "-iregex", "-printf", "-lname", "-newer", "-perm", "-size", "-type")
_PROTECTED_NAMES = (".env", ".git", ".claude")
_LEADING_OPTION = re.compile(r"-[HLPEsx]|-O\d")
# Matches the end of a `-path` pattern that determines a name: `*/build`, `*/build/*` or `*.pyc`.
_NAME_IN_PATH = re.compile(r"/([^/*]++)(?:/?\*)?\Z|(\*\.\w++)\Z")
_EMPTY_FOLDER = "(empty folder)"

Names = list[str] | None
"""Patterns of which a file's name must match at least one. None means that any name matches."""


@dataclass
class _Group:
    """The name tests read so far within one pair of parentheses of a `find` expression."""

    outer: Names = None
    negated: bool = False
    current: Names = None
    earlier: list[Names] = field(default_factory=list)

    @property
    def in_force(self) -> Names:
        return self.current or self.outer

    @property
    def overall(self) -> Names:
        branches = [*self.earlier, self.current]
        return [name for names in branches for name in names or ()] if all(branches) else None


def find(call: Invocation) -> None:
    pending = call.arguments[::-1]
    while pending and _LEADING_OPTION.fullmatch(pending[-1]):
        pending.pop()
    roots = []
    while pending and not pending[-1].startswith(("-", "(", "!")):
        roots.append(pending.pop())
    roots = roots or ["."]
    call.use(Use.LIST, roots)
    _Search(call, roots, set(call.arguments)).follow(pending)


@dataclass
class _Search:
    _call: Invocation
    _roots: list[str]
    _words: set[str]

    def follow(self, pending: list[str]) -> None:
        call, groups, negated, acted = self._call, [_Group()], False, False
        while pending:
            word, group = pending.pop().lower(), groups[-1]
            if word in ("!", "-not"):
                negated = not negated
                continue
            names: Names = None
            if word == "(":
                groups.append(_Group(group.in_force, negated))
            elif word == ")" and len(groups) > 1:
                names, negated = group.overall, groups.pop().negated
                call.shell.budget.spend(len(group.earlier) + len(names or ()))
            elif word in ("-o", "-or", ","):
                group.earlier.append(group.current)
                group.current = None
            elif word in _NAME_TESTS and pending:
                names = _names(word, pending.pop())
            elif word == "-empty" and "d" in self._words:
                names = [_EMPTY_FOLDER]
            elif word in _OTHER_VALUED and pending:
                pending.pop()
            else:
                acted |= self._act(word, pending, group.in_force)
            if not negated:
                groups[-1].current = groups[-1].current or names
            negated = False
        if not acted:
            self._act("-print", [], groups[0].overall)

    def _act(self, word: str, pending: list[str], names: Names) -> bool:
        call = self._call
        if word == "-delete":
            call.use(Use.REMOVE_FOUND, self._found(names))
        elif word in ("-print", "-print0"):
            call.shell.print(UNKNOWN if "-printf" in self._words else "\n".join(self._found(names)))
        elif word in _FILE_WRITERS and pending:
            call.use(Use.WRITE, [pending.pop()])
        elif word in _RUNNERS:
            command: list[str] = []
            while pending and (text := pending.pop()) != ";":
                if text == "+" and command[-1:] == ["{}"]:
                    break
                command.append(text)
            for path in self._found(names):
                there = call.inside([path]) if word.endswith("dir") else call
                path = path if there is call else call.resolve(path, follow=False)
                there.run(filled(call, command, "{}", path))
        else:
            return False
        return True

    def _found(self, names: Names) -> list[str]:
        self._call.shell.budget.spend(4 * len(self._roots) * len(names or "*"))
        follows_links = self._words & {"-L", "-follow"}
        entries = [f"{UNKNOWN if follows_links else FOUND}{name}" for name in names or ["*"]]
        for pattern in names or ():
            if pattern.strip("*"):
                entries += [n for n in _PROTECTED_NAMES if name_matches(n, pattern.lower())]
            if pattern.startswith(".env.*"):
                entries.append(".env")
            elif pattern.startswith(".env") and not WILDCARD.search(pattern):
                entries.append(pattern)
        found = [f"{root}/{entry}" for root in self._roots for entry in entries]
        if names is None and not self._words & {"-prune", "-not", "!", "-regex", "-maxdepth"}:
            repositories = [root for root in self._roots if self._call.is_folder(f"{root}/.git")]
            found += [f"{root}/.git/{FOUND}*" for root in repositories]
        return found


def _names(test: str, pattern: str) -> Names:
    if UNKNOWN in pattern:
        return None
    if test in ("-name", "-iname"):
        return None if "/" in pattern else [pattern]
    found = _NAME_IN_PATH.search(pattern)
    return [found[1] or found[2]] if found else None
