"""Exercises with parameters, as teachers and subject files write them."""
