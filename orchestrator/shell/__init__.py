"""The project's only Bash parser, used by the guard and to read tickets and traces."""
