"""Proposes a repository's table from its files, by the rules in `toolchains.toml`."""

import re
import shlex
import tomllib
from collections.abc import Iterator
from functools import reduce
from importlib.resources import files
from operator import getitem

from pydantic import BaseModel, ConfigDict, TypeAdapter

from orchestrator.onboarding.package_script import last_test_command
from orchestrator.sandbox.registry_settings import REPOSITORY_FILES, registries_in
from orchestrator.workspace.tree import Tree


class Proposal(BaseModel):
    toolchains: list[str] = []
    setup: list[str] = []
    setup_inputs: list[str] = []
    acceptance: list[str] = []
    test_reports: list[str] = []
    allowed_domains: list[str] = []


class _Condition(BaseModel):
    model_config = ConfigDict(extra="forbid")

    file: str | None = None
    table: str | None = None
    has: str = ""

    def facts(self, tree: Tree) -> dict[str, str] | None:
        """Returns the values for a command's placeholders, or None if the condition is not met."""
        if self.file is None:
            return {}
        for path in tree.matching(self.file):
            text = self._searched(tree.text(path))
            if found := re.search(self.has, text, re.MULTILINE | re.DOTALL):
                return {"file": shlex.quote(path), "match": found[found.lastindex or 0]}
        return None

    def _searched(self, text: str) -> str:
        if self.table is None:
            return text
        try:
            return "\n".join(reduce(getitem, self.table.split("."), tomllib.loads(text)))
        except (tomllib.TOMLDecodeError, KeyError, TypeError):
            return ""


class _Step(_Condition):
    run: str
    choice: str | None = None


class _Toolchain(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    language: str
    signs: list[_Condition]
    last_resort: bool = False
    inputs: list[str] = []
    domains: list[str] = []
    setup: list[_Step] = []
    acceptance: list[_Step]


class _Reporter(_Condition):
    command: str
    script: str = ""
    run: str = "{command}"
    setup: list[str] = []
    reports: str


def propose(tree: Tree) -> Proposal:
    table = tomllib.loads(files(__package__).joinpath("toolchains.toml").read_text("utf-8"))
    proposal, in_use = Proposal(), dict[str, _Toolchain]()
    for toolchain in TypeAdapter(list[_Toolchain]).validate_python(table["toolchains"]):
        if toolchain.language in in_use or (toolchain.last_resort and proposal.acceptance):
            continue
        if any(sign.facts(tree) is not None for sign in toolchain.signs):
            in_use[toolchain.language] = toolchain
            proposal.toolchains.append(toolchain.name)
            proposal.setup += _commands(toolchain.setup, tree)
            proposal.acceptance += _commands(toolchain.acceptance, tree)
    _add_reports(proposal, TypeAdapter(list[_Reporter]).validate_python(table["reporters"]), tree)
    with_setup = [toolchain for toolchain in in_use.values() if toolchain.setup]
    # `setup_inputs` is proposed only if every toolchain with a setup lists its inputs. With a
    # partial list, a stale result of `setup` could be reused.
    if all(toolchain.inputs for toolchain in with_setup):
        inputs = dict.fromkeys(glob for toolchain in with_setup for glob in toolchain.inputs)
        proposal.setup_inputs = [pattern for pattern in inputs if tree.matching(pattern)]
    domains = [domain for toolchain in in_use.values() for domain in toolchain.domains]
    proposal.allowed_domains = list(dict.fromkeys([*domains, *_own_registries(tree)]))
    return proposal


def _commands(steps: list[_Step], tree: Tree) -> Iterator[str]:
    chosen = set()
    for step in steps:
        if (step.choice or step.run) not in chosen and (facts := step.facts(tree)) is not None:
            chosen.add(step.choice or step.run)
            yield step.run.format(**facts)


def _add_reports(proposal: Proposal, reporters: list[_Reporter], tree: Tree) -> None:
    script = last_test_command(tree)
    usable = [r for r in reporters if re.match(r.script, script) and r.facts(tree) is not None]
    for number, command in enumerate(proposal.acceptance):
        if reporter := next((r for r in usable if re.search(r.command, command)), None):
            # npm keeps the options before `--` for itself, while pnpm hands `--` to the script.
            dashes = " --" if command.endswith(" npm test") else ""
            proposal.acceptance[number] = reporter.run.format(command=command, dashes=dashes)
            proposal.setup += reporter.setup
            proposal.test_reports.append(reporter.reports)


def _own_registries(tree: Tree) -> Iterator[str]:
    for path in filter(REPOSITORY_FILES.fullmatch, tree.paths):
        for _, (_, host, port) in registries_in(tree.text(path), {}):
            if re.fullmatch(r"[\w.-]+", host):
                yield host if port in (80, 443) else f"{host}:{port}"
