"""Days as the student lives them."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo


@dataclass(frozen=True)
class Clock:
    """One moment, in one time zone."""

    now: datetime
    zone: ZoneInfo

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    @property
    def today(self) -> date:
        return self.day_of(self.now)

    @property
    def day_start(self) -> datetime:
        return datetime.combine(self.today, time(), self.zone)

    @property
    def day_end(self) -> datetime:
        return datetime.combine(self.today + timedelta(days=1), time(), self.zone)
