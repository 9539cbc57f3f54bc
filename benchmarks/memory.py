"""The peak memory of a worker that takes one large change from the commit to the base.

The worker is a process of its own. It also works a dependent ticket, and finds out where the work
stands after the base has moved. Git's processes and the CLI are not counted.
"""

import random
import subprocess
import sys

from benchmarks.harness import Figure, ratio
from orchestrator.settings import Settings
from support.steps import DONE, FIX, bash
from support.world import commit_files, scratch_world

MB = 1_000_000
# Linux's `ru_maxrss` starts from the peak of the process that started this one.
WORKER = """
import atexit, pathlib, re, sys
from orchestrator.cli import main
status, peak = pathlib.Path("/proc/self/status"), pathlib.Path(sys.argv.pop())
atexit.register(lambda: peak.write_text(re.search(r"VmHWM:\\s*(\\d+)", status.read_text())[1]))
main()
"""


def text(megabytes, seed=0):
    for part in range(megabytes):
        yield b"".join(b"%09d,%09d,%019d\n" % (seed, part, row) for row in range(MB // 40))


def noise(megabytes):
    return (random.Random(part).randbytes(MB) for part in range(megabytes))


def worker_peak(world):
    report = world.folder / "peak"
    command = [sys.executable, "-c", WORKER, "worker", "--until-idle", report]
    subprocess.run(command, check=True, capture_output=True)
    return int(report.read_text()) * 1024 / MB


def peak_mb(command, files):
    """`files` are in the repository before the agent runs the command."""
    with scratch_world() as world:
        (world.repo / "data").mkdir()
        for name, blocks in files.items():
            with (world.repo / "data" / name).open("wb") as file:
                file.writelines(blocks)
        commit_files(world.repo, {"change.sh": command})
        world.add("t", [FIX, bash("sh change.sh"), DONE])
        peaks = [worker_peak(world)]
        assert world.show().state == "succeeded", world.show().reason
        # The same file as in the change, so that the two have to be compared.
        commit_files(world.repo, {"src/answer.txt": "42\n"})
        world.add("next", [bash("touch next"), DONE], depends_on=["t"])
        with world.service() as service:
            service.land("t")
        peaks.append(worker_peak(world))
        assert (world.show().delivery, world.show("next").state) == ("merged", "succeeded")
        return max(peaks)


def measure():
    small = peak_mb("rm data/a", {"a": text(32)})
    yield Figure("MB, to delete a 32 MB text file", small, at_most=300)
    large = peak_mb("rm data/a", {"a": text(320)})
    yield ratio("one of 320 MB, against that", large, small, "MB", at_most=1.1)
    most = int(Settings.model_fields["max_change_mb"].default) - 1
    add = f"head -c {most * MB} /dev/urandom | base64 | head -c {most * MB} > added"
    for name, command, files in (
        ("change one line", "true", {}),
        ("cut 100 MB down to one line", "echo one > data/a", {"a": text(100)}),
        ("delete one line of 100 MB", "rm data/a", {"a": [b"x" * MB] * 100}),
        ("delete 200 files of 1 MB", "rm -r data", {str(n): text(1, n) for n in range(200)}),
        (f"add {most} MB of random text", add, {}),
        ("delete a 100 MB binary", "rm data/a", {"a": noise(100)}),
        (f"rename {most} MB", "mv data/a data/b", {"a": text(most)}),
    ):
        yield Figure(f"MB, to {name}", peak_mb(command, files), at_most=300)
