"""The long-running process: claim, heartbeat, drain and periodic jobs."""
