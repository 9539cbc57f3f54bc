"""Reads tickets and totals for commands, pages and reports. It writes nothing."""
