"""Reads and compares mathematics. Pure: no database, network or model."""
