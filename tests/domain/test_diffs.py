import pytest

from orchestrator.domain import diffs
from orchestrator.domain.text import clip
from support.world import commit_files, git, make_repo

NAMES = ["a b.txt", 'quo"te.txt', "größe.txt", "z/last.txt"]


@pytest.fixture
def patch(own_environment, tmp_path):
    repo = make_repo(tmp_path / "repo")
    commit_files(repo, {"0-long.txt": "line\n" * 5000} | dict.fromkeys(NAMES, "-- diff --git\n"))
    return git(repo, "diff", "HEAD~", "HEAD") + "\n"


def added(patch):
    return {diffs.paths_of(file)[1]: file.added for file in diffs.parse(patch)}


def test_a_long_file_pushes_no_other_out(patch):
    cut = diffs.cut(patch, 2000)
    assert len(cut) < 2300
    assert "5,000 lines added" in cut
    lines = added(cut)
    assert 0 < lines.pop("0-long.txt") < 5000
    assert lines == dict.fromkeys(NAMES, 1)


def test_a_patch_that_fits_stays_as_it_is(patch):
    assert diffs.cut(patch, len(patch)) == patch


def test_a_patch_that_format_0001_cut_in_the_middle_still_lists_its_files(patch):
    assert added(clip(patch, 2000)) == {"0-long.txt": 0} | dict.fromkeys(NAMES, 1)
