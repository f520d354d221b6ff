"""The one way from the ledger back to words: go to where each message lies, if it is still there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress

from emotional_recap.affect.model import TURNS_BEFORE, Turn
from emotional_recap.ledger import recall
from emotional_recap.ledger.database import Ledger
from emotional_recap.sources.model import MessageKey, Source, WorkNames


class Texts:
    """What one run has read stays in memory, and is not fetched again."""

    def __init__(self, ledger: Ledger, sources: Mapping[str, Source]) -> None:
        self._ledger, self._sources = ledger, sources
        self._known: dict[MessageKey, str] = {}

    def keep(self, texts: Mapping[MessageKey, str]) -> None:
        self._known.update(texts)

    def of(self, keys: Collection[MessageKey]) -> dict[MessageKey, str]:
        if missing := {key for key in keys if key not in self._known and key.source in self._sources}:
            self._fetch(missing)
        return {key: self._known[key] for key in keys if key in self._known}

    def turns(self, keys: Collection[MessageKey]) -> dict[MessageKey, Turn]:
        if not (texts := self.of(keys)):
            return {}
        before = {
            key: [MessageKey(key.source, earlier) for earlier in places[0].earlier]
            for key, places in recall.places(self._ledger, texts, TURNS_BEFORE).items()
        }
        context = self.of({key for earlier in before.values() for key in earlier})
        return {
            key: Turn(texts[key], tuple(context[one] for one in earlier if one in context))
            for key, earlier in before.items()
        }

    def work_names(self, source: str, conversation: str) -> WorkNames:
        with suppress(OSError):
            if source in self._sources and (ref := recall.open_ref(self._ledger, source, conversation)):
                return self._sources[source].work_names(ref)
        return WorkNames()

    def _fetch(self, keys: set[MessageKey]) -> None:
        positions: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
        for key, places in recall.places(self._ledger, keys).items():
            for place in places:
                positions[key.source, place.ref][key.id] = place.position
        for (source, ref), listed in positions.items():
            if wanted := {name for name in listed if (source, name) not in self._known}:
                with suppress(OSError):
                    found = self._sources[source].texts(ref, min(listed[name] for name in wanted), wanted)
                    self.keep({MessageKey(source, name): found[name] for name in wanted & found.keys()})
