"""Fits the local safety screen to the examples here, which are model-written and model-labelled."""
