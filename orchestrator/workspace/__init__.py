"""Git and child processes."""
