"""The built-in routines `practice` and `lesson`, and the reader and actions that they use."""
