"""What goes on around one paid run of an agent. Start with `paid_run.py`."""
