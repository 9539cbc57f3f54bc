"""Temporal hands out the tickets. PostgreSQL stays the record, and still fences each attempt."""
