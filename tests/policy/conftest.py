import pytest
from policy.cases import make_site

from orchestrator.policy.guard import Guard


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Nothing is run in these folders, so all tests share them."""
    return make_site(tmp_path_factory.mktemp("site").resolve())


@pytest.fixture(scope="session")
def guard(site):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", str(site.home))
        return Guard([site.root])
