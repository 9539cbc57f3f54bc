import os
from pathlib import Path

import pytest

from orchestrator.domain.errors import InputError
from orchestrator.settings import load_settings

FILE = Path("orchestrator.toml")


def from_file(text):
    FILE.write_text(text, encoding="utf-8")
    return load_settings()


def refusal(**flags):
    with pytest.raises(InputError) as error:
        load_settings(**flags)
    return str(error.value)


def test_the_defaults_need_no_file_and_no_variable():
    del os.environ["ORCHESTRATOR_HOME"]
    settings = load_settings()
    assert settings.model == settings.reviewer_model == "claude-opus-5-5"
    assert (settings.lease_seconds, settings.sandbox, settings.config) == (30, "required", None)
    assert settings.home.is_relative_to(Path.home())
    assert Path(settings.database).parent == settings.workspaces.parent == settings.home


def test_a_flag_wins_over_a_variable_which_wins_over_the_file():
    assert from_file("concurrency = 3\nmax_turns = 9").concurrency == 3
    os.environ["ORCHESTRATOR_CONCURRENCY"] = "4"
    assert load_settings(concurrency=None).concurrency == 4
    settings = load_settings(concurrency=5)
    assert (settings.concurrency, settings.max_turns) == (5, 9)


def test_empty_and_unknown_variables_are_not_settings():
    os.environ.update(ORCHESTRATOR_MAX_TURNS="", ORCHESTRATOR_SOMETHING_ELSE="1")
    assert from_file("max_turns = 9").max_turns == 9


def test_a_named_file_replaces_the_one_here_and_paths_start_from_it(tmp_path):
    del os.environ["ORCHESTRATOR_HOME"]
    FILE.write_text("max_turns = 9")
    Path("conf").mkdir()
    Path("conf/o.toml").write_text("home = 'kept'")
    os.environ["ORCHESTRATOR_CONFIG"] = "conf/o.toml"

    settings = load_settings()

    assert (settings.home, settings.max_turns) == (tmp_path / "conf/kept", 100)
    assert load_settings(config=FILE).max_turns == 9


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(encoding):
    FILE.write_bytes("Max-Turns = 9\r\n[repos.shop]\r\nlocation = 'café'\r\n".encode(encoding))
    settings = load_settings()
    assert (settings.max_turns, settings.repos["shop"].location) == (9, "café")


def test_pasted_spaces_and_capitals_are_understood():
    assert from_file("sandbox\xa0=\xa0'Off'").sandbox == "off"
    assert from_file("pass_env = 'a\xa0b'").pass_env == ("a\xa0b",)


def test_a_list_in_a_variable_has_one_item_a_line():
    os.environ["ORCHESTRATOR_BLOCKED_PATTERNS"] = "a{1,2}\n\nb c\n"
    assert load_settings().blocked_patterns == ("a{1,2}", "b c")


@pytest.mark.parametrize(
    ("written", "commands"),
    [("'make'", ("make",)), ("['a', 'b']", ("a", "b")), ("''", ()), ("[' ']", ())],
)
def test_commands_are_one_or_a_list_and_a_blank_one_is_no_check(written, commands):
    settings = from_file(f"[repos.shop]\nlocation = '.'\nacceptance = {written}")
    assert settings.repos["shop"].acceptance == commands


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("max_turn = 3", "unknown key 'max_turn'. Did you mean 'max_turns'?"),
        ("[repo.shop]\nlocation = '.'", "Did you mean 'repos'?"),
        ("[repos.shop]\nlocation = '.'\nsetpu = 'x'", "'repos.shop.setpu'. Did you mean 'setup'?"),
        ("[repos.base]\nlocation = '.'\nsetpu = 'x'", "'repos.base.setpu'. Did you mean 'setup'?"),
        ("[repos.shop]\nlocation = '.'\nconcurrency = 1", "above the first table"),
        ("[repos.shop]\nbase = 'main'", "repos.shop.location"),
        ("_env_file = 'x'", "unknown key '_env_file'"),
        ("config = 'other.toml'", "unknown key 'config'"),
        ("max_turns = 1\nmax-turns = 2", "twice"),
        ("\nmodel = opus", "line 2"),
        ("model = ''", "model"),
        *((f"max_usd = {value}", "max_usd") for value in ("0", "-1", "inf", "nan", "true")),
        *((f"max_turns = {value}", "max_turns") for value in ("0", "2.5", "true")),
        ("max_daily_usd = false", "max_daily_usd"),
        ("lease_seconds = 2", "lease_seconds"),
        ("effort = 'hard'", "'low', 'medium'"),
        ("forward_ports = [70000]", "forward_ports"),
        ("env = {PATH = 'bin:$PATH'}", "write ${PATH}"),
        ("env = {'A=B' = 'c'}", "cannot be a variable"),
        ("commit_author = 'me@example.com'", "Name <name@example.com>"),
        ("[mcp_servers.a]\ntype = 'http'\ncommand = 'x'", "either a `command`, or a `url`"),
        ("[mcp_servers.orchestrator]\ncommand = 'x'", "rename 'orchestrator'"),
        ("[repos.shop]\nlocation = '.'\nmax_usd = 0", "repos.shop.max_usd"),
        ("sandbox = 'on'", "'auto', 'required' or 'off'"),
        ("webhook_url = 'hooks'", "http://"),
        ("blocked_patterns = ['(']", "not a regular expression"),
        ("blocked_patterns = ['a{99999999999}']", "not a regular expression"),
        ('blocked_patterns = ["\\bdeploy"]', "single quotes"),
        ("home = '~nobody-by-this-name/x'", "nobody-by-this-name"),
        ('home = "a\\u0000b"', "home"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(text, cause):
    del os.environ["ORCHESTRATOR_HOME"]
    FILE.write_text(text)
    message = refusal()
    assert message.startswith(str(FILE.absolute()))
    assert cause in message


def test_each_bad_value_is_blamed_on_where_it_came_from():
    FILE.write_text("max_turns = 0\nmax_usd = 1")
    os.environ.update(ORCHESTRATOR_MAX_USD="lots", ORCHESTRATOR_HOME="~nobody-by-this-name")
    origins = {line.partition(": ")[0] for line in refusal(concurrency=0).splitlines()}
    assert origins == {
        str(FILE.absolute()),
        "ORCHESTRATOR_HOME",
        "ORCHESTRATOR_MAX_USD",
        "--concurrency",
    }


@pytest.mark.parametrize("name", ["missing.toml", "home", "~nobody-by-this-name/o.toml", "x" * 300])
def test_a_named_file_that_cannot_be_read_is_an_error(name):
    assert name in refusal(config=name)
