"""Reads a problem into what it gives, and recognises the task that it sets."""

from chalkmark.marking.tasks.reading import read_problem

__all__ = ["read_problem"]
