"""Tell what a command does, for the person to correct before it is saved and to enjoy afterwards."""

from __future__ import annotations

from typing import Any

from emotional_recap.core import support
from emotional_recap.privacy.distress import speaks_of_self_harm
from emotional_recap.sheet import changes, journal, levels, reading
from emotional_recap.sheet.changes import Change
from emotional_recap.sheet.levels import Standing
from emotional_recap.sheet.plain_text import MOST_CHARACTERS
from emotional_recap.sheet.redaction import Redaction
from emotional_recap.sheet.routes import name_of
from emotional_recap.sheet.undo import Retreat
from emotional_recap.sheet.update import Outcome
from emotional_recap.sheet.values import Record, amount, listed, one_line, records, strings_in, text

_HEADINGS = {
    "added": "Added",
    "changed": "Changed",
    "moved": "Moved",
    "archived": "Removed, and kept in the archive",
    "removed": "Removed",
}
_REPEATED = (
    "This very update is on the sheet already, so nothing changed. "
    "If it is about a new conversation, give that conversation's sessionCount. "
    "If it was amended since and they want it back, use `undo`."
)


def support_note(given: Any, sheet: Record) -> str | None:
    """Asked of the update's new words, so that a refusal shows it too and an old entry does not bring it back."""
    if not isinstance(given, dict) or reading.beyond_json(given):
        return None
    for key, value in given.items():
        if value != sheet.get(key):
            said, known = ({words for _, words in strings_in(side)} for side in (value, sheet.get(key)))
            if any(speaks_of_self_harm(words[:MOST_CHARACTERS]) for words in said - known):
                return support.support_note()
    return None


def as_json(outcome: Outcome, saved: bool) -> Record:
    replaced = outcome.replaced
    return {
        "status": outcome.kind,
        "saved": saved,
        "changes": list(map(_fields, outcome.changes)),
        "journal": [{"chapter": chapter, "entry": entry} for chapter, entry in outcome.entries],
        **earnings(outcome.before, outcome.after, outcome.awards),
        "warnings": outcome.warnings,
        **({"replaced": {"awards": replaced.awards, "journal": replaced.entries}} if replaced else {}),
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
    if replaced := outcome.replaced:
        lines += [
            f"This amends conversation {outcome.after['sessionCount']}, of {outcome.after['lastSession']}. "
            "A new conversation takes the next sessionCount."
        ]
        lines += _part("Taken back", _history_lines(replaced.awards, replaced.entries))
    lines += _change_lines(outcome.changes)
    for chapter, entry in outcome.entries:
        heading = f"Journal entry {entry['num']}, {entry['date']}, in {chapter}: {name_of(entry)}"
        bullets = [f"{key}: {bullet}" for key in journal.BULLETS for bullet in listed(entry.get(key))]
        lines += _part(heading, bullets or ["(no bullets)"])
    lines += ["", *xp_lines(outcome.before, outcome.after, outcome.awards)]
    notes = list(outcome.warnings)
    if not saved and any(amount(award["amount"]) < 0 for award in outcome.awards):
        notes.append("This takes XP away. Keep that only if they agree to it.")
    return "\n".join([*lines, *_part("Notes", notes)])


def undoing(retreat: Retreat, saved: bool) -> tuple[Record, str]:
    """What an undo takes back, as JSON and in words."""
    now, then, what = retreat.now.sheet, retreat.state.sheet, retreat.step.what
    standing, changed = Standing.of(then), changes.between(now, then) if then else []
    awards = levels.unmatched(records(now.get("_xpLog")), records(then.get("_xpLog")))
    entries = journal.written_since(then, now)
    result = {
        "undone": what,
        "saved": saved,
        **standing.fields(),
        "awards": awards,
        "journal": entries,
        "changes": list(map(_fields, changed)),
        "ticksKept": len(retreat.ticks),
        "needsForce": retreat.loses_an_edit,
    }
    if saved:
        lines = [f"Undid {what}. {standing if then else 'There is no sheet now'}."]
    else:
        lines = [f"This would undo {what}, and leave {standing if then else 'no sheet'}. Nothing is changed yet."]
    notes = [f"Activities logged since then are kept: {len(retreat.ticks)}."] if retreat.ticks else []
    if retreat.loses_an_edit and not saved:
        notes.append("The file was edited in some other way since. Undoing would lose that, and needs --force.")
    lines += [*_part("Taken back", _history_lines(awards, entries)), *_change_lines(changed), *_part("Notes", notes)]
    return result, "\n".join(lines)


def redacting(redaction: Redaction, saved: bool) -> tuple[Record, str]:
    """Once the entry is gone, its words are not repeated."""
    entry, echoes = redaction.entry, redaction.echoes()
    result = {"saved": saved, "num": entry.get("num"), "date": entry.get("date"), "stillIn": echoes}
    result["awardsReworded"] = reworded = len(redaction.awards)
    which = f"entry {text(entry.get('num'))}, of {text(entry.get('date'))}"
    if saved:
        lines = [f"Removed {which}, from the sheet, its backup and the undo steps. `render` makes the page anew."]
    else:
        bullets = [f"{key}: {text(bullet)}" for key in journal.BULLETS for bullet in listed(entry.get(key))]
        lines = [f"This would remove {which}, and cannot be undone. Nothing is changed yet."]
        lines += _part(name_of(entry), bullets or ["(no bullets)"])
        result["entry"] = entry
    notes = [f"Awards in the same words keep their XP and lose their reason: {reworded}."] if reworded else []
    notes += [f"Some of its words are also in {path}, which stays." for path in echoes]
    notes.append("Claude Code's own history of the chat, and any export or page saved elsewhere, are not touched.")
    return result, "\n".join([*lines, *_part("Notes", notes)])


def _fields(change: Change) -> Record:
    return {"kind": change.kind, "path": change.path, "before": change.before, "after": change.after}


def _change_lines(changed: list[Change]) -> list[str]:
    told = {
        heading: [_told(change) for change in changed if change.kind == kind] for kind, heading in _HEADINGS.items()
    }
    return [line for heading, lines in told.items() for line in _part(heading, lines)]


def _history_lines(awards: list[Record], entries: list[Record]) -> list[str]:
    lines = [f"{text(award.get('amount'))} XP for: {text(award.get('reason'))}" for award in reversed(awards)]
    return lines + [f"The journal entry of {text(entry.get('date'))}: {name_of(entry)}" for entry in entries]


def xp_lines(before: Record, after: Record, awards: list[Record]) -> list[str]:
    was, now = Standing.of(before), Standing.of(after)
    lines = [f"{award['amount']:+} XP  {one_line(award['reason'])}" for award in reversed(awards)]
    return [*lines, f"Level up, from {was.level}! {now}." if now.level > was.level else f"{now}."]


def _part(heading: str, lines: list[str]) -> list[str]:
    return ["", heading, *(f"  {one_line(line, 3000)}" for line in lines)] if lines else []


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
        return "; ".join(f"{key} {_inline(inner)}" for key, inner in value.items())
    return f"[{' | '.join(map(_inline, value))}]" if isinstance(value, list) else one_line(value, 3000)
