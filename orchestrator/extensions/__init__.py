"""Defines users' own checks and tools, and loads them along with users' guards."""
