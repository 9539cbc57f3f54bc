"""GitHub, as an issue tracker and a code host."""
