"""Exercises: where they come from, which one comes next, and how a reply is marked."""
