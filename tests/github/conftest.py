import pytest

from support import missing
from support.github import FakeGitHub
from support.github_description import DESCRIPTION
from support.world import git, make_repo


@pytest.fixture
def github(own_environment, tmp_path):
    if not DESCRIPTION.exists():
        missing("@octokit/openapi (see .ci/run)")
    seed = make_repo(tmp_path / "github" / "seed")
    git(seed.parent, "clone", "--bare", "seed", "shop.git")
    with FakeGitHub(seed.parent / "shop.git") as started:
        yield started
