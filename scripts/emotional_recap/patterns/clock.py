"""A person's own day. It starts so many hours after midnight, or before it for someone who sleeps in the afternoon."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime, timedelta

USUAL_START = 5
_STARTS = range(-11, 13)
_QUIET_HOURS = 3.5
_PULL_TO_THE_USUAL = 0.2


def nightly_gap(times: Iterable[datetime]) -> int:
    """The hour with the least typing around it. Each day's hour counts once, however many messages it held."""
    active = Counter(hour for _, hour in {(at.date(), at.hour) for at in times})

    def disturbance(start: int) -> float:
        near = (days * max(0.0, 1 - _apart(hour + 0.5, start) / _QUIET_HOURS) for hour, days in active.items())
        return sum(near) + _PULL_TO_THE_USUAL * _apart(start, USUAL_START)

    return min(_STARTS, key=disturbance)


def day_of(at: datetime, day_starts: int) -> date:
    return at.date() + timedelta(days=(at.hour - day_starts) // 24)


def whole_days(since: datetime, until: datetime, day_starts: int) -> list[date]:
    """The days that lie between two local times. A window that ends with a date holds that date's day."""
    first = day_of(since - timedelta(microseconds=1), day_starts) + timedelta(days=1)
    end = until + timedelta(microseconds=1)
    after_last = end.date() if (end.hour, end.minute) == (0, 0) else day_of(end, day_starts)
    return [first + timedelta(days=number) for number in range((after_last - first).days)]


def minutes_between(earlier: datetime, later: datetime) -> float:
    """Elapsed time. Subtracting two times in one zone would be an hour out when its clocks change."""
    return (later.timestamp() - earlier.timestamp()) / 60


def _apart(one: float, other: float) -> float:
    hours = abs(one - other) % 24
    return min(hours, 24 - hours)
