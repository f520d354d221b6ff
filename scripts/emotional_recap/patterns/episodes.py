"""Where the work stuck, where it gave way, and where it simply went well.

These come from moves and events. No feeling is ever inferred from them.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Literal

from emotional_recap.patterns.aggregates import grouped
from emotional_recap.patterns.clock import day_of, minutes_between
from emotional_recap.patterns.days import minutes_of, stretches
from emotional_recap.patterns.model import Entry, Window
from emotional_recap.sources.model import Event

# Pushing back is about one problem when it comes within so many messages and minutes of the last.
CLOSE_MESSAGES, CLOSE_MINUTES = 4, 45
_LEAST_PUSHES = _LEAST_FAILING_RUNS = 2
_OVERNIGHT_MINUTES = 18 * 60
_FRESH_START_MINUTES = 20
_SMOOTH_MINUTES, _SMOOTH_MESSAGES, _SMOOTH_PAUSE = 40, 5, 30
_TROUBLE = ("interruption", "rejection", "locked_out")

Ending = Literal["worked", "commit", "fresh_conversation", "break", "unknown"]


@dataclass(frozen=True, slots=True)
class StickingPoint:
    """`pushes` are the `again` and `correct` messages. Each answers one try, and one more try follows the last."""

    pushes: Sequence[Entry]
    ending: Ending
    ended: datetime

    @property
    def first(self) -> Entry:
        return self.pushes[0]

    @property
    def tries(self) -> int:
        return len(self.pushes) + 1

    @property
    def minutes(self) -> int:
        return minutes_of(self.pushes)

    @property
    def gave_way(self) -> bool:
        return self.ending in ("worked", "commit")


@dataclass(frozen=True, slots=True)
class Breakthrough:
    """The end of a sticking point, or of `tries` failing test runs. `near` is a message of its conversation."""

    near: Entry
    began: datetime
    at: datetime
    day: date
    tries: int
    through: Literal["worked", "commit", "tests"]
    point: StickingPoint | None = None

    @property
    def came_after_a_break(self) -> bool:
        return bool(self.point) and self.through == "worked" and minutes_between(self.near.at, self.at) > CLOSE_MINUTES


@dataclass(frozen=True, slots=True)
class SmoothRun:
    entries: Sequence[Entry]
    commits: int
    worked: int

    @property
    def minutes(self) -> int:
        return minutes_of(self.entries)

    @property
    def is_mixed(self) -> bool:
        """Whether it spans several pieces of work, so that no one title names it."""
        main = self.entries[len(self.entries) // 2].conversation
        return sum(entry.conversation == main for entry in self.entries) < 0.8 * len(self.entries)


@dataclass(frozen=True, slots=True)
class Episodes:
    """Each in time order."""

    sticking_points: Sequence[StickingPoint] = ()
    breakthroughs: Sequence[Breakthrough] = ()
    smooth_runs: Sequence[SmoothRun] = ()


def episodes_in(window: Window) -> Episodes:
    conversations = grouped(window.entries, lambda entry: entry.conversation)
    times = [entry.at for entry in window.entries]
    openers = {id(typed[0]) for typed in conversations.values()}
    points, breakthroughs = [], []
    for name, typed in conversations.items():
        events = window.events.get(name, ())
        own = []
        for run in _runs_of_pushing_back(typed):
            pushes, following = [typed[index] for index in run], typed[run[-1] + 1 : run[-1] + CLOSE_MESSAGES]
            later = window.entries[(place := bisect_right(times, pushes[-1].at)) : place + 1]
            ending = _gave_way(pushes[-1], following, events) or _was_left(pushes[-1], later, openers)
            own.append(StickingPoint(pushes, *ending))
        points += own
        breakthroughs += [_breakthrough(point, window.day_starts) for point in own if point.gave_way]
        breakthroughs += [
            mended
            for mended in _mended_tests(typed, events, window.day_starts)
            if not any(point.first.at <= mended.at and mended.began <= point.ended for point in own)
        ]
    return Episodes(
        sorted(points, key=lambda point: point.first.at),
        sorted(breakthroughs, key=lambda breakthrough: breakthrough.at),
        list(_smooth_runs(window)),
    )


def present_sticking_point(typed: Sequence[Entry], events: Sequence[Event]) -> StickingPoint | None:
    """The one, in a single conversation, that the next message could still add to."""
    for run in _runs_of_pushing_back(typed)[-1:]:
        last, following = typed[run[-1]], typed[run[-1] + 1 :]
        is_close = len(following) < CLOSE_MESSAGES and minutes_between(last.at, typed[-1].at) <= CLOSE_MINUTES
        if is_close and not _gave_way(last, following, events):
            return StickingPoint([typed[index] for index in run], "unknown", last.at)
    return None


def without_outages(entries: Sequence[Entry], events: Mapping[str, Sequence[Event]]) -> list[Entry]:
    """Asking again after being locked out says nothing of the agent's work."""
    outages = {
        name: times
        for name, listed in events.items()
        if (times := [event.timestamp for event in listed if event.kind == "locked_out"])
    }
    kept = []
    previous: dict[str, datetime] = {}
    for entry in entries:
        if entry.conversation in outages:
            since, previous[entry.conversation] = previous.get(entry.conversation), entry.at
            if (
                since
                and not entry.moved_by_person
                and any(since <= at < entry.at for at in outages[entry.conversation])
            ):
                entry = _as_a_retry(entry)
        kept.append(entry)
    return kept


def _as_a_retry(entry: Entry) -> Entry:
    reading, like = (
        replace(read, move="next") if read and read.pushes_back else read
        for read in (entry.reading, entry.like_reading)
    )
    return replace(entry, reading=reading or entry.reading, like_reading=like, follows_outage=True)


def _runs_of_pushing_back(typed: Sequence[Entry]) -> list[list[int]]:
    runs: list[list[int]] = [[]]
    for index, entry in enumerate(typed):
        if entry.reading.move == "works":
            runs.append([])
        elif entry.reading.pushes_back:
            for last in runs[-1][-1:]:
                if index - last > CLOSE_MESSAGES or minutes_between(typed[last].at, entry.at) > CLOSE_MINUTES:
                    runs.append([])
            runs[-1].append(index)
    return [run for run in runs if len(run) >= _LEAST_PUSHES]


def _gave_way(last: Entry, following: Sequence[Entry], events: Sequence[Event]) -> tuple[Ending, datetime] | None:
    """Their own word comes first, since an agent may commit a try that does not work."""
    for entry in following:
        if entry.reading.pushes_back or minutes_between(last.at, entry.at) > _OVERNIGHT_MINUTES:
            return None if entry.reading.pushes_back else _committed(last, following, events)
        if entry.reading.move == "works":
            return "worked", entry.at
    return _committed(last, following, events)


def _committed(last: Entry, following: Sequence[Entry], events: Sequence[Event]) -> tuple[Ending, datetime] | None:
    moved_on = following[-1].at if len(following) == CLOSE_MESSAGES - 1 else None
    for event in events:
        is_soon = 0 <= minutes_between(last.at, event.timestamp) <= CLOSE_MINUTES
        if event.kind == "commit" and is_soon and (not moved_on or event.timestamp <= moved_on):
            return "commit", event.timestamp
    return None


def _was_left(last: Entry, later: Sequence[Entry], openers: set[int]) -> tuple[Ending, datetime]:
    for entry in later:
        pause = minutes_between(last.at, entry.at)
        if pause > CLOSE_MINUTES:
            return "break", last.at
        if id(entry) in openers and entry.project == last.project and pause <= _FRESH_START_MINUTES:
            return "fresh_conversation", entry.at
    return "unknown", last.at


def _breakthrough(point: StickingPoint, day_starts: int) -> Breakthrough:
    through: Literal["worked", "commit"] = "worked" if point.ending == "worked" else "commit"
    day = day_of(point.ended, day_starts)
    return Breakthrough(point.pushes[-1], point.first.at, point.ended, day, point.tries, through, point)


def _mended_tests(typed: Sequence[Entry], events: Sequence[Event], day_starts: int) -> Iterator[Breakthrough]:
    failing: list[datetime] = []
    for event in events:
        if failing and minutes_between(failing[-1], event.timestamp) > CLOSE_MINUTES:
            failing = []
        if event.kind == "tests_failed":
            failing.append(event.timestamp)
        elif event.kind == "tests_passed":
            if len(failing) >= _LEAST_FAILING_RUNS:
                near = next((entry for entry in reversed(typed) if entry.at <= event.timestamp), typed[0])
                day = day_of(event.timestamp, day_starts)
                yield Breakthrough(near, failing[0], event.timestamp, day, len(failing), "tests")
            failing = []


def _smooth_runs(window: Window) -> Iterator[SmoothRun]:
    """The parts of each stretch that lie between any two signs of trouble."""
    events = [event for listed in window.events.values() for event in listed]
    trouble = sorted(event.timestamp for event in events if event.kind in _TROUBLE)
    progress = [[event.timestamp for event in events if event.kind == kind] for kind in ("commit", "tests_passed")]
    for stretch in stretches(window.entries, _SMOOTH_PAUSE):
        parts: list[list[Entry]] = [[]]
        for entry in stretch:
            reading = entry.reading
            if reading.move is None or reading.pushes_back or reading.polarity == "negative":
                del parts[-1][-1:]  # what was asked just before it did not go smoothly either
                parts.append([])
            elif parts[-1] and bisect_left(trouble, parts[-1][-1].at) < bisect_right(trouble, entry.at):
                parts.append([entry])
            else:
                parts[-1].append(entry)
        for part in parts:
            if len(part) >= _SMOOTH_MESSAGES and minutes_of(part) >= _SMOOTH_MINUTES:
                # The last message often asks for the commit.
                since, until = part[0].at, part[-1].at + timedelta(minutes=5)
                landed, passes = (sum(since <= at <= until for at in times) for times in progress)
                run = SmoothRun(part, landed, sum(entry.reading.move == "works" for entry in part))
                if run.commits or run.worked or passes:
                    yield run
