"""The timeline as a page in the bundle's design."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.core.theme import html_page
from emotional_recap.memo.entry import SELF, Entry
from emotional_recap.memo.patterns import Pattern
from emotional_recap.memo.timeline import Timeline
from emotional_recap.memo.wording import day_in, page_language, wording

_HUES = {"good": "energised", "healed": "contented", "healing": "drained", "active": "strained"}
_MOST_BYTES = 500_000
_MOST_ENTRIES, _MOST_PATTERNS, _MOST_THREADS, _MOST_BEADS = 160, 24, 16, 24

Words = dict[str, str]


def page(timeline: Timeline, limit: int | None) -> str:
    """Without a limit, it shows as many of the latest entries as keep it within the bundle's size for a page."""
    most = limit or _MOST_ENTRIES
    while len((html := _rendered(timeline, most)).encode(errors="replace")) > _MOST_BYTES and not limit and most > 1:
        most //= 2
    return html


def _rendered(timeline: Timeline, most: int) -> str:
    view, support = timeline.view, reference_yaml("support.yaml")
    words = wording(view.language)
    groups = [
        {
            "standing": standing,
            "hue": _HUES[standing],
            "count": len(entries),
            "earlier": words["earlier"].format(len(entries) - most) if len(entries) > most else "",
            "entries": [_entry(entry, words, together=view.viewer is None) for entry in entries[-most:]],
        }
        for standing, entries in timeline.groups.items()
        if entries
    ]
    progress = [words["eased"].format(timeline.eased_lately)] if timeline.eased_lately else []
    progress += map(words["settled"].format, timeline.settled_triggers)
    others = [name for name in view.people if name != view.viewer]
    more_patterns = len(view.patterns) - _MOST_PATTERNS
    return html_page(
        "memo.html.j2",
        words=words,
        language=view.language,
        words_language=page_language(view.language),
        people=view.people,
        whose=words["own_page"].format(view.viewer, *others) if view.viewer else words["both_page"],
        today=day_in(words, timeline.now),
        headline=words[timeline.headline],
        hero=len(view.entries) - len(timeline.groups["active"]),
        brief=" ".join(progress) or words["beginning" if view.entries else "room"],
        threads=_threads(timeline, words) if view.entries else None,
        groups=groups,
        patterns=[_pattern(pattern, words) for pattern in view.patterns[:_MOST_PATTERNS]],
        more_patterns=words["more"].format(more_patterns) if more_patterns > 0 else "",
        help_line=words["support"].format(support["crisis"]["directory"], support["abuse"]["directory"]),
    )


def _entry(entry: Entry, words: Words, together: bool) -> dict[str, Any]:
    hurt = entry.kind == "hurt"
    weight = words["weights"].split(", ")[entry.intensity - 1] if entry.intensity and hurt else ""
    details = [(words["needed" if hurt else "met"], entry.need), (words["triggers"], " · ".join(entry.triggers))]
    since = [
        (note.time, [words["private"]] if entry.visibility == "shared" and not note.shared else [], note.note, False)
        for note in entry.follow_ups
    ]
    since += [(reply.time, [words["reply"].format(reply.reporter)], reply.note, True) for reply in entry.replies]
    return {
        "reporter": entry.reporter,
        "about": words["reflecting"] if entry.about == SELF else words["about"].format(entry.about),
        "day": day_in(words, entry.time),
        # Side by side, the gaps in the ids would count each other's private entries.
        "filed": "" if together else f"{entry.id} · {words[entry.visibility]}",
        "event": entry.event,
        "emotions": entry.emotions,
        "details": [(label, text) for label, text in [*details, (words["weight"], weight)] if text],
        "since": [
            (" · ".join([day_in(words, time), *marks]), text, is_reply)
            for time, marks, text, is_reply in sorted(since, key=lambda step: step[0])
        ],
        "deletion_requested": entry.deletion_requested,
    }


def _pattern(pattern: Pattern, words: Words) -> dict[str, Any]:
    marks = [pattern.reporter, pattern.kind and words[pattern.kind], pattern.retired and words["at_rest"]]
    return {
        "kicker": " · ".join(mark for mark in marks if mark),
        "description": pattern.word if pattern.word and pattern.word in pattern.description else pattern.description,
        "tally": words["tally"].format(len(pattern.entries), pattern.open),
        "insight": pattern.insight,
        "retired": pattern.retired,
        "beads": [(_HUES[entry.status], entry.status) for entry in pattern.entries[-_MOST_BEADS:]],
    }


def _threads(timeline: Timeline, words: Words) -> dict[str, Any]:
    """A mark for each of the latest entries, and for a hurt a line until it healed, or until today."""
    entries = timeline.view.entries[-_MOST_THREADS:]
    times = [timeline.now, *(time for entry in entries for time, _ in entry.changes())]
    start, end = min(times), max(times)

    def across(time: datetime) -> str:
        return f"{1 + 98 * (time - start).total_seconds() / max((end - start).total_seconds(), 1):.2f}%"

    rows = []
    for entry in entries:
        steps = [(across(time), status) for time, status in entry.changes()]
        ends = [x for x, _ in steps[1:]] + ["99%"]
        lines = [(x, to, _HUES[status], status) for (x, status), to in zip(steps, ends, strict=True)]
        rows.append(
            {
                "reporter": entry.reporter,
                "label": (*entry.triggers, *entry.emotions, entry.event)[0],
                "good": entry.kind == "good",
                "lines": [line for line in lines if line[3] != "healed"],
                "start": steps[0][0],
                "healed": None if entry.is_open else steps[-1][0],
            }
        )
    return {"rows": rows, "first": day_in(words, start), "last": day_in(words, end)}
