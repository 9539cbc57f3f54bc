"""Wires up a worker and its telemetry from the settings."""
