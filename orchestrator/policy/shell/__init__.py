"""Follows parsed Bash without running it."""
