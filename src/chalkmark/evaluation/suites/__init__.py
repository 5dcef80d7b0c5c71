"""Each module here is a suite of `chalkmark eval`.

Its `score(files)` yields rows of figures, and its `predict(files)` one row a case.
"""
