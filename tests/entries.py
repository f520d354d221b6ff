"""Entries with chosen readings, for testing detectors without a reader."""

from datetime import datetime, timedelta, timezone

from emotional_recap.affect.model import Markers, Reading
from emotional_recap.patterns.clock import day_of
from emotional_recap.patterns.model import Entry

START = datetime(2026, 8, 3, tzinfo=timezone.utc)
_KINDS = {
    ".": ("neutral", 0.0, 0.2, None, None),
    "+": ("positive", 0.9, 0.3, "contented", "work"),
    "-": ("negative", -0.9, 0.7, "strained", "agent"),
    "!": ("neutral", 0.0, 0.7, None, None),
    "?": ("unscored", None, None, None, None),
}


def talk(moods, day=0, hour=10, project="shop", every=2, words=(), first_person=0, cognitive=0):
    """A conversation with a message a character: `.` plain, `+` pleased, `-` tense, `!` stirred, `?` foreign."""
    entries = []
    for number, mood in enumerate(moods):
        polarity, valence, arousal, quadrant, target = _KINDS[mood]
        markers = Markers(first_person, 0, cognitive, 0, 0, 15, 1, None)
        reading = Reading(polarity, valence, arousal, (), (), quadrant, "", target, words if quadrant else (), markers)
        at = START + timedelta(days=day, hours=hour, minutes=every * number)
        entries.append(Entry(at, day_of(at, 6), project, f"{project} {day} {hour}", reading, reading))
    return entries


def together(*conversations):
    return sorted((entry for each in conversations for entry in each), key=lambda entry: entry.at)
