"""How workers claim, hold, pay for and release tickets. Start with `queue.py`."""
