"""`init`: writes the settings file, with a table proposed by the rules in `toolchains.toml`."""

import json
import os
import re
import shlex
import tempfile
import tomllib
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from importlib.resources import files
from operator import getitem
from pathlib import Path

from pydantic import BaseModel, ConfigDict, TypeAdapter

from orchestrator.domain.decoding import decode_text
from orchestrator.domain.errors import InputError
from orchestrator.sandbox.registry_settings import REPOSITORY_FILES, registries_in
from orchestrator.settings import FILE_NAME, load_settings
from orchestrator.settings.finding import real_path, remember
from orchestrator.settings.known_files import read_known_files
from orchestrator.workspace.git import Git
from orchestrator.workspace.repository import checked_base, is_url, locate, repository_around
from orchestrator.workspace.tree import Tree


class Proposal(BaseModel):
    toolchains: list[str] = []
    setup: list[str] = []
    setup_inputs: list[str] = []
    acceptance: list[str] = []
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
    with_setup = [toolchain for toolchain in in_use.values() if toolchain.setup]
    # With only some toolchains' inputs in `setup_inputs`, a stale `setup` could be reused.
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


def _own_registries(tree: Tree) -> Iterator[str]:
    for path in filter(REPOSITORY_FILES.fullmatch, tree.paths):
        for _, (_, host, port) in registries_in(tree.text(path), {}):
            if re.fullmatch(r"[\w.-]+", host):
                yield host if port in (80, 443) else f"{host}:{port}"


@dataclass(frozen=True)
class Table:
    name: str
    location: str
    proposal: Proposal

    @property
    def text(self) -> str:
        values = {"location": self.location} | self.proposal.model_dump(exclude={"toolchains"})
        lines = [f"{key} = {_toml(value)}" for key, value in values.items() if value]
        return "\n".join([f"[repos.{self.name}]", *lines, ""])


def write_settings(path: Path, repo: str | None) -> Table | None:
    """Creates the file, or adds a table to it. `repo` defaults to the one around this folder."""
    if repo is not None and path.exists():
        return _add_table(path, locate(repo, Path.cwd()))
    table = None
    if repo is not None:
        table = _table(locate(repo, Path.cwd()), path)
    elif around := repository_around(Path.cwd()):
        with suppress(InputError):  # for example, the repository has no commit yet
            table = _table(locate(around, Path.cwd()), path)
    text = files(__package__).joinpath(FILE_NAME).read_text("utf-8")
    if table:
        # The new table replaces the template's commented-out example, under the same heading.
        text = text.partition("# [repos.")[0] + table.text
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise InputError(
            f"{path} exists, and was left alone. Edit it, or add a table to it with --repo."
        ) from None
    except OSError as error:
        raise _unwritable(path, error) from None
    return table


def make_known(path: Path) -> Path | None:
    """Lets commands find the file from other folders. Returns the default file, if another."""
    settings = load_settings(config=path)
    remember(settings, by_init=True)
    assert settings.source
    defaults = (each.path for each in read_known_files(settings.source.home) if each.is_default)
    return next((each for each in defaults if each != real_path(path)), None)


def _add_table(path: Path, location: str) -> Table:
    settings = load_settings(config=path)
    table = _table(location, path, taken=settings.repos)
    if name := settings.repo_at(location):
        raise InputError(
            f"{path} has the table [repos.{name}] for that repository, and was left alone. "
            f"Edit it, or put this in its place:\n\n{table.text}"
        )
    text = f"{decode_text(path.read_bytes(), str(path)).rstrip()}\n\n{table.text}"
    try:
        tomllib.loads(text)
        real = path.resolve()
        with tempfile.NamedTemporaryFile(dir=real.parent, delete=False) as file:
            file.write(text.encode())
        Path(file.name).chmod(real.stat().st_mode)
        Path(file.name).replace(real)
    except tomllib.TOMLDecodeError:
        raise InputError(
            f"{path} was left alone, since a table at its end would not be valid TOML. "
            f"Add this to its `repos` by hand:\n\n{table.text}"
        ) from None
    except OSError as error:
        raise _unwritable(path, error) from None
    return table


def _table(location: str, settings_file: Path, taken: Collection[str] = ()) -> Table:
    last_part = re.split(r"[/:]", location.rstrip("/"))[-1].removesuffix(".git")
    stem = re.sub(r"[^A-Za-z0-9_-]+", "-", last_part).strip("-") or "repo"
    name, number = stem, 2
    while name in taken:
        name, number = f"{stem}-{number}", number + 1
    base = checked_base(location, None)
    if not is_url(location):
        relative = os.path.relpath(location, settings_file.parent.resolve())
        written = location if relative.startswith("../..") else relative
        return Table(name, written, propose(Tree(Git(Path(location)), base or "HEAD")))
    with tempfile.TemporaryDirectory() as folder:
        git = Git(Path(folder))
        git("clone", "--quiet", "--bare", "--depth=1", "--template=", "--", location, ".")
        return Table(name, location, propose(Tree(git, "HEAD")))


def _toml(value: str | list[str]) -> str:
    text = json.dumps(value, ensure_ascii=False)
    if isinstance(value, str) or len(text) < 80:
        return text
    return "[\n" + "".join(f"    {_toml(item)},\n" for item in value) + "]"


def _unwritable(path: Path, error: OSError) -> InputError:
    return InputError(f"{path} cannot be written: {error.strerror}. Name another with --config.")
