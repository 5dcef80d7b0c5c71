"""The first pass: what one stretch of text says about its terms. No database and no model."""
