"""Classifies the outcome of a run from its trace, without calling a model."""
