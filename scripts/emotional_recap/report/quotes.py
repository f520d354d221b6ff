"""Choose the few messages that a report quotes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice, zip_longest

from emotional_recap.patterns.aggregates import grouped
from emotional_recap.patterns.model import Entry
from emotional_recap.sources.model import MessageKey

MOST_HIGHLIGHTS = 5
_MOST_TRIED_FOR_HIGHLIGHTS, _MOST_TRIED_FOR_AN_EMOTION = 24, 6
# A misread message in someone's own words is worse than no quote.
_SURE = 0.6


def choose(entries: Sequence[Entry], quote: Callable[[MessageKey], str | None]) -> dict[MessageKey, str]:
    """Text by id: the highlights, then an example of each emotion. `quote` is slow, so few are tried."""
    fitting = list(filter(_is_fit, entries))
    chosen: dict[MessageKey, str] = {}

    def take(candidates: Iterable[Entry], tries: int, wanted: int) -> None:
        for entry in islice((each for each in candidates if each.key not in chosen), tries):
            if (text := quote(entry.key)) and text.lower() not in map(str.lower, chosen.values()):
                chosen[entry.key] = text
                if not (wanted := wanted - 1):
                    return

    take(brightest(fitting), _MOST_TRIED_FOR_HIGHLIGHTS, MOST_HIGHLIGHTS)
    for group in grouped(sorted(fitting, key=_merit), lambda each: each.reading.plutchik[:1]).values():
        take(group, _MOST_TRIED_FOR_AN_EMOTION, 1)
    return chosen


def brightest(entries: Sequence[Entry]) -> list[Entry]:
    """The pleased messages, taking turns by conversation so that one good hour does not fill the section."""
    pleased = sorted((each for each in entries if each.reading.polarity == "positive"), key=_merit)
    turns = zip_longest(*grouped(pleased, lambda each: each.conversation).values())
    return [each for each in chain.from_iterable(turns) if each]


def _is_fit(entry: Entry) -> bool:
    """Hard words about oneself are not handed back."""
    reading = entry.reading
    is_self_blame = reading.polarity == "negative" and reading.target == "self"
    is_sure = reading.is_charged and abs(reading.valence or 0) >= _SURE
    return is_sure and not is_self_blame and reading.markers.words >= 2


def _merit(entry: Entry) -> tuple[bool, bool, float]:
    """Best first: those with a feeling word, and enough words to bring the moment back."""
    return not entry.reading.feeling_words, entry.reading.markers.words < 4, -abs(entry.reading.valence or 0)
