"""Measurements. `make bench` runs them all; docs/benchmarks.md has the methods and the figures."""
