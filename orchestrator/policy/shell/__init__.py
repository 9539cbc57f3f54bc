"""Reads Bash and follows it without running it."""
