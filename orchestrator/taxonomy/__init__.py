"""Trace in, category out, with no model call."""
