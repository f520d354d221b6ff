"""What got in the way, counted by cause, and the observations that follow from it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from emotional_recap.patterns.clock import day_of
from emotional_recap.patterns.days import Usual
from emotional_recap.patterns.episodes import Episodes, StickingPoint
from emotional_recap.patterns.model import Facts, Observation, Window
from emotional_recap.sources.model import Event

CAUSES = ("again", "correct", "interruption", "rejection", "locked_out", "tests_failed", "tool_error", "compaction")
_MOST_LISTED = 3
_LONG_WAIT_MINUTES = 20


def causes(window: Window) -> dict[str, int]:
    counts: Counter[str | None] = Counter(entry.reading.move for entry in window.entries)
    counts.update(event.kind for event in window.all_events())
    return {cause: counts[cause] for cause in CAUSES}


def observe(window: Window, episodes: Episodes, usual: Usual | None) -> Iterator[Observation | None]:
    events = window.all_events()
    yield _sticking_points(episodes.sticking_points)
    yield _stepping_in(len(window.entries), Counter(event.kind for event in events), usual)
    yield _outages([event for event in events if event.kind == "locked_out"], window.day_starts)
    yield _waiting([event for event in events if event.kind == "waiting"], len({entry.day for entry in window.entries}))


def facts_of(point: StickingPoint) -> Facts:
    first = point.first
    return {"day": first.day, "at": first.at, "name": first.project, "tries": point.tries, "minutes": point.minutes}


def _sticking_points(points: Sequence[StickingPoint]) -> Observation | None:
    if not points:
        return None
    longest = sorted(points, key=lambda point: -point.tries)[:_MOST_LISTED]
    facts = {"count": len(points), "gave_way": sum(point.gave_way for point in points), "tries": longest[0].tries}
    details = [(f"stuck_{point.ending}", facts_of(point)) for point in points if point in longest]
    wording, details = ("sticking_points", details) if len(points) > 1 else ("sticking_point", [])
    # A lone short one is as likely to be two misread messages.
    weight = 0.95 if len(points) == 1 and longest[0].tries < 4 else min(1.2 + 0.15 * longest[0].tries, 2.4)
    return Observation("sticking_points", wording, {**facts_of(longest[0]), **facts}, details, weight)


def _stepping_in(messages: int, events: Counter[str], usual: Usual | None) -> Observation | None:
    count = events["interruption"] + events["rejection"]
    earlier = usual.events["interruption"] + usual.events["rejection"] if usual else 0
    expected = earlier * messages / usual.counts.messages if usual else messages / 15
    if count < 5 or count < 1.5 * expected + 2:
        return None
    facts = {"count": count, "messages": messages, "interruptions": events["interruption"]}
    before = {"expected": round(expected), "usual_days": usual.days} if usual else {}
    return Observation("stepping_in", "stepping_in", facts | before, weight=1.6 if usual else 1.1)


def _outages(outages: Sequence[Event], day_starts: int) -> Observation | None:
    if len(outages) < 3:
        return None
    ((day, _),) = Counter(day_of(event.timestamp, day_starts) for event in outages).most_common(1)
    return Observation("locked_out", "locked_out", {"count": len(outages), "day": day}, weight=1.4)


def _waiting(waits: Sequence[Event], days: int) -> Observation | None:
    long = [event.seconds // 60 for event in waits if event.seconds >= 60 * _LONG_WAIT_MINUTES]
    total = sum(event.seconds for event in waits) // 60
    if total < 60:
        return None
    facts = {"minutes": total, "turns": len(waits), "long": len(long), "longest": max(long, default=0)}
    return Observation("waiting", "waiting", facts, weight=1.05 if total >= 120 * days else 0.85)
