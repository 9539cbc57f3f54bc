"""Runs the check on other files than the commit's, to find out what its passing proves."""
