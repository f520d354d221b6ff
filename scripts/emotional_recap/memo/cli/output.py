"""Entries, matches and patterns as JSON and as lines of text."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from emotional_recap.core.support import support_note
from emotional_recap.memo.entry import SELF, Entry, spoken_day, stamp
from emotional_recap.memo.matching import Match
from emotional_recap.memo.news import news
from emotional_recap.memo.patterns import Pattern
from emotional_recap.memo.view import View
from emotional_recap.privacy.distress import speaks_of_self_harm

# What a terminal would obey, what would turn a line back to front, and what UTF-8 cannot carry.
_UNPRINTABLE = "\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
_IN_TEXT, _IN_JSON = re.compile(f"[\x00-\x1f{_UNPRINTABLE}]"), re.compile(f"[{_UNPRINTABLE}]")
_MOST_IDS = 8
_SEEN_BY = {"private": "private", "reminders": "reminders only", "shared": "shared"}
_REASONS = {"triggers": "trigger", "emotions": "feeling", "subjects": "subject", "words": "words", "about": "about"}


@dataclass(frozen=True, slots=True)
class Answer:
    data: dict[str, Any]
    lines: Iterable[str]


def harmless(line: str) -> str:
    """One line, so that a person's text cannot pose as ours either."""
    return _IN_TEXT.sub(" ", line)


def as_json(data: dict[str, Any], indent: int | None = None) -> str:
    return _IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(data, ensure_ascii=False, indent=indent))


def with_support(answer: Answer, texts: Iterable[str]) -> Answer:
    note = support_note() if speaks_of_self_harm("\n".join(texts)) else None
    return Answer(answer.data | {"support_note": note}, [note, "", *answer.lines] if note else answer.lines)


def entry_data(entry: Entry) -> dict[str, Any]:
    return {
        "id": entry.id,
        "timestamp": stamp(entry.time),
        "reporter": entry.reporter,
        "about": entry.about,
        "kind": entry.kind,
        "event": entry.event,
        "emotions": entry.emotions,
        "underlying_need": entry.need,
        "triggers": entry.triggers,
        "cues": entry.cues,
        "intensity": entry.intensity,
        "status": None if entry.kind == "good" else entry.status,
        "follow_ups": [
            {"date": stamp(note.time), "note": note.note, "shared": note.shared and entry.visibility == "shared"}
            for note in entry.follow_ups
        ],
        "replies": [
            {"date": stamp(reply.time), "reporter": reply.reporter, "note": reply.note} for reply in entry.replies
        ],
        "visibility": entry.visibility,
        "deletion_requested": entry.deletion_requested,
    }


def entry_lines(entry: Entry, whole: bool = False) -> list[str]:
    weight = f" ({entry.intensity} of 5)" if entry.intensity else ""
    who = f"{entry.reporter}, reflecting" if entry.about == SELF else f"{entry.reporter}, about {entry.about}"
    heading = [entry.id, spoken_day(entry.time), who, _SEEN_BY[entry.visibility]]
    lines = [" · ".join(heading), f"  “{_cut(entry.event, whole)}”"]
    lines += _details(Felt=", ".join(entry.emotions) + weight, Needed=_cut(entry.need, whole))
    lines += _details(Triggers="; ".join(entry.triggers))
    first = 0 if whole else -1
    for number, note in list(enumerate(entry.follow_ups, 1))[first:]:
        private = ", private" if entry.visibility == "shared" and not note.shared else ""
        lines.append(f"  Note {number}, {spoken_day(note.time)}{private}: {_cut(note.note, whole)}")
    for reply in entry.replies[first:]:
        lines.append(f"  {reply.reporter} replied, {spoken_day(reply.time)}: {_cut(reply.note, whole)}")
    if whole:
        lines += _details(Status="a good moment" if entry.kind == "good" else entry.status, Cues="; ".join(entry.cues))
    return lines


def reminder_data(entry: Entry, triggers: Sequence[str]) -> dict[str, Any]:
    told = ("timestamp", "reporter", "about", "emotions", "underlying_need", "visibility")
    return {key: value if key in told else None for key, value in entry_data(entry).items()} | {"triggers": triggers}


def reminder_lines(entry: Entry, triggers: Sequence[str]) -> list[str]:
    heading = f"{spoken_day(entry.time)} · {entry.reporter} allowed a reminder of this, without the story"
    return [heading, *_details(Felt=", ".join(entry.emotions), Needed=entry.need, Triggers="; ".join(triggers))]


def match_data(match: Match) -> dict[str, Any]:
    entry = entry_data(match.entry) if match.entry.id else reminder_data(match.entry, match.reasons["triggers"])
    return {"entry": entry, "remind": match.remind, "healed": not match.entry.is_open, "why": match.reasons}


def match_lines(match: Match) -> list[str]:
    lines = entry_lines(match.entry) if match.entry.id else reminder_lines(match.entry, [])
    why = "; ".join(f"{_REASONS[kind]}: {', '.join(found)}" for kind, found in match.reasons.items() if found)
    verdict = "Remind" if match.entry.is_open else "Remind softly, as this has healed"
    return [f"{verdict if match.remind else 'Faint, so no reminder'}: {lines[0]}", *lines[1:], *_details(Alike=why)]


def pattern_data(pattern: Pattern) -> dict[str, Any]:
    return {
        "id": pattern.id,
        "reporter": pattern.reporter,
        "kind": pattern.kind,
        "word": pattern.word,
        "description": pattern.description,
        "linked_entries": [entry.id for entry in pattern.entries],
        "open": pattern.open,
        "retired": pattern.retired,
        "suggested_insight": pattern.insight,
    }


def pattern_lines(pattern: Pattern) -> list[str]:
    ids = [entry.id for entry in pattern.entries[-_MOST_IDS:]]
    if len(pattern.entries) > _MOST_IDS:
        ids.insert(0, "…")
    parts = [pattern.id, pattern.description, _tally(pattern), pattern.retired and "retired"]
    return [" · ".join(part for part in parts if part), *_details(Entries=", ".join(ids), Insight=pattern.insight)]


def word_lines(words: dict[str, list[str]]) -> list[str]:
    return [f"{kind.capitalize()} in use: {'; '.join(found) or 'none yet'}" for kind, found in words.items()]


def with_notices(answer: Answer, view: View, told: bool = False) -> Answer:
    """What waits for the viewer. `told` is for the answer that has just given them the news."""
    found, partner = news(view), view.partner
    requests, held_back = [entry.id for entry in view.deletion_requests], [entry.id for entry in view.held_back]
    fresh = [] if told else [entry.id for entry in (*found.shared, *found.changed, *found.replied)]
    notices = [
        f"Request: {partner} asks whether {entry_id} could be deleted. `delete` agrees, `keep` declines."
        for entry_id in requests
    ]
    if held_back:
        notices.append(
            f"Held back: {partner} is not shown {', '.join(held_back)}, where the words may describe fear, control or "
            "violence. Safety comes first. `delete` removes an entry, and `edit` takes the field `harm`."
        )
    if fresh:
        notices.append(f"New: {partner} has written something, in {counted(len(fresh))}. `news` shows it.")
    if found.unsent:
        notices.append(f"Waiting: {partner}'s computer lacks the latest changes. `export --shared` makes the file.")
    data = {"deletion_requests": requests, "held_back": held_back, "new": fresh, "unsent": found.unsent}
    return Answer(answer.data | data, [*answer.lines, "", *notices] if notices else answer.lines)


def counted(entries: int) -> str:
    return f"{entries:,} {'entry' if entries == 1 else 'entries'}"


def _tally(pattern: Pattern) -> str:
    whose = f" of {pattern.reporter}'s" if pattern.reporter else ""
    return f"{counted(len(pattern.entries))}{whose}, {pattern.open:,} open"


def _details(**details: str) -> list[str]:
    return [f"  {label}: {text.strip()}" for label, text in details.items() if text]


def _cut(text: str, whole: bool) -> str:
    return text if whole or len(text) <= 240 else f"{text[:239]}…"
