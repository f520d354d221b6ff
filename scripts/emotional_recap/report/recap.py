"""Everything that a report is made from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from emotional_recap.patterns.analysis import Analysis
from emotional_recap.transcripts.model import SetAside


@dataclass(frozen=True, slots=True)
class Recap:
    """Times are local. `starts_late` means that the known history does not reach back to `since`."""

    analysis: Analysis
    since: datetime
    until: datetime
    made_at: datetime
    starts_late: bool
    reader: str
    set_aside: Mapping[SetAside, int]
    tone: str = "warm"
    citation_depth: str = "standard"
    warnings: tuple[str, ...] = ()
    is_demo: bool = False
    is_shared: bool = False
