"""Fills in the templates in `prompts/`."""

import re
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from orchestrator.domain.text import clip, storable


def render(name: str, **values: object) -> str:
    return storable(_templates().get_template(f"{name}.md.j2").render(**values).strip())


def _fenced(text: str) -> str:
    """A code block that its content cannot close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}\n{text.rstrip()}\n{fence}"


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("orchestrator.run", "prompts"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"fenced": _fenced, "clip": clip}
    return environment
