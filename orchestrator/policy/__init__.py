"""Decides whether each of the agent's tool calls is allowed to run."""
