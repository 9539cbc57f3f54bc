"""One decision on a Bash command, beside cc-safety-net.

Both sides judge every distinct Bash command among the policy's cases, in the git repository that
the cases assume and with a scratch home folder. No command is run. What is timed is one call of
`Guard.check`, or of `checkCommand` in one long-lived node process, each by its own process's clock.
Start-up, building the `Guard` and three warm-up rounds are left out. The sides take turns, and a
command's time is its median over nine rounds.

Neither keeps a decision, a parsed command or anything read from disk between calls. `checkCommand`
looks for its configuration in every call, as its API has no way to do that once; a `Guard` gets its
own when it is built. The two policies differ, so this compares their cost and not their answers.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from policy.cases import make_site, read_cases

from benchmarks.harness import ratio
from orchestrator import Guard

HERE = Path(__file__).resolve().parent
PEER = HERE.parent / ".tools/bench/node_modules/cc-safety-net/dist/api.js"
WARM_UP_ROUNDS = 3
ROUNDS = 9


def bash_commands(site):
    cases = [case for case in read_cases(site.root, site.outside) if case["tool_name"] == "Bash"]
    commands = (case["tool_input"].get("command") for case in cases)
    # `checkCommand` throws for a command that is missing or blank.
    return list(dict.fromkeys(c for c in commands if isinstance(c, str) and c.strip()))


def our_judge(site):
    guard = Guard([site.root])

    def judge(command):
        started = time.perf_counter_ns()
        decision = guard.check("Bash", {"command": command})
        return time.perf_counter_ns() - started, decision.allowed

    return lambda commands: [judge(command) for command in commands]


@contextmanager
def their_judge(site):
    script = ["node", HERE / "peers/safety_net.mjs", PEER.as_uri()]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(script, cwd=site.root, text=True, **pipes) as node:

        def judge(commands):
            print(json.dumps(commands), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield judge


def microseconds_each(rounds):
    """Each command's median over the rounds."""
    by_command = zip(*rounds, strict=True)
    return [statistics.median(ns for ns, _ in results) / 1000 for results in by_command]


def ninetieth_percentile(times):
    return statistics.quantiles(times, n=10)[-1]


def measure():
    if not PEER.exists():
        sys.exit("cc-safety-net is not installed. `make bench` installs it.")
    with tempfile.TemporaryDirectory(prefix="bench-") as folder:
        site = make_site(Path(folder).resolve())
        commands = bash_commands(site)
        environment = {"PATH": os.environ["PATH"], "HOME": str(site.home)}
        with mock.patch.dict(os.environ, environment, clear=True), their_judge(site) as peer:
            judges = our_judge(site), peer
            rounds = [[judge(commands) for judge in judges] for _ in range(WARM_UP_ROUNDS + ROUNDS)]

    for results in rounds[-1]:
        # One answer to everything would mean a side that failed before it read the command.
        assert {allowed for _, allowed in results} == {True, False}
    ours, theirs = map(microseconds_each, zip(*rounds[WARM_UP_ROUNDS:], strict=True))
    for name, summary, target in (
        (f"median of {len(commands)} commands", statistics.median, 0.1),
        ("90th percentile", ninetieth_percentile, None),
        ("mean", statistics.mean, None),
    ):
        yield ratio(f"time, {name}", summary(ours), summary(theirs), "µs", at_most=target)
