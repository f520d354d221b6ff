"""Tell what an update does, for the person to correct before it is saved and to enjoy afterwards."""

from __future__ import annotations

from typing import Any

from emotional_recap.core import support
from emotional_recap.privacy.distress import speaks_of_self_harm
from emotional_recap.sheet import journal, reading
from emotional_recap.sheet.changes import Change
from emotional_recap.sheet.levels import Standing
from emotional_recap.sheet.plain_text import MOST_CHARACTERS
from emotional_recap.sheet.routes import name_of
from emotional_recap.sheet.update import Outcome
from emotional_recap.sheet.values import Record, amount, listed, one_line, strings_in

_HEADINGS = {
    "added": "Added",
    "changed": "Changed",
    "moved": "Moved",
    "archived": "Removed, and kept in the archive",
    "removed": "Removed",
}
_REPEATED = (
    "This very update is on the sheet already, so nothing changed. "
    "If it is about a new conversation, give that conversation's sessionCount."
)


def support_note(given: Any, sheet: Record) -> str | None:
    """Asked of the update's new words, so that a refusal shows it too and an old entry does not bring it back."""
    if not isinstance(given, dict) or reading.beyond_json(given):
        return None
    for key, value in given.items():
        if value != sheet.get(key):
            said, known = ({words for _, words in strings_in(each)} for each in (value, sheet.get(key)))
            if any(speaks_of_self_harm(words[:MOST_CHARACTERS]) for words in said - known):
                return support.support_note()
    return None


def as_json(outcome: Outcome, saved: bool) -> Record:
    return {
        "status": outcome.kind,
        "saved": saved,
        "changes": [
            {"kind": each.kind, "path": each.path, "before": each.before, "after": each.after}
            for each in outcome.changes
        ],
        "journal": [{"chapter": chapter, "entry": entry} for chapter, entry in outcome.entries],
        **earnings(outcome.before, outcome.after, outcome.awards),
        "warnings": outcome.warnings,
    }


def earnings(before: Record, after: Record, awards: list[Record]) -> Record:
    standing = Standing.of(after)
    return {"awards": awards, **standing.fields(), "levelsGained": standing.level - Standing.of(before).level}


def as_text(outcome: Outcome, saved: bool) -> str:
    if outcome.kind == "repeated":
        return _REPEATED
    lines = ["Saved." if saved else "Debrief. Nothing is saved yet."]
    if outcome.kind == "imported":
        entries = len(journal.newest_first(outcome.after))
        lines += [f"An existing sheet, taken as it is. Journal entries: {entries}."]
    for kind, heading in _HEADINGS.items():
        lines += _part(heading, [_told(each) for each in outcome.changes if each.kind == kind])
    for chapter, entry in outcome.entries:
        heading = f"Journal entry {entry['num']}, {entry['date']}, in {chapter}: {name_of(entry)}"
        bullets = [f"{key}: {each}" for key in journal.BULLETS for each in listed(entry.get(key))]
        lines += _part(heading, bullets or ["(no bullets)"])
    lines += ["", *xp_lines(outcome.before, outcome.after, outcome.awards)]
    notes = list(outcome.warnings)
    if not saved and any(amount(each["amount"]) < 0 for each in outcome.awards):
        notes.append("This takes XP away. Keep that only if they agree to it.")
    return "\n".join([*lines, *_part("Notes", notes)])


def xp_lines(before: Record, after: Record, awards: list[Record]) -> list[str]:
    was, now = Standing.of(before), Standing.of(after)
    lines = [f"{each['amount']:+} XP  {one_line(each['reason'])}" for each in reversed(awards)]
    return [*lines, f"Level up, from {was.level}! {now}." if now.level > was.level else f"{now}."]


def _part(heading: str, lines: list[str]) -> list[str]:
    return ["", heading, *(f"  {one_line(each, 3000)}" for each in lines)] if lines else []


def _told(change: Change) -> str:
    if change.kind == "moved":
        return f"{change.path}, to {change.after}"
    if change.kind == "changed":
        return f"{change.path}: {_inline(change.after)} (was {one_line(_inline(change.before), 120)})"
    if change.kind == "added":
        return f"{change.path}: {_inline(change.after)}"
    return change.path


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key} {_inline(each)}" for key, each in value.items())
    return f"[{' | '.join(map(_inline, value))}]" if isinstance(value, list) else one_line(value, 3000)
