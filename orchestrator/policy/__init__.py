"""Tool call in, decision out."""
