"""Loads a repository's skills and subagents, minus whatever runs code or grants permissions."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from orchestrator.agent.brief import SKILLS_PLUGIN, Subagent
from orchestrator.attempt.instructions.front_matter import as_list, split_front_matter
from orchestrator.workspace.tree import Tree

_SKILL_KEYS = ("name", "description", "when_to_use", "argument-hint", "arguments")
_SUBAGENT_KEYS = ("name", "description", "tools", "disallowedTools", "model", "skills")
_ONLY_FOR_PEOPLE = ("license", "metadata", "version", "compatibility", "color", "user-invocable")
_NOT_LOADED = {
    ".claude/settings.json": "a repository's settings and hooks are not loaded",
    ".claude/settings.local.json": "a repository's settings and hooks are not loaded",
    ".claude/commands": "nobody is there to type a slash command",
    ".mcp.json": "MCP servers come from mcp_servers",
}
_NAME = re.compile(r"\w[\w-]*", re.ASCII)


@dataclass
class Skills:
    descriptions: dict[str, str] = field(default_factory=dict)
    """The description of each skill, by the skill's name."""
    subagents: list[Subagent] = field(default_factory=list)
    passed_over: dict[str, str] = field(default_factory=dict)
    """What is not loaded, and why."""


def load_skills(tree: Tree, plugin: Path) -> Skills:
    """Writes the skills' files to `plugin`, in the form in which the CLI loads them."""
    skills = Skills()
    for path, why in _NOT_LOADED.items():
        if any(tree.walk(path)):
            skills.passed_over[path] = why
    for path in (*tree.walk(".claude/skills"), *tree.walk(".claude/agents")):
        if (content := tree.read(path)) is None:
            skills.passed_over[path] = "it leads outside the repository"
        elif path.startswith(".claude/agents/") and path.endswith(".md"):
            _add_subagent(skills, path, tree.text(path))
        elif path.startswith(".claude/skills/") and {"", ".", ".."}.isdisjoint(path.split("/")):
            copy = plugin / path.removeprefix(".claude/")
            if copy.name.lower() == "skill.md":
                content = _add_skill(skills, path, tree.text(path)).encode()
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
            copy.chmod(0o700 if tree.is_executable(path) else 0o600)
    if skills.descriptions:
        (plugin / ".claude-plugin").mkdir(exist_ok=True)
        (plugin / ".claude-plugin/plugin.json").write_text(json.dumps({"name": SKILLS_PLUGIN}))
    return skills


def _add_skill(skills: Skills, path: str, text: str) -> str:
    """Registers a skill if it is valid. Returns its file's text with only the harmless keys."""
    keys, body = split_front_matter(text)
    _, _, name, *rest = path.split("/")
    if str(keys.pop("disable-model-invocation", "")).lower() == "true":
        skills.passed_over[path] = "it sets disable-model-invocation"
    elif rest != ["SKILL.md"] or not _NAME.fullmatch(name):
        skills.passed_over[path] = "a skill must be .claude/skills/NAME/SKILL.md"
    else:
        _note_other_keys(skills, path, keys, _SKILL_KEYS)
        if re.search(r"(?<!\S)!`|```!", body):
            skills.passed_over[f"{path}: !`command`"] = "only the agent's own commands are run"
        said = (keys.get("description") or body.strip().partition("\n")[0], keys.get("when_to_use"))
        skills.descriptions[name] = " ".join(text for text in said if isinstance(text, str))
    kept = {key: keys[key] for key in _SKILL_KEYS if isinstance(keys.get(key), str)}
    kept |= {"arguments": as_list(keys["arguments"])} if "arguments" in keys else {}
    # Three hyphens in a value would end the CLI's front matter.
    lines = (f"{key}: {json.dumps(value)}\n" for key, value in (kept | {"name": name}).items())
    return "---\n" + "".join(lines).replace("---", "-") + f"---\n{body}"


def _add_subagent(skills: Skills, path: str, text: str) -> None:
    keys, body = split_front_matter(text)
    name, description, model = (keys.get(key) for key in ("name", "description", "model"))
    if not (isinstance(name, str) and name and isinstance(description, str) and description):
        skills.passed_over[path] = "a subagent needs a name and a description"
        return
    _note_other_keys(skills, path, keys, _SUBAGENT_KEYS)
    skills.subagents.append(
        Subagent(
            name=name,
            description=description,
            instructions=body.strip() or description,
            tools=as_list(keys.get("tools")) or None,
            disallowed_tools=as_list(keys.get("disallowedTools")),
            model=model if isinstance(model, str) and model else None,
            skills=as_list(keys.get("skills")),
        )
    )


def _note_other_keys(
    skills: Skills, path: str, keys: dict[str, object], loaded: tuple[str, ...]
) -> None:
    for key in keys:
        if key not in (*loaded, *_ONLY_FOR_PEOPLE):
            skills.passed_over[f"{path}: {key}"] = "this key of the front matter is not loaded"
