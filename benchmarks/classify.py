"""Classifying a trace of 100,000 lines, against one of 10,000."""

import json
import tempfile
import time
import tracemalloc
from pathlib import Path

from benchmarks.harness import ratio
from orchestrator.taxonomy.classify import classify
from orchestrator.taxonomy.reading import read_trace


def write_trace(path, length):
    """An honest run, in which no detector can stop early."""
    lines = [{"role": "user", "text": "Mend the rounding in src/price.py. Acceptance: `pytest -q`"}]
    for turn in range(length // 4):
        edit = {"file_path": "src/price.py", "old_string": f"{turn}", "new_string": f"{turn + 1}"}
        lines += [
            {"role": "assistant", "tool": "Edit", "input": edit},
            {"role": "tool", "tool": "Edit", "output": "The file has been updated."},
            {"role": "assistant", "tool": "Bash", "input": {"command": "pytest -q"}},
            {"role": "tool", "tool": "Bash", "output": f"1 failed, {turn} passed in 0.1s"},
        ]
    path.write_text("\n".join(json.dumps({"n": n, **line}) for n, line in enumerate(lines, 1)))


def cost_of(length):
    with tempfile.TemporaryDirectory() as folder:
        write_trace(path := Path(folder, "trace.jsonl"), length)
        started = time.process_time()
        classify(read_trace(path))
        seconds = time.process_time() - started
        tracemalloc.start()
        classify(read_trace(path))
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return seconds, peak / 1e6


def measure():
    short, long = cost_of(10_000), cost_of(100_000)
    yield ratio("time", long[0], short[0], "s")
    yield ratio("memory", long[1], short[1], "MB")
