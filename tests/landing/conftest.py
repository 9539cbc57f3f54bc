import pytest

from support.world import commit_files, git


@pytest.fixture
def bare(world):
    """The repository is a server's, and this is somebody's clone of it."""
    commit_files(world.repo, {"CHANGELOG.md": "# Changes\n"})
    clone, world.repo = world.repo, world.folder / "shop.git"
    git(world.folder, "clone", "--bare", clone, world.repo)
    git(clone, "remote", "add", "origin", world.repo)
    return clone
