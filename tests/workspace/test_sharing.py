"""What tickets on one machine share: slots, cache entries and mirrors."""

import os
import time
from contextlib import contextmanager

import pytest

from orchestrator.workspace import cache as cache_module
from orchestrator.workspace import mirror
from orchestrator.workspace.cache import Cache
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.layout import Trash
from orchestrator.workspace.process_scope import ProcessScope
from orchestrator.workspace.slots import open_workspace
from support.world import commit_files, git, make_repo


def slot_for(folder, name):
    with open_workspace(folder / name, wants_slot=True) as workspace:
        return workspace


def test_a_slot_is_passed_on_only_when_its_ticket_and_every_attempt_have_let_go(tmp_path):
    first = slot_for(tmp_path, "a-1")
    first.create()
    (first.root / "left").touch()
    assert [slot_for(tmp_path, name).root.name for name in ("a-1", "b-1")] == ["slot1", "slot2"]
    with open_workspace(tmp_path / "a-1", wants_slot=True):  # as a frozen worker has it
        first.throw_away(Trash(tmp_path))
        assert slot_for(tmp_path, "c-1").root.name == "slot3"
        first.root.mkdir()
    assert slot_for(tmp_path, "d-1").root == first.root
    assert not first.root.exists()


def test_a_workspace_from_before_keeps_its_folder(tmp_path):
    (tmp_path / "a-1").mkdir()
    assert not slot_for(tmp_path, "a-1").is_slot


def put(cache, key, content):
    with cache.write(key) as folder:
        (folder / "file").write_bytes(content)


def get(cache, key):
    with cache.read(key) as folder:
        return folder and (folder / "file").read_bytes()


def test_an_entry_is_whole_and_stays_while_it_is_read(tmp_path, monkeypatch):
    cache = Cache(tmp_path / "cache", 1e6)
    put(cache, "key", b"old")
    with cache.read("key") as folder:
        put(cache, "key", b"new")
        Cache(cache.folder, 0).trim()
        assert (folder / "file").read_bytes() == b"old"
    with pytest.raises(OSError, match="full"), cache.write("key"):
        raise OSError("full")
    assert [path.name for path in cache.folder.iterdir()] == ["key"]
    put(cache, "key", b"new")
    assert get(cache, "key") == b"new"
    monkeypatch.setattr(cache_module, "is_this_boot", lambda boot: False)
    assert get(cache, "key") is None


def test_the_entry_that_was_used_longest_ago_makes_room(tmp_path):
    cache = Cache(tmp_path / "cache", 250_000)
    for age, key in ((20, "a"), (10, "b")):
        put(cache, key, os.urandom(100_000))
        os.utime(cache.folder / key, (time.time() - age,) * 2)
    get(cache, "a")
    put(cache, "c", os.urandom(100_000))
    assert sorted(path.name for path in cache.folder.iterdir()) == ["a", "c"]


@pytest.fixture
def remote(tmp_path):
    """A repository behind a URL, and a way to clone it that tells how many bytes it sent."""
    repo, sent, url = make_repo(tmp_path / "repo"), tmp_path / "sent", "ssh://host/repo"
    (repo / "large").write_bytes(os.urandom(200_000))
    commit_files(repo, {})
    os.environ["GIT_SSH_VARIANT"] = "simple"
    os.environ["GIT_SSH_COMMAND"] = f"git upload-pack {repo} | tee {sent} #"

    @contextmanager
    def cloned():
        (folder := tmp_path / f"scope-{time.time_ns()}").mkdir()
        with ProcessScope(folder, time.time() + 100) as scope:
            clone = Clone(tmp_path / "clone", url, scope)
            mirror.clone_through_mirror(clone, tmp_path / "mirrors", url, scope)
            yield clone, sent.stat().st_size

    return repo, cloned


def test_a_repository_is_downloaded_once_and_a_clone_has_only_what_it_names_now(remote, tmp_path):
    repo, cloned = remote
    dropped = commit_files(repo, {"secret.txt": "oops"})
    with cloned() as (_, sent):
        assert sent > 200_000
    git(repo, "reset", "--hard", "HEAD~")
    newest = commit_files(repo, {"new.txt": "new"})
    with cloned() as (clone, sent):
        assert sent < 20_000
        (tmp_path / "mirrors").rename(tmp_path / "gone")
        clone.git("fsck")
        assert (clone.find_commit("HEAD"), clone.find_commit(dropped)) == (newest, None)


def test_a_damaged_mirror_is_replaced(remote, tmp_path):
    _, cloned = remote
    with cloned():
        (pack,) = tmp_path.glob("mirrors/*/git/objects/pack/*.pack")
    pack.chmod(0o600)
    with pack.open("r+b") as file:
        file.seek(1000)
        file.write(bytes(1000))
    with cloned() as (clone, _):
        clone.git("fsck")
    with cloned() as (_, sent):
        assert sent < 20_000
