"""Names the cause of a mistake, by seeing which wrong rule gives the student's line."""

from chalkmark.marking.diagnosis.replay import diagnose, named

__all__ = ["diagnose", "named"]
