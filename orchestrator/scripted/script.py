"""What the scripted model says."""

from dataclasses import fields
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter

from orchestrator.domain.prices import Tokens

Json = dict[str, Any]


class Step(BaseModel):
    """One response: some text, tool calls, or both."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    think: str | None = None
    say: str | None = None
    tool: str | None = None
    input: Json = {}
    also: tuple[tuple[str, Json], ...] = ()
    """More calls in the same response, each as a tool and its input."""
    # Five cents at the default model's prices.
    input_tokens: int = 5000
    output_tokens: int = 1500
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    hour_cache_write_tokens: int = 0
    ending: Literal["complete", "max_tokens", "error"] = "complete"
    """With `error`, the stream breaks off after its content. It is charged all the same."""

    @property
    def tokens(self) -> Tokens:
        return Tokens(*(getattr(self, f"{kind.name}_tokens") for kind in fields(Tokens)))


class Script(BaseModel):
    """The steps of one conversation."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    role: Literal["implementer", "reviewer"] = "implementer"
    when: tuple[str, ...] = ()
    """Texts that the conversation's first message must all contain."""
    steps: tuple[Step, ...]


def load_scripts(folder: Path) -> list[Script]:
    """Every script in the folder's YAML files, each of which holds a list."""
    adapter = TypeAdapter(list[Script])
    return [
        script
        for path in sorted(folder.glob("*.yaml"))
        for script in adapter.validate_python(yaml.safe_load(path.read_text(encoding="utf-8")))
    ]
