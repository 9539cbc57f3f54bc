"""GitHub, as a `Forge`. This is the only importer of githubkit."""
