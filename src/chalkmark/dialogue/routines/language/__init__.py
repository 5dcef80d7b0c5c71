"""The routine language: YAML in, a `Routine` and every mistake out. Pure."""
