"""Which messages are worth quoting."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, zip_longest

from emotional_recap.patterns.aggregates import grouped
from emotional_recap.patterns.model import Entry

MOST_TRIED = 16
# A misread message in someone's own words is worse than no quote.
_SURE = 0.6


def brightest(entries: Sequence[Entry]) -> list[Entry]:
    """The pleased messages, taking turns by conversation so that one good hour does not fill the section."""
    pleased = [entry for entry in best_first(entries) if entry.reading.polarity == "positive"]
    turns = zip_longest(*grouped(pleased, lambda entry: entry.conversation).values())
    return [entry for entry in chain.from_iterable(turns) if entry]


def best_first(entries: Sequence[Entry]) -> list[Entry]:
    return sorted(filter(_is_fit, entries), key=_merit)


def _is_fit(entry: Entry) -> bool:
    """Hard words about oneself are not handed back."""
    reading = entry.reading
    is_self_blame = reading.polarity == "negative" and reading.target == "self"
    is_sure = reading.is_charged and abs(reading.valence or 0) >= _SURE
    return is_sure and not is_self_blame and not entry.is_imported and reading.markers.words >= 2


def _merit(entry: Entry) -> tuple[bool, bool, float]:
    """Best first: those with a feeling word, and enough words to bring the moment back."""
    return not entry.reading.feeling_words, entry.reading.markers.words < 4, -abs(entry.reading.valence or 0)
