import asyncio
import math
import sys
import threading
from functools import partial

import pytest

from orchestrator.domain.errors import InputError
from orchestrator.extensions.checks import define_check
from orchestrator.extensions.testing import try_guard
from orchestrator.extensions.tools import define_tool
from orchestrator.policy.calls import Tools
from orchestrator.policy.guard import Guard
from orchestrator.policy.rules import define_guard, guard_allow, guard_deny


def refuse(call):
    return guard_deny("Not {this}.\nAsk first.")


def applies(tool, tool_input, **conditions):
    return not try_guard(define_guard("mine", refuse, **conditions), tool, **tool_input).allowed


def test_claude_is_told_the_name_and_then_the_reason_verbatim():
    decision = try_guard(define_guard("mine", refuse), "Anything")
    assert (decision.rule, decision.reason) == ("mine", "mine: Not {this}.\nAsk first.")


def test_any_listed_tool_matches():
    tools = [Tools.WRITE, "mcp__server__tool"]
    assert applies("Write", {}, tools=tools)
    assert applies("mcp__server__tool", {}, tools=tools)
    assert not applies("Read", {}, tools=tools)
    assert not applies("Edit", {}, tools="MultiEdit")


@pytest.mark.parametrize(
    ("files", "path", "expected"),
    [
        ("*.lock", "a/b/uv.lock", True),
        ("*.lock", "/elsewhere/uv.lock", True),
        ("src/*.py", "src/a.py", True),
        ("src/*.py", "src/deep/a.py", False),
        ("src/*.py", "lib/src/a.py", False),
        ("src/**", "lib/../src/.hidden/a", True),
        ("**/*.{yml,yaml}", ".github/ci.yaml", True),
        (["*.md", "/etc/**"], "/etc/hosts", True),
        ("~/notes/*", "~/notes/a", True),
    ],
)
def test_files_are_globs(files, path, expected):
    assert applies("Write", {"file_path": path}, files=files) == expected


def test_files_match_a_symlink_both_as_written_and_as_resolved(tmp_path):
    (tmp_path / "alias").symlink_to("real")
    assert applies("Edit", {"file_path": "alias/a"}, files="alias/*")
    assert applies("Edit", {"file_path": "alias/a"}, files="real/*")


def test_a_call_with_no_path_never_matches_files():
    assert not applies("Bash", {"command": "ls"}, files="**")


def test_all_conditions_must_hold():
    conditions = {"tools": "Write", "files": "*.py", "when": lambda c: "x" in c.input["content"]}
    assert applies("Write", {"file_path": "a.py", "content": "x"}, **conditions)
    assert not applies("Edit", {"file_path": "a.py"}, **conditions)
    assert not applies("Write", {"file_path": "a.md"}, **conditions)
    assert not applies("Write", {"file_path": "a.py", "content": "y"}, **conditions)


def test_run_and_when_may_be_async():
    async def is_release(call):
        await asyncio.sleep(0)
        return "release" in call.command

    async def run(call):
        return guard_deny("No releases.")

    rule = define_guard("mine", run, when=is_release)
    assert try_guard(rule, "Bash", command="make release").reason == "mine: No releases."
    assert try_guard(rule, "Bash", command="make").allowed


@pytest.mark.parametrize("role", ["run", "when"])
@pytest.mark.parametrize("fault", ["ZeroDivisionError", "SystemExit", "TypeError", "TimeoutError"])
def test_a_function_that_raises_hangs_or_answers_nothing_denies(role, fault):
    over = threading.Event()
    broken = {
        "ZeroDivisionError": lambda call: 1 / 0,
        "SystemExit": lambda call: sys.exit(),
        "TypeError": lambda call: None,
        "TimeoutError": lambda call: over.wait(),
    }[fault]
    functions = {"run": lambda call: guard_allow(), role: broken}
    seconds = 0.05 if fault == "TimeoutError" else 10
    decision = try_guard(define_guard("mine", **functions, timeout_seconds=seconds), "Read")
    over.set()
    assert not decision.allowed
    assert fault in decision.reason


def test_any_denial_wins(tmp_path):
    lenient = define_guard("lenient", lambda call: guard_allow())
    guard = Guard([tmp_path], guards=[lenient, define_guard("strict", refuse, files="*.lock")])
    assert guard.check("Bash", {"command": "git push"}).rule == "git-push"
    assert guard.check("Write", {"file_path": "uv.lock"}).rule == "strict"
    assert guard.check("Write", {"file_path": "a.py"}).allowed


@pytest.mark.parametrize("define", [define_guard, define_check])
@pytest.mark.parametrize("mistake", [{"tools": [1]}, {"tools": []}, {"files": []}, {"when": True}])
def test_a_mistaken_condition_is_an_input_error(define, mistake):
    with pytest.raises(InputError):
        define("mine", refuse, **mistake)


@pytest.mark.parametrize(
    "define", [define_guard, define_check, partial(define_tool, description="Mine.")]
)
@pytest.mark.parametrize(
    "mistake", [{"name": ""}, {"name": None}, {"run": None}, {"run": "ls"}, {"timeout_seconds": 0}]
)
def test_a_mistaken_definition_is_an_input_error(define, mistake):
    with pytest.raises(InputError):
        define(**{"name": "mine", "run": refuse} | mistake)


def test_a_timeout_may_be_endless():
    async def allow_soon(call):
        await asyncio.sleep(0.01)
        return guard_allow()

    assert try_guard(define_guard("mine", allow_soon, timeout_seconds=math.inf), "Read").allowed
