"""The alternatives that the benchmarks measure against."""
