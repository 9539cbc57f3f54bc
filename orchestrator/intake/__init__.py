"""Turns the files that people write into tickets."""
