"""Measuring the product's own code on labelled cases."""
