import os
from pathlib import Path

import pytest

from orchestrator.intake.resolve import resolve
from orchestrator.intake.sources import read_drafts
from support.world import CHECK, commit_files, git, make_repo


def queued(cli):
    return sorted(ticket["id"] for ticket in cli("list", "--json").json)


def preview(cli, *arguments):
    (ticket,) = cli("enqueue", *arguments, "--dry-run", "--json").json
    return ticket


def test_files_and_folders_are_queued_and_their_commands_printed(cli, world):
    folder = world.ticket_file("a").parent
    world.ticket_file("b", "# Other\n**Acceptance.** `make test`", acceptance=None)
    single = world.ticket_file("c").rename("c.md")

    printed = cli("enqueue", folder, single)

    assert queued(cli) == ["a", "b", "c"]
    assert printed.out.splitlines()[:6] == [
        "queued a: Mend the answer",
        f"  repository: {world.repo}, from main",
        f"  acceptance: {CHECK}",
        "queued b: Other",
        f"  repository: {world.repo}, from main",
        "  acceptance: make test",
    ]
    assert printed.err == ""


def test_a_ticket_without_acceptance_gets_a_warning_beside_the_json(cli, world):
    printed = cli("enqueue", world.ticket_file(acceptance=None), "--json")
    assert [(t["id"], t["acceptance"], t["result"]) for t in printed.json] == [("t", [], "queued")]
    assert "only the reviewer" in printed.err


def test_a_dry_run_checks_and_queues_nothing(cli, world):
    assert cli("enqueue", world.ticket_file(), "--dry-run").out.startswith("would be queued t:")
    cli("enqueue", world.ticket_file(depends_on="nobody"), "--dry-run", code=2)
    assert queued(cli) == []


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"max_usd": -1}, "max_usd"),
        ({"max_turn": 3}, "Did you mean 'max_turns'?"),
        ({"repo": "../nowhere"}, "nowhere does not exist"),
        ({"repo": "~nobody-by-this-name/shop"}, "nobody-by-this-name"),
        ({"repo": "../empty"}, "has no commit"),
        ({"repo": "../home"}, "not a usable git repository"),
        ({"repo": "../repo/src"}, "a folder inside the git repository"),
        ({"repo": None}, "names no repository"),
        ({"base": "mian"}, "no branch or commit 'mian'"),
        ({"depends_on": "nobody"}, "'nobody'"),
        ({"depends_on": "z-bad"}, "cycle"),
    ],
)
def test_one_bad_ticket_is_named_with_its_cause_and_nothing_is_queued(cli, world, keys, cause):
    git(world.folder, "init", "empty")
    world.ticket_file("a-good")

    printed = cli("enqueue", world.ticket_file("z-bad", **keys).parent, "--json", code=2)

    assert "z-bad" in printed.err
    assert cause in printed.err
    assert printed.out == ""
    assert queued(cli) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "empty"),
        (bytes(range(256)), "binary"),
        (b"x" * 10**6, "large"),
    ],
    ids=["missing", "empty", "binary", "oversized"],
)
def test_a_file_that_is_no_ticket_is_named_with_the_cause(cli, content, cause):
    if content is not None:
        Path("odd.md").write_bytes(content)
    error = cli("enqueue", "odd.md", code=2).err
    assert error.startswith("error: odd.md: ")
    assert cause in error


def test_the_same_ticket_again_changes_nothing_even_with_other_settings(cli, world):
    cli("enqueue", world.ticket_file())
    cli("cancel", "t")
    world.set(max_usd=2)

    assert cli("enqueue", world.ticket_file(), "--json").json[0]["result"] == "unchanged"
    assert world.show().state == "cancelled"


@pytest.mark.parametrize("change", [{"body": "# Something else"}, {"repo": "../other"}])
def test_the_same_id_for_other_work_needs_id_or_replace(cli, world, change):
    make_repo(world.folder / "other")
    cli("enqueue", world.ticket_file())
    changed = world.ticket_file(**change)

    error = cli("enqueue", world.ticket_file("a"), changed, code=2).err
    assert "--id" in error
    assert "--replace" in error
    assert queued(cli) == ["t"]

    cli("enqueue", changed, "--id", "u")
    assert cli("enqueue", changed, "--replace", "--json").json[0]["result"] == "replaced"
    replaced, renamed = world.show("t"), world.show("u")
    assert (replaced.title, replaced.repo) == (renamed.title, renamed.repo)


def test_the_repository_is_the_tickets_else_the_flags_else_the_one_around_it(cli, world):
    other = make_repo(world.folder / "other")
    assert preview(cli, world.ticket_file(repo="../repo"), "--repo", other)["repo"] == str(
        world.repo
    )
    inside = world.ticket_file(repo=None).rename(world.repo / "src/t.md")
    assert preview(cli, inside, "--repo", "other")["repo"] == str(other)
    assert preview(cli, inside)["repo"] == str(world.repo)


def test_a_file_url_is_the_folder_that_it_names(cli, world):
    repo = make_repo(world.folder / "my shöp")
    assert preview(cli, world.ticket_file(repo=repo.as_uri()))["repo"] == str(repo)


@pytest.mark.parametrize("written", ["shop", "../repo"])
def test_a_repositorys_settings_fill_in_what_the_ticket_leaves_out(cli, world, written):
    git(world.repo, "branch", "develop")
    Path("conf").mkdir()
    Path("conf/o.toml").write_text(
        "max_turns = 7\n"
        "[repos.gone]\nlocation = '~nobody-by-this-name/x'\n"
        "[repos.shop]\nlocation = '../repo'\nbase = 'develop'\nacceptance = 'make'\nsetup = ['a']\n"
    )
    world.set(config="conf/o.toml")
    paths = [
        world.ticket_file("bare", repo=written, acceptance=None),
        world.ticket_file("own", repo=written, base="main", setup=[], max_turns=3),
    ]

    with world.service() as service:
        tickets = resolve(read_drafts(paths), service.settings)

    assert [(t.repo, t.base, t.acceptance, t.setup, t.max_turns) for t in tickets] == [
        (str(world.repo), "develop", ("make",), ("a",), 7),
        (str(world.repo), "main", (CHECK,), (), 3),
    ]


def test_a_mistyped_repository_name_suggests_the_nearest(cli, world):
    Path("orchestrator.toml").write_text("[repos.shop]\nlocation = 'repo'\n")
    assert "Did you mean 'shop'?" in cli("enqueue", world.ticket_file(repo="shpo"), code=2).err


@pytest.mark.parametrize(
    ("first", "checked_out", "default"),
    [
        ("main", "feature", "main"),
        ("master", "feature", "master"),
        ("main", "master", "master"),
        ("develop", "feature", "feature"),
    ],
)
def test_the_default_branch_is_a_usual_one_before_the_checked_out_one(
    cli, world, first, checked_out, default
):
    repo = make_repo(world.folder / "other", branch=first)
    git(repo, "switch", "--create", checked_out)
    assert preview(cli, world.ticket_file(repo=str(repo)))["base"] == default


@pytest.mark.parametrize("kind", [(), ("--bare",)], ids=["clone", "bare"])
def test_a_clone_has_the_default_branch_of_its_origin(cli, world, kind):
    git(world.repo, "switch", "--create", "develop")
    git(world.folder, "clone", *kind, "repo", "clone")
    git(world.folder / "clone", "branch", "--force", "main")
    assert preview(cli, world.ticket_file(repo="../clone"))["base"] == "develop"


@pytest.mark.parametrize("base", ["v1", "HEAD~1"])
def test_a_base_that_is_no_branch_is_pinned_to_its_commit(cli, world, base):
    first = git(world.repo, "rev-parse", "HEAD")
    git(world.repo, "tag", "v1")
    commit_files(world.repo, {"later.txt": ""})
    assert preview(cli, world.ticket_file(base=base))["base"] == first


def test_a_remote_repository_is_asked_at_once_and_its_url_holds_no_password(cli, world):
    # Git reads these URLs from the test's folder, and may not use the network.
    os.environ["GIT_ALLOW_PROTOCOL"] = "file"
    git(
        world.folder, "config", "--global", f"url.{world.folder}/.insteadOf", "https://git.invalid/"
    )

    def refusal(repo, **keys):
        return cli("enqueue", world.ticket_file(repo=repo, **keys), code=2).err

    url = "https://git.invalid/repo"
    assert preview(cli, world.ticket_file(repo=url))["repo"] == url
    assert "no branch 'mian'" in refusal(url, base="mian")
    assert "cannot be reached" in refusal("https://git.invalid/nowhere")
    with_password = refusal("https://me:made-up@git.invalid/repo")
    assert "password" in with_password
    assert "made-up" not in with_password


@pytest.mark.skipif(os.uname().sysname == "Darwin", reason="macOS allows no such file name")
def test_a_repository_whose_path_is_not_utf8_is_refused(cli, world):
    repo = world.repo.rename(os.fsdecode(b"caf\xe9"))
    inside = world.ticket_file(repo=None).rename(repo / "t.md")
    assert "UTF-8" in cli("enqueue", inside, "--repo", repo, code=2).err
    assert "UTF-8" in cli("enqueue", inside, code=2).err


@pytest.mark.parametrize("key", ["acceptance", "setup"])
def test_a_typeset_command_in_the_settings_is_refused(cli, world, key):
    table = f"[repos.shop]\nlocation = 'repo'\n{key} = 'pytest -k \u201cslow\u201d'\n"
    Path("orchestrator.toml").write_text(table, encoding="utf-8")
    refusal = cli("enqueue", world.ticket_file(repo="shop", acceptance=None), code=2).err
    assert f"in the settings, its repository's {key} has a curly quote" in refusal
