"""One attempt at a ticket. `flow.py` tells the story; each step has a module."""
