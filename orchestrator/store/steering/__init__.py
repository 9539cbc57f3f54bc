"""What people, code hosts and repositories do to tickets. Start with `backlog.py`."""
