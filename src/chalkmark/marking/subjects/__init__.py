"""Subjects: one YAML file each, beside this module."""

from chalkmark.marking.subjects.catalogue import (
    detect_subject,
    list_subjects,
    load_subject,
    parse_subject,
    subject_text,
)
from chalkmark.marking.subjects.schema import Subject

__all__ = [
    "Subject",
    "detect_subject",
    "list_subjects",
    "load_subject",
    "parse_subject",
    "subject_text",
]
