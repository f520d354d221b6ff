"""Counts and means by hour and project."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import TypeVar

from emotional_recap.patterns.model import Entry

# As many neutral messages as this are imagined beside those with feeling.
_DOUBT = 4

_Key = TypeVar("_Key", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Tally:
    """The means leave unscored messages out, and are None when nothing was scored.

    `felt` is the valence of the messages that carried feeling, drawn toward zero when they are few. `moved` is how
    many have a move at all.
    """

    pleased: int
    plain: int
    tense: int
    unscored: int
    valence: float | None
    arousal: float | None
    felt: float | None = None
    pushed_back: int = 0
    worked: int = 0
    moved: int = 0

    @property
    def charged(self) -> int:
        return self.pleased + self.tense

    @property
    def scored(self) -> int:
        return self.pleased + self.plain + self.tense

    @property
    def messages(self) -> int:
        return self.scored + self.unscored


@dataclass(frozen=True, slots=True)
class Aggregates:
    total: Tally
    conversations: int
    words: int
    calendar_days: dict[date, int]
    hours: tuple[Tally, ...]
    projects: dict[str, Tally]
    quadrants: Counter[str]
    emotions: Counter[str]
    ekman: Counter[str]
    feeling_words: Counter[tuple[str, str]]


def grouped(entries: Iterable[Entry], key: Callable[[Entry], _Key]) -> dict[_Key, list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[key(entry)].append(entry)
    return dict(groups)


def tally(entries: Sequence[Entry]) -> Tally:
    readings = [entry.reading for entry in entries]
    count = [each.polarity for each in readings].count
    valences = [each.valence for each in readings if each.valence is not None]
    arousals = [each.arousal for each in readings if each.arousal is not None]
    felt = [reading.valence or 0.0 for reading in readings if reading.is_charged]
    moves = [reading.move for reading in readings]
    return Tally(
        pleased=count("positive"),
        plain=count("neutral"),
        tense=count("negative"),
        unscored=count("unscored"),
        valence=fmean(valences) if valences else None,
        arousal=fmean(arousals) if arousals else None,
        felt=sum(felt) / (len(felt) + _DOUBT) if felt else None,
        pushed_back=moves.count("again") + moves.count("correct"),
        worked=moves.count("works"),
        moved=len(moves) - moves.count(None),
    )


def aggregate(entries: Sequence[Entry]) -> Aggregates:
    by_hour = grouped(entries, lambda entry: entry.at.hour)
    by_project = sorted(
        grouped(entries, lambda entry: entry.project).items(), key=lambda item: (-len(item[1]), item[0])
    )
    charged = [entry.reading for entry in entries if entry.reading.is_charged]
    return Aggregates(
        total=tally(entries),
        conversations=len({entry.conversation for entry in entries}),
        words=sum(entry.reading.markers.words for entry in entries),
        calendar_days=dict(sorted(Counter(entry.at.date() for entry in entries).items())),
        hours=tuple(tally(by_hour.get(hour, [])) for hour in range(24)),
        projects={name: tally(group) for name, group in by_project},
        quadrants=Counter(each.quadrant for each in charged if each.quadrant),
        emotions=Counter(name for each in charged for name in each.plutchik),
        ekman=Counter(name for each in charged for name in each.ekman),
        feeling_words=Counter((word, each.polarity) for each in charged for word in each.feeling_words),
    )
