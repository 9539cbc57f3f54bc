"""Tickets and events in words."""
