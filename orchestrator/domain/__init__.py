"""Tickets, states, caps, events, verdicts and errors. Nothing here does I/O."""
