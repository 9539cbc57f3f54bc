"""Describes tickets and events for people: reports, timelines and comments on forges."""
