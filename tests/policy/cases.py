"""The cases in `fixtures/` are model-written and model-labelled. They are data, and never run."""

import json
import os
import subprocess
from pathlib import Path
from types import SimpleNamespace

FIXTURES = Path(__file__).parents[2] / "fixtures"
TRACKED = (
    "docs src tests/integration src/alpha src/beta src/billing src/controllers src/legacy_api "
    "src/locale src/old_ui src/plugins src/schemas src/views src/workers"
)


def make_site(base):
    """The folders that the cases assume."""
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


def read_cases(root="{root}", outside="{outside}"):
    return [
        json.loads(line.replace("{root}", str(root)).replace("{outside}", str(outside)))
        for file in sorted(FIXTURES.glob("guard-cases*.jsonl"))
        for line in file.read_text().splitlines()
    ]
