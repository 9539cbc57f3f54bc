"""Users' own checks and tools, and the loading of those and of their guards."""
