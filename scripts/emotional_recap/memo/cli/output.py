"""Entries, matches and patterns as JSON and as lines of text."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from emotional_recap.core.support import support_note
from emotional_recap.memo.entry import Entry, spoken_day, stamp
from emotional_recap.memo.matching import Match
from emotional_recap.memo.patterns import Pattern
from emotional_recap.memo.timeline import byline, tally
from emotional_recap.memo.view import View
from emotional_recap.privacy.distress import speaks_of_self_harm

# What a terminal would obey, what would turn a line back to front, and what UTF-8 cannot carry.
_UNPRINTABLE = "\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
_IN_TEXT, _IN_JSON = re.compile(f"[\x00-\x1f{_UNPRINTABLE}]"), re.compile(f"[{_UNPRINTABLE}]")
_MOST_IDS = 8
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
        "event": entry.event,
        "emotions": entry.emotions,
        "underlying_need": entry.need,
        "triggers": entry.triggers,
        "intensity": entry.intensity,
        "status": entry.status,
        "follow_ups": [{"date": stamp(each.time), "note": each.note} for each in entry.follow_ups],
        "visibility": entry.visibility,
        "deletion_requested": entry.deletion_requested,
    }


def entry_lines(entry: Entry, whole: bool = False) -> list[str]:
    weight = f" ({entry.intensity} of 5)" if entry.intensity else ""
    lines = [" · ".join([entry.id, spoken_day(entry.time), *byline(entry)]), f"  “{_cut(entry.event, whole)}”"]
    lines += _details(Felt=", ".join(entry.emotions) + weight, Needed=_cut(entry.need, whole))
    lines += _details(Triggers="; ".join(entry.triggers))
    notes = entry.follow_ups if whole else entry.follow_ups[-1:]
    return lines + [f"  {spoken_day(each.time)}: {_cut(each.note, whole)}" for each in notes]


def match_data(match: Match) -> dict[str, Any]:
    entry = entry_data(match.entry)
    if not match.entry.id:
        told = ("timestamp", "reporter", "about", "emotions", "underlying_need", "visibility")
        entry = {key: value if key in told else None for key, value in entry.items()}
        entry["triggers"] = match.reasons["triggers"]
    return {"entry": entry, "remind": match.remind, "why": match.reasons}


def match_lines(match: Match) -> list[str]:
    entry = match.entry
    if entry.id:
        lines = entry_lines(entry)
    else:
        lines = [f"{spoken_day(entry.time)} · {entry.reporter} allowed a reminder of this, without the story"]
        lines += _details(Felt=", ".join(entry.emotions), Needed=entry.need)
    why = "; ".join(f"{_REASONS[kind]}: {', '.join(found)}" for kind, found in match.reasons.items() if found)
    return [f"{'Remind' if match.remind else 'Faint, so no reminder'}: {lines[0]}", *lines[1:], f"  In common: {why}"]


def pattern_data(pattern: Pattern) -> dict[str, Any]:
    return {
        "id": pattern.id,
        "reporter": pattern.reporter,
        "kind": pattern.kind,
        "word": pattern.word,
        "description": pattern.description,
        "linked_entries": [each.id for each in pattern.entries],
        "open": pattern.open,
        "retired": pattern.retired,
        "suggested_insight": pattern.insight,
    }


def pattern_lines(pattern: Pattern) -> list[str]:
    ids = ["…"] * (len(pattern.entries) > _MOST_IDS) + [each.id for each in pattern.entries[-_MOST_IDS:]]
    parts = [pattern.id, pattern.description, tally(pattern), pattern.retired and "retired"]
    return [" · ".join(part for part in parts if part), *_details(Entries=", ".join(ids), Insight=pattern.insight)]


def word_lines(words: dict[str, list[str]]) -> list[str]:
    return [f"{kind.capitalize()} in use: {'; '.join(found) or 'none yet'}" for kind, found in words.items()]


def with_requests(answer: Answer, view: View) -> Answer:
    ids = [each.id for each in view.deletion_requests]
    notices = [
        f"Request: {view.partner} asks whether {each} could be deleted. `delete` agrees, `keep` declines."
        for each in ids
    ]
    return Answer(answer.data | {"deletion_requests": ids}, [*answer.lines, *([""] if ids else []), *notices])


def _details(**details: str) -> list[str]:
    return [f"  {label}: {text.strip()}" for label, text in details.items() if text]


def _cut(text: str, whole: bool) -> str:
    return text if whole or len(text) <= 240 else f"{text[:239]}…"
