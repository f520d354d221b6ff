"""What is new for one person since they last asked, and what waits for them."""

from __future__ import annotations

from dataclasses import dataclass

from emotional_recap.memo.entry import Entry, stamp
from emotional_recap.memo.exporting import has_unsent
from emotional_recap.memo.notebook import fingerprint
from emotional_recap.memo.view import View


@dataclass(frozen=True, slots=True)
class News:
    """Entries that allow only reminders are never news: the partner learns of one only by coming near it."""

    shared: list[Entry]
    changed: list[Entry]
    replied: list[Entry]
    unsent: bool


def news(view: View) -> News:
    seen = view.notebook.seat(view.viewer).get("seen", {})
    fresh = [entry for entry, mark in _marks(view) if seen.get(entry.uid) != mark]
    theirs = [entry for entry in fresh if entry.reporter == view.partner]
    return News(
        shared=[entry for entry in theirs if entry.uid not in seen],
        changed=[entry for entry in theirs if entry.uid in seen],
        replied=[entry for entry in fresh if entry.reporter == view.viewer],
        unsent=has_unsent(view),
    )


def mark_seen(view: View, except_for: set[str]) -> None:
    """`except_for` holds the ids of the entries that there was no room to show."""
    before = view.notebook.seat(view.viewer).get("seen", {})
    marks = {entry.uid: before.get(entry.uid) if entry.id in except_for else mark for entry, mark in _marks(view)}
    view.notebook.update_seat(view.viewer, seen={uid: mark for uid, mark in marks.items() if mark})


def _marks(view: View) -> list[tuple[Entry, str]]:
    """Each entry that holds words of the partner's, with a fingerprint of them."""
    marks = []
    for entry in view.entries:
        if entry.reporter == view.partner:
            marks.append((entry, fingerprint([entry.texts, entry.standing, entry.intensity, stamp(entry.time)])))
        elif entry.replies:
            marks.append((entry, fingerprint([reply.note for reply in entry.replies])))
    return marks
