"""Separates the agent's real changes from the temporary scripts and samples that it makes."""

from collections import defaultdict
from collections.abc import Sequence

from orchestrator.taxonomy import shell, text
from orchestrator.taxonomy.calls import Call


def mark_kept(calls: Sequence[Call], named: Sequence[str]) -> None:
    """Sets each call's `kept` to the files it changed that belong to the finished work.

    Files that were later removed or restored are left out, as are new files that the agent ran.
    """
    under: defaultdict[str, list[tuple[Call, str]]] = defaultdict(list)
    """The edits so far, indexed by each component of their paths."""
    known = {name for place in named for name in place.split("/")}
    created: set[str] = set()
    tried: set[str] = set()
    for call in calls:
        call.kept = call.changed
        for path in call.kept:
            for name in {".", *path.split("/")}:
                under[name].append((call, path))
        new = list(call.creates)
        for part in call.segments:
            new += shell.operands(part)[1:] if part.startswith("mkdir ") else []
        created |= {text.base(path) for path in new} - known
        tried |= created.intersection(name for part in call.segments for name in _tried(part))
        known.update(map(text.base, text.files(call.path or " ".join(call.segments))))
        for place in () if call.denied else call.discards:
            name = text.base(place)
            matches = [n for n in created if text.covers(name, n)] if "*" in name else [name]
            for edit, path in (entry for match in matches for entry in under.pop(match, [])):
                # When one call both writes and removes a file, an existing file is taken to be
                # replaced (`rm x && cat > x`), and a new one to be temporary (`cat > x && python x
                # && rm x`).
                if edit is not call or text.base(path) in created:
                    edit.kept = [other for other in edit.kept if other != path]
    for call in calls:
        call.kept = [path for path in call.kept if tried.isdisjoint(path.split("/"))]


def _tried(segment: str) -> list[str]:
    """Returns the names of the files and folders that a segment runs, or gives to a program."""
    if segment.startswith("cd ") or (shell.runs_code(segment) and not shell.is_check(segment)):
        return [name for word in shell.operands(segment) for name in word.split("/")]
    return [shell.script(segment)]
