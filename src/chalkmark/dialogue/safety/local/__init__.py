"""The screen that needs no language model."""
