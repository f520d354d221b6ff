"""One recorded moment, as the rest of the package reads it."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, timezone
from typing import NamedTuple

from emotional_recap.core.times import parse_iso

STATUSES = ("healed", "healing", "active")
VISIBILITIES = ("private", "reminders", "shared")
KINDS = ("hurt", "good")
# What the agent may state about words that sound like harm. The first two keep an entry private for good.
REAL_HARM = ("past", "someone_else")
HARMS = (*REAL_HARM, "misread")
SELF = "self"


class FollowUp(NamedTuple):
    time: datetime
    note: str
    status: str | None
    shared: bool = False
    harm: str | None = None


class Reply(NamedTuple):
    time: datetime
    reporter: str
    note: str


@dataclass(slots=True)
class Entry:
    """`id` is this notebook's name for it, and `uid` the one that it has on both computers."""

    id: str
    uid: str
    time: datetime
    reporter: str
    about: str
    emotions: tuple[str, ...]
    triggers: tuple[str, ...]
    event: str = ""
    need: str = ""
    kind: str = "hurt"
    intensity: int | None = None
    status: str = "active"
    follow_ups: tuple[FollowUp, ...] = ()
    replies: tuple[Reply, ...] = ()
    visibility: str = "private"
    cues: tuple[str, ...] = ()
    sealed_cues: tuple[str, ...] = ()
    harm: str | None = None
    deletion_requested: bool = False
    received: bool = False

    @property
    def is_open(self) -> bool:
        return self.status != "healed"

    @property
    def standing(self) -> str:
        """A good moment is stored as healed, since nothing in it is open, but it is never shown as a healed hurt."""
        return "good" if self.kind == "good" else self.status

    @property
    def texts(self) -> list[str]:
        notes = (follow_up.note for follow_up in self.follow_ups)
        return [self.event, self.need, *self.emotions, *self.triggers, *notes]

    def changes(self) -> list[tuple[datetime, str]]:
        """Each status, with the time it began. Where no note gives the last, it is dated by the last note."""
        steps = [(self.time, "active"), *((note.time, note.status) for note in self.follow_ups if note.status)]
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
