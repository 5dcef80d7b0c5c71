"""Chalkmark, a self-hosted tutor for a whole course."""
