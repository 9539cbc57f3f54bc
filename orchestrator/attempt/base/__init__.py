"""Compares delivered work with its base. Workers also use this outside any attempt."""
