"""Wires up a worker and the web server from the settings."""
