"""The timeline as a page in the bundle's design."""

from __future__ import annotations

from typing import Any

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.core.theme import html_page
from emotional_recap.memo.entry import Entry, spoken_day
from emotional_recap.memo.patterns import Pattern
from emotional_recap.memo.timeline import TITLES, Timeline, byline, tally

_HUES = {"healed": "contented", "healing": "energised", "active": "strained"}
_WEIGHTS = {1: "light", 2: "noticeable", 3: "heavy", 4: "very heavy", 5: "overwhelming"}
_MOST_BYTES = 500_000
_MOST_ENTRIES, _MOST_PATTERNS, _MOST_THREADS, _MOST_BEADS = 160, 24, 16, 24


def page(timeline: Timeline, limit: int | None) -> str:
    """Without a limit, it shows as many of the latest entries as keep it within the bundle's size for a page."""
    most = limit or _MOST_ENTRIES
    while len((html := _rendered(timeline, most)).encode(errors="replace")) > _MOST_BYTES and not limit and most > 1:
        most //= 2
    return html


def _rendered(timeline: Timeline, most: int) -> str:
    view = timeline.view
    groups = [
        {
            "status": status,
            "title": TITLES[status],
            "hue": _HUES[status],
            "count": f"{len(entries):,}",
            "earlier": max(len(entries) - most, 0),
            "entries": [_entry(each) for each in entries[-most:]],
        }
        for status, entries in timeline.groups.items()
    ]
    return html_page(
        "memo.html.j2",
        people=view.people,
        viewer=view.viewer,
        partner=view.partner,
        today=spoken_day(timeline.now),
        headline=timeline.headline,
        kept=f"{len(view.entries):,}",
        progress=timeline.progress,
        threads=_threads(timeline) if view.entries else None,
        groups=groups,
        patterns=[_pattern(each) for each in view.patterns[:_MOST_PATTERNS]],
        more_patterns=max(len(view.patterns) - _MOST_PATTERNS, 0),
        abuse_directory=reference_yaml("support.yaml")["abuse"]["directory"],
    )


def _entry(entry: Entry) -> dict[str, Any]:
    return {
        "id": entry.id,
        "day": spoken_day(entry.time),
        "byline": byline(entry),
        "event": entry.event,
        "emotions": entry.emotions,
        "need": entry.need,
        "triggers": " · ".join(entry.triggers),
        "weight": f"{_WEIGHTS[entry.intensity].capitalize()}, {entry.intensity} of 5" if entry.intensity else "",
        "follow_ups": [(spoken_day(each.time), each.note) for each in entry.follow_ups],
        "deletion_requested": entry.deletion_requested,
    }


def _pattern(pattern: Pattern) -> dict[str, Any]:
    return {
        "kicker": " · ".join([(pattern.kind or "pattern").capitalize(), *(["at rest"] if pattern.retired else [])]),
        "description": pattern.description,
        "tally": tally(pattern),
        "insight": pattern.insight,
        "retired": pattern.retired,
        "beads": [(_HUES[each.status], each.status) for each in pattern.entries[-_MOST_BEADS:]],
    }


def _threads(timeline: Timeline) -> dict[str, Any]:
    """A line for each of the latest entries, from the day it was written until it healed, or until today."""
    entries = timeline.view.entries[-_MOST_THREADS:]
    times = [timeline.now, *(time for entry in entries for time, _ in entry.changes())]
    start, end = min(times), max(times)
    span = max((end - start).total_seconds(), 1)
    rows = []
    for entry in entries:
        steps = [(f"{1 + 98 * (time - start).total_seconds() / span:.2f}%", status) for time, status in entry.changes()]
        ends = [x for x, _ in steps[1:]] + ["99%"]
        rows.append(
            {
                "label": (*entry.triggers, *entry.emotions, entry.event)[0],
                "lines": [
                    (x, to, _HUES[status], status)
                    for (x, status), to in zip(steps, ends, strict=True)
                    if status != "healed"
                ],
                "start": steps[0][0],
                "healed": None if entry.is_open else steps[-1][0],
            }
        )
    return {
        "rows": rows,
        "first": spoken_day(start),
        "last": spoken_day(end),
        "which": "entry" if len(entries) == len(timeline.view.entries) else f"of the latest {len(entries)} entries",
    }
