"""One recorded moment, as the rest of the package reads it."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, timezone
from typing import NamedTuple

from emotional_recap.core.times import parse_iso

STATUSES = ("healed", "healing", "active")
VISIBILITIES = ("private", "reminders", "shared")
SELF = "self"


class FollowUp(NamedTuple):
    time: datetime
    note: str
    status: str | None


@dataclass(slots=True)
class Entry:
    id: str
    time: datetime
    reporter: str
    about: str
    event: str
    emotions: tuple[str, ...]
    triggers: tuple[str, ...]
    need: str = ""
    intensity: int | None = None
    status: str = "active"
    follow_ups: tuple[FollowUp, ...] = ()
    visibility: str = "private"
    deletion_requested: bool = False

    @property
    def is_open(self) -> bool:
        return self.status != "healed"

    @property
    def texts(self) -> list[str]:
        return [self.event, self.need, *self.emotions, *self.triggers, *(each.note for each in self.follow_ups)]

    def changes(self) -> list[tuple[datetime, str]]:
        """Each status, with the time it began. A file from elsewhere gives only the last, dated by the last note."""
        steps = [(self.time, "active"), *((each.time, each.status) for each in self.follow_ups if each.status)]
        if steps[-1][1] != self.status:
            steps.append((self.follow_ups[-1].time if self.follow_ups else self.time, self.status))
        return steps


def moment(text: str) -> datetime | None:
    """A time without a zone is local. None unless it is ISO 8601, in a year that every system can show."""
    time = parse_iso(text)
    if time is None or not 1971 <= time.year <= 2999:
        return None
    return time if time.tzinfo else time.astimezone()


def stamp(time: datetime) -> str:
    return time.astimezone(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")


def local_day(time: datetime) -> date:
    return time.astimezone().date()


def spoken_day(time: datetime) -> str:
    day = local_day(time)
    return f"{day.day} {day:%B %Y}"
