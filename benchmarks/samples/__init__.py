"""The projects that `projects` works on."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Project:
    name: str
    toolchain: str
    bug: tuple[str, str, str]
    """A file, a text in it, and the wrong text that is planted in its place."""
    source: str = ""
    """`pypi NAME VERSION` or `npm NAME VERSION`."""
    files: dict[str, str] = field(default_factory=dict)
    prepare: str = ""
    """Run in the project before its first commit."""
    in_home: dict[str, str] = field(default_factory=dict)
    edits: dict[str, object] = field(default_factory=dict)
    """Keys that the proposed table needs changed or added."""
