"""Entries with chosen readings, for testing detectors without a reader."""

from dataclasses import replace
from datetime import datetime, timedelta, timezone

from emotional_recap.affect.model import Markers, Reading
from emotional_recap.patterns.clock import day_of
from emotional_recap.patterns.model import Entry
from emotional_recap.sources.model import Event

START = datetime(2026, 8, 3, tzinfo=timezone.utc)
_KINDS = {
    ".": ("neutral", 0.0, 0.2, None, None),
    "+": ("positive", 0.9, 0.3, "contented", "work"),
    "-": ("negative", -0.9, 0.7, "strained", "agent"),
    "!": ("neutral", 0.0, 0.7, None, None),
    "a": ("neutral", 0.0, 0.2, None, None),
    "c": ("neutral", 0.0, 0.2, None, None),
    "f": ("neutral", 0.0, 0.2, None, None),
    "w": ("neutral", 0.0, 0.2, None, None),
    "?": ("unscored", None, None, None, None),
}
_MOVES = {"a": "again", "c": "correct", "f": "fault", "w": "works", "?": None}


def talk(moods, day=0, hour=10, project="shop", every=2, words=(), first_person=0, cognitive=0):
    """A conversation with a message a character: `.` plain, `+` pleased, `-` tense, `!` stirred, `?` foreign.

    The letters are plain too, with a move: `a` again, `c` correct, `f` fault, `w` works.
    """
    entries = []
    for number, mood in enumerate(moods):
        polarity, valence, arousal, quadrant, target = _KINDS[mood]
        markers = Markers(first_person, 0, cognitive, 0, 0, 15, 1, None)
        reading = Reading(polarity, valence, arousal, (), (), quadrant, "", target, words if quadrant else (), markers)
        reading = replace(reading, move=_MOVES.get(mood, "next"))
        at = START + timedelta(days=day, hours=hour, minutes=every * number)
        entries.append(Entry(at, day_of(at, 6), project, f"{project} {day} {hour}", reading, reading))
    return entries


def after(entry, minutes, *kinds):
    """Events a minute apart, starting so long after a message."""
    return [Event("", entry.at + timedelta(minutes=minutes + number), kind) for number, kind in enumerate(kinds)]


def together(*conversations):
    return sorted((entry for each in conversations for entry in each), key=lambda entry: entry.at)
