"""Judges a worked solution line by line. Pure: no database, network or model."""
