"""One attempt at a ticket. Start with `flow.py`; each step has a module in `steps/`."""
