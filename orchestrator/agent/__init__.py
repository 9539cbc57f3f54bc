"""Agent sessions. This is the only importer of the Claude Agent SDK."""
