"""Weeks and meeting days, in the time zone of whoever is looking."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from chalkmark.learners.days import Clock


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def start_of(day: date, clock: Clock) -> datetime:
    return datetime.combine(day, time(), clock.zone)


def last_meeting(meeting_days: Sequence[int], today: date) -> date | None:
    past = (today - timedelta(days=(today.weekday() - day) % 7) for day in meeting_days)
    return max(past, default=None)
