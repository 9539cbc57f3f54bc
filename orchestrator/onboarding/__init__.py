"""What gets a newcomer started: `demo`, `init` and `doctor`."""
