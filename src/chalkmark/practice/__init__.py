"""Exercises, and the practice sessions, lessons and homework that use them."""
