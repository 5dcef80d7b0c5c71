"""Checking the reader against people: blind sheets out, codes in, and agreement."""
