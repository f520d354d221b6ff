"""Everything that a report is made from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from emotional_recap.patterns.analysis import Analysis, Course
from emotional_recap.patterns.model import Finding, Observation
from emotional_recap.privacy.muting import Muting
from emotional_recap.report import cards, phrases
from emotional_recap.report.cards import Style
from emotional_recap.report.highlights import Highlight, highlights
from emotional_recap.report.story import Story, Teller, tell
from emotional_recap.report.words import Words
from emotional_recap.sources.model import SetAside


@dataclass(frozen=True)
class Recap:
    """Times are local. `anonymised` names the layers that the entries and the words went through.

    `unread` says what could not be read. `index` is the address of the page that lists the saved reports.
    """

    analysis: Analysis
    since: datetime
    until: datetime
    made_at: datetime
    reader: str
    anonymised: str
    style: Style = field(default_factory=Style)
    words: Words = field(default_factory=Words)
    muting: Muting = field(default_factory=lambda: Muting(()))
    set_aside: Mapping[SetAside, int] = field(default_factory=dict)
    unread: Sequence[str] = ()
    index: str = ""
    support_note: bool = False
    has_earlier_days: bool = False
    is_demo: bool = False
    is_shared: bool = False

    @property
    def course(self) -> Course:
        return self.analysis.course

    @cached_property
    def teller(self) -> Teller:
        return Teller(self.course, self.words, self.muting, self.style.tone, self.is_shared)

    @cached_property
    def story(self) -> Story:
        return tell(self.analysis, self.teller, self.support_note) if self.analysis.entries else Story("", "", [])

    @cached_property
    def highlights(self) -> list[Highlight]:
        return highlights(self.teller, self.story)

    @cached_property
    def cards(self) -> list[Finding | Observation]:
        return cards.shown(self.analysis, self.style, {thread.kind for thread in self.story.told})

    @property
    def starts_late(self) -> bool:
        """Whether the known history begins well after the window does."""
        if self.has_earlier_days:
            return False
        days, unknown = self.course.days, self.course.days_unknown
        return bool(days) and [day for day in self.course.window.whole_days if day < min(days)][:2] == unknown[:2] != []

    @property
    def period(self) -> str:
        """The days that the report could cover."""
        first = min(self.course.days) if self.starts_late else self.since.date()
        return phrases.day_range(first, self.until.date())
