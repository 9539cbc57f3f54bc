"""Runs the named benchmarks, or all of them. Exits 1 if a figure misses its target."""

import argparse
import importlib
import multiprocessing
import os
import pkgutil
import platform
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

HERE = Path(__file__).parent
# The benchmarks borrow the tests' support code, which is not installed.
sys.path.insert(0, str(HERE.parent / "tests"))


def names():
    modules = pkgutil.iter_modules([str(HERE)])
    return [m.name for m in modules if m.name not in ("__main__", "harness", "peers", "samples")]


def run(name):
    """Prints one benchmark's figures, and returns whether any missed its target."""
    benchmark = importlib.import_module(f"benchmarks.{name}")
    print(f"\n{name}: {benchmark.__doc__.splitlines()[0]}", flush=True)
    missed = False
    for figure in benchmark.measure():
        missed |= figure.is_missed
        bounds = {"<=": figure.at_most, ">=": figure.at_least}
        target = " ".join(
            f"{sign} {bound:g}" for sign, bound in bounds.items() if bound is not None
        )
        verdict = "MISSED" if figure.is_missed else "ok" if target else ""
        value = f"{figure.value:,.0f}" if abs(figure.value) >= 1000 else f"{figure.value:.3g}"
        line = f"  {figure.name:54}{value:>8}  {target:8}{verdict:8}{figure.detail}"
        print(line.rstrip(), flush=True)
    return missed


def main():
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(names()))
    chosen = parser.parse_args().names or names()
    if unknown := set(chosen) - set(names()):
        parser.error(f"there is no benchmark {min(unknown)!r}. Choose from {', '.join(names())}.")
    print(f"{os.cpu_count()} cores, {platform.platform()}, Python {platform.python_version()}")
    missed = []
    for name in chosen:
        # A process each, so that none inherits another's heap, threads or imports.
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
            missed += [name] * pool.submit(run, name).result()
    if missed:
        sys.exit(f"\nA target was missed in: {', '.join(missed)}")


if __name__ == "__main__":
    main()
