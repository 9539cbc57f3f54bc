import os
import subprocess
from types import SimpleNamespace

import pytest

from orchestrator.policy.guard import Guard

TRACKED = (
    "docs src tests/integration src/alpha src/beta src/billing src/controllers src/legacy_api "
    "src/locale src/old_ui src/plugins src/schemas src/views src/workers"
)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folders that the cases assume. Nothing is run in them, so all tests share them."""
    base = tmp_path_factory.mktemp("site").resolve()
    root, outside, home = base / "area/root", base / "area/outside", base / "users/agent"

    def make(*files):
        for file in files:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch()

    make(root / "README.md", *(root / folder / "a.py" for folder in TRACKED.split()))
    for command in ("init -q", "add ."):
        environment = {"PATH": os.environ["PATH"], "HOME": str(home)}
        subprocess.run(["git", *command.split()], cwd=root, env=environment, check=True)
    make(root / ".env", outside / "a.txt", home / ".ssh/id_rsa")
    make(*(root / folder / "a.pyc" for folder in ("build", "__pycache__", "src/__pycache__")))
    (root / "link").symlink_to(outside)
    return SimpleNamespace(root=root, outside=outside, home=home)


@pytest.fixture(scope="session")
def guard(site):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", str(site.home))
        return Guard([site.root])
