"""Makes, pushes and records a ticket's commits."""
