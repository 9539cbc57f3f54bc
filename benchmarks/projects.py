"""Ordinary projects, each through `init`, `doctor --repo` and two tickets on a planted bug.

The sandbox is required, and the state folder has a space in its name. The scripted agent runs the
proposed acceptance commands, mends the bug and runs them again. A project counts as 1 only if they
fail first and pass then, and the delivered commit is the project as it was published. The second
ticket works in whatever the first left in the caches.
PROJECTS=name,name picks some.
"""

import io
import json
import os
import re
import subprocess
import sys
import tarfile
import time
from pathlib import Path
from shutil import which
from urllib.parse import urljoin, urlsplit
from urllib.request import urlopen

from benchmarks.harness import ORCHESTRATOR, Figure, postgres
from benchmarks.samples.offline import offline
from benchmarks.samples.published import PUBLISHED
from support.postgres import find_programs
from support.steps import DONE, bash, call
from support.world import commit_files, git, scratch_world

TOOLS = Path(__file__).parents[1] / ".tools"
TOOLCHAINS = ("python3", "node", "cargo", "go", "java")


def run(*command, folder=None):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, f"{command[1:]}: {(done.stdout + done.stderr)[-3000:]}"
    return done.stdout


def download(source, folder):
    registry, name, version = source.split()
    if registry == "npm":
        url = run("npm", "view", f"{name}@{version}", "dist.tarball").strip()
    else:
        index = f"https://pypi.org/simple/{name}/"
        with urlopen(index) as page:
            link = re.search(rf'href="([^"#]*{name}-{version}\.tar\.gz)', page.read().decode())
        url = urljoin(index, link[1])
    with urlopen(url) as file, tarfile.open(fileobj=io.BytesIO(file.read())) as archive:
        for member in archive:
            parts = Path(member.name).parts[1:]
            if member.isfile() and ".." not in parts:
                write_files(folder, {Path(*parts): archive.extractfile(member).read()})


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_toml(item)}" for key, item in value.items()) + "}"
    return json.dumps(value)


def work(project, world):
    world.set(sandbox="required", home=world.folder / "state folder")
    # Java finds its home through the user's account, and this one is made up.
    os.environ["MAVEN_OPTS"] = os.environ["GRADLE_OPTS"] = f"-Duser.home={world.folder}"
    world.repo = repo = world.folder / project.name
    write_files(world.folder, project.in_home)
    write_files(repo, project.files)
    if project.source:
        download(project.source, repo)
    if project.source.startswith("npm"):  # npm leaves this file out of a package
        write_files(repo, {".gitignore": "node_modules/\ncoverage/\n.nyc_output/\n"})
    run("bash", "-ec", f"git init --initial-branch=main; {project.prepare}", folder=repo)
    published = commit_files(repo, {})

    settings = world.folder / "orchestrator.toml"
    proposed = json.loads(run(ORCHESTRATOR, "--config", settings, "init", "--repo", repo, "--json"))
    assert proposed["toolchains"][0] == project.toolchain, proposed
    text = settings.read_text()
    for key, value in project.edits.items():
        text = re.sub(rf"(?ms)^{key} = \[.*?\]$", "", text) + f"{key} = {as_toml(value)}\n"
    settings.write_text(text)
    run(ORCHESTRATOR, "doctor", "--repo", project.name)

    path, right, wrong = project.bug
    commit_files(repo, {path: (repo / path).read_text().replace(right, wrong)}, "Plant a bug")
    suite = bash(" && ".join(project.edits.get("acceptance", proposed["acceptance"])))
    mend = call("Edit", file_path=path, old_string=wrong, new_string=right)
    for name in ("first", "second"):
        world.script(name, [suite, call("Read", file_path=path, limit=1), mend, suite, DONE])
        run(ORCHESTRATOR, "run", world.ticket_file(name, repo=project.name, acceptance=None))
        results = world.events("tool_result", name)[:4]
        assert [result["failed"] for result in results] == [True, False, False, False], results
        assert not (more := git(repo, "diff", "--stat", published, f"orchestrator/{name}")), more
    return sum(note["text"].startswith("Reused") for note in world.events("note", "second"))


def measure():
    yield Figure("user id, which must not be root's", os.getuid(), at_least=1)
    programs = [TOOLS / "bin", TOOLS / "bench/node_modules/.bin", TOOLS / "poetry/bin"]
    os.environ["PATH"] = os.pathsep.join([os.environ["PATH"], *map(str, programs)])
    os.environ.setdefault("RUSTUP_HOME", str(Path.home() / ".rustup"))
    in_home = [name for name in TOOLCHAINS if Path.home() in Path(which(name) or "/").parents]
    yield Figure("toolchains in the home folder", len(in_home), ", ".join(in_home), at_least=1)
    chosen = os.environ.get("PROJECTS", "").split(",")
    with postgres() as server:
        for project in [
            *PUBLISHED,
            *offline(find_programs(), urlsplit(server.new_database()).port),
        ]:
            if chosen != [""] and project.name not in chosen:
                continue
            started, reused, passed = time.monotonic(), 0, True
            try:
                with scratch_world() as world:
                    reused = work(project, world)
            except (AssertionError, OSError) as error:
                print(f"{project.name}: {error}", file=sys.stderr)
                passed = False
            edits = ", ".join(project.edits) or "none"
            detail = f"{time.monotonic() - started:.0f} s; reused {reused} of 2; edits: {edits}"
            yield Figure(f"{project.name} ({project.toolchain})", passed, detail, at_least=1)
