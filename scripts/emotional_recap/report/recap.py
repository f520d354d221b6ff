"""Everything that a report is made from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from emotional_recap.patterns.analysis import Analysis
from emotional_recap.sources.model import MessageKey, SetAside


@dataclass(frozen=True, slots=True)
class Style:
    """The preferences that shape a report without changing its numbers."""

    tone: str = "warm"
    citation_depth: str = "standard"
    framework: str = "combined"
    max_cards: int = 7
    lead_with: str = "findings"
    plain_counts: bool = True


@dataclass(frozen=True, slots=True)
class Recap:
    """Times are local. `starts_late` means that the known history does not reach back to `since`.

    `quotes` are by message id. `anonymised` names the layers that the entries and the quotes went through.
    """

    analysis: Analysis
    since: datetime
    until: datetime
    made_at: datetime
    reader: str
    anonymised: str
    style: Style = field(default_factory=Style)
    set_aside: Mapping[SetAside, int] = field(default_factory=dict)
    quotes: Mapping[MessageKey, str] = field(default_factory=dict)
    support_note: bool = False
    unread: Sequence[str] = ()
    warnings: tuple[str, ...] = ()
    is_demo: bool = False
    is_shared: bool = False

    @property
    def starts_late(self) -> bool:
        unknown = self.analysis.days_unknown
        return bool(unknown) and (unknown[0] - self.since.date()).days <= 1
