"""What of an entry may reach the other person. Views, previews and the exchange file are all made from this."""

from __future__ import annotations

from dataclasses import replace

from emotional_recap.memo.danger import holds_danger
from emotional_recap.memo.entry import Entry
from emotional_recap.memo.sealing import sealed


def disclosed(entry: Entry, people: tuple[str, str]) -> Entry | None:
    """Built up from what is allowed, so that a new field stays private until it is named here."""
    if entry.visibility == "private" or holds_danger(entry, people):
        return None
    if entry.visibility == "reminders" and entry.kind == "good":
        return None
    reminder = Entry(
        id="",
        uid=entry.uid,
        time=entry.time,
        reporter=entry.reporter,
        about=entry.about,
        emotions=entry.emotions,
        triggers=entry.triggers,
        need=entry.need,
        status="active" if entry.is_open else "healed",
        visibility=entry.visibility,
        sealed_cues=(*entry.sealed_cues, *map(sealed, entry.cues)),
        harm=entry.harm,
        received=entry.received,
    )
    if entry.visibility == "reminders":
        return reminder
    return replace(
        reminder,
        id=entry.id,
        event=entry.event,
        kind=entry.kind,
        intensity=entry.intensity,
        status=entry.status,
        follow_ups=tuple(note for note in entry.follow_ups if note.shared),
        replies=entry.replies,
        deletion_requested=entry.deletion_requested,
    )
