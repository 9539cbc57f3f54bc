"""One detector per category, each a `find(trace)` that gives a classification or None."""
