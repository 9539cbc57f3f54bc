"""Fills in the templates in `prompts/`."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from orchestrator.domain.text import clip, fenced, storable


def render(name: str, **values: object) -> str:
    return storable(_templates().get_template(f"{name}.md.j2").render(**values).strip())


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("orchestrator.attempt.instructions", "prompts"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"fenced": fenced, "clip": clip}
    return environment
