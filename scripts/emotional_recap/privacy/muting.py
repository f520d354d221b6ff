"""Leave out whatever would mention a topic that the person has muted."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.patterns.model import Entry


class Muting:
    """A topic in reference/cards.yaml stands for its phrases. Any other stands for itself."""

    def __init__(self, topics: Iterable[str]) -> None:
        names = [re.sub(r"[_-]", " ", topic.lower()).removesuffix("s") for topic in topics]
        known = reference_yaml("cards.yaml")["topics"] if names else {}
        groups = [each for each in known.values() if any(phrase.removesuffix("s") in names for phrase in each)]
        phrases = {*names, *(phrase.removesuffix("s") for each in groups for phrase in each)} - {""}
        self._pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, phrases))})(?:s|ing)?\b") if phrases else None

    def __bool__(self) -> bool:
        return bool(self._pattern)

    def mentions(self, *texts: str) -> bool:
        return bool(self._pattern and self._pattern.search(" | ".join(texts).lower().replace("_", " ")))

    def entries(self, entries: Sequence[Entry]) -> list[Entry]:
        muted = set(filter(self.mentions, {word for each in entries for word in each.feeling_words()}))
        return [each.without_words(muted) for each in entries]
