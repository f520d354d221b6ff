"""Leave out whatever would mention a topic that the person has muted."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.patterns.analysis import Analysis
from emotional_recap.patterns.model import Entry, Finding, Observation
from emotional_recap.report import cards
from emotional_recap.report.citations import Bibliography


class Muting:
    """A topic in reference/cards.yaml stands for its phrases. Any other stands for itself."""

    def __init__(self, topics: Iterable[str]) -> None:
        known = reference_yaml("cards.yaml")["topics"]
        names = [re.sub(r"[_-]", " ", topic.lower()).removesuffix("s") for topic in topics]
        groups = [each for each in known.values() if any(phrase.removesuffix("s") in names for phrase in each)]
        phrases = {*names, *(phrase.removesuffix("s") for each in groups for phrase in each)} - {""}
        self._pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, phrases))})(?:s|ing)?\b") if phrases else None

    def mentions(self, *texts: str) -> bool:
        return bool(self._pattern and self._pattern.search(" | ".join(texts).lower().replace("_", " ")))

    def experiments(self) -> frozenset[str]:
        wording = reference_yaml("cards.yaml")["experiments"]
        return frozenset(key for key, parts in wording.items() if self.mentions(*parts.values()))

    def entries(self, entries: Sequence[Entry]) -> list[Entry]:
        muted = set(filter(self.mentions, {word for each in entries for word in each.feeling_words()}))
        return [each.without_words(muted) for each in entries]

    def applied(self, analysis: Analysis, tone: str) -> Analysis:
        """A muted finding loses its outcome too, because "nothing stood out" would be untrue."""
        if not self._pattern:
            return analysis
        silenced = {each.kind for each in analysis.findings if self._in_card(each, tone)}
        return replace(
            analysis,
            findings=[each for each in analysis.findings if each.kind not in silenced],
            outcomes={kind: outcome for kind, outcome in analysis.outcomes.items() if kind not in silenced},
            observations=[
                replace(each, details=[line for line in each.details if not self.mentions(cards.detail(*line))])
                for each in analysis.observations
                if not self._in_card(each, tone)
            ],
            follow_ups=[each for each in analysis.follow_ups if each.key not in self.experiments()],
        )

    def _in_card(self, pattern: Finding | Observation, tone: str) -> bool:
        card = cards.card(pattern, tone, Bibliography())
        return self.mentions(pattern.kind, card.title, card.seen, card.science, card.question)
