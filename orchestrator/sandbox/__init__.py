"""Contains a checkout's commands. Start with `sandbox.py`."""
