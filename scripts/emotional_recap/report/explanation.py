"""Say why a message was read as it was."""

from __future__ import annotations

from emotional_recap.patterns.model import Entry
from emotional_recap.report.phrases import listed

LABELS = {"positive": "pleased", "neutral": "plain", "negative": "tense", "unscored": "not read"}
_TARGETS = {"agent": "aimed at the agent", "work": "about the work", "self": "about yourself"}


def why(entry: Entry) -> str:
    reading = entry.reading
    if entry.relabelled_by:
        return "You said so." if entry.relabelled_by == "person" else "Claude said so, on a second look."
    if reading.valence is None:
        return "It did not look like English."
    if not reading.is_charged:
        near = f", though it came near {'tense' if reading.valence < 0 else 'pleased'}" * (abs(reading.valence) >= 0.2)
        return f"It reads as an instruction, a question or a report{near}."
    sureness = "sure" if abs(reading.valence) >= 0.85 else "fairly sure" if abs(reading.valence) >= 0.6 else "unsure"
    words = listed([f"“{word}”" for word in reading.feeling_words[:3]]) or "the phrasing as a whole, and no one word"
    return (
        f"The {entry.edition.partition('-')[0]} reader was {sureness}: {reading.dominant_tone}, "
        f"{_TARGETS[reading.target or 'work']}. It was swayed by {words}."
    )
