"""The twelve sections as finished values, the same for both formats."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from emotional_recap.core.support import support_note
from emotional_recap.report import cards, glance, story
from emotional_recap.report.cards import Card, Suggestion
from emotional_recap.report.caveats import caveats
from emotional_recap.report.charts import affect_map, arc, calendar, hours, projects, wheel
from emotional_recap.report.citations import Bibliography, Reference
from emotional_recap.report.glance import Glance, Highlight
from emotional_recap.report.recap import Recap

_TITLES = {
    "glance": "At a glance",
    "highlights": "Highlights",
    "insights": "Insights",
    "trying": "Worth trying",
    "arc": "Emotional arc",
    "map": "Affect map",
    "emotions": "Dominant emotions",
    "rhythm": "Day rhythm",
    "projects": "By project",
    "words": "Word weather",
    "citations": "Citations",
    "caveats": "Caveats",
}
_SOURCES = {
    "highlights": "One theory proposes that pleasant emotions widen what people think of doing [fredrickson2001].",
    "arc": "Means on the two axes of the circumplex [russell1980].",
    "map": "The circumplex of affect [russell1980]. Arousal is a rough measure.",
    "rhythm": "Messages by local hour. Hours only mean something against a person's own habits [claes2018].",
    "projects": "Mean valence by project. In one study, feelings followed progress [muller2015].",
    "words": "Feeling words that swayed a reading. Such counts have not matched reported feelings [kross2019].",
}
_FRAMEWORKS = {
    "plutchik": "Eight primary emotions [plutchik1980], up to two a message. Such labels are rough [demszky2020].",
    "ekman": "Six basic emotions [ekman1992], up to two a message. Such labels are rough [demszky2020].",
    "russell": "The four quadrants of the circumplex [russell1980], one for each message with feeling.",
    "combined": "Eight primary emotions [plutchik1980], also grouped as six basic ones [ekman1992]. "
    "A message has up to two, and such labels are rough [demszky2020].",
}
_CALENDAR_FROM = timedelta(days=60, hours=1)  # the hour allows for a change of clocks
_MOST_WORDS = 28


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    number: str
    title: str
    source: str


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    count: int
    feeling: str
    size: int


@dataclass(frozen=True, slots=True)
class Page:
    period: str
    support_note: str
    sections: dict[str, Section]
    glance: Glance
    highlights: list[Highlight]
    cards: list[Card]
    tested: str
    suggestions: list[Suggestion]
    since_last_time: tuple[str, list[str]]
    calendar: calendar.Calendar | None
    arc: arc.Arc | None
    arc_story: str
    checkins: str
    map: affect_map.AffectMap | None
    wheel: wheel.Wheel | None
    strip: hours.Strip | None
    bars: list[projects.Bar]
    other_projects: str
    words: list[Word]
    caveats: list[tuple[str, str]]
    references: list[Reference]
    is_shared: bool
    anonymised: str
    mirror: str = story.MIRROR


def page(recap: Recap) -> Page:
    """The recap must hold at least one message."""
    analysis, counts, bibliography = recap.analysis, recap.analysis.counts, Bibliography()
    bars, other_projects = projects.bars(counts.projects)
    highlights, is_long = glance.highlights(recap), recap.until - recap.since > _CALENDAR_FROM
    sources = {**_SOURCES, "emotions": _FRAMEWORKS[recap.style.framework], **({} if highlights else {"highlights": ""})}
    sections = {
        name: Section(name, f"{number:02}", title, bibliography.cite(sources.get(name, "")))
        for number, (name, title) in enumerate(_TITLES.items(), 1)
    }
    return Page(
        period=story.period(recap),
        support_note=support_note() if recap.support_note else "",
        sections=sections,
        glance=glance.glance(recap),
        highlights=highlights,
        cards=[cards.card(each, recap.style.tone, bibliography) for each in cards.shown(analysis, recap.style)],
        tested=cards.what_was_tested(analysis),
        suggestions=[cards.suggestion(each, bibliography) for each in analysis.experiments],
        since_last_time=cards.since_last_time(analysis.follow_ups),
        calendar=calendar.calendar_of(analysis.entries, counts.days) if is_long else None,
        arc=arc.arc(analysis.entries, analysis.checkins, may_show_hours=not recap.is_shared),
        arc_story=story.arc(recap),
        checkins=story.checkins(analysis),
        map=affect_map.affect_map(analysis.entries, counts) if counts.total.scored else None,
        wheel=wheel.wheel(analysis, recap.style.framework, recap.quotes),
        strip=None if recap.is_shared else hours.strip(counts.hours),
        bars=bars,
        other_projects=other_projects,
        is_shared=recap.is_shared,
        anonymised=recap.anonymised,
        words=_words(counts.feeling_words),
        caveats=caveats(recap, bibliography),
        references=bibliography.references(recap.style.citation_depth),  # last, when everything has been cited
    )


def _words(counts: Counter[tuple[str, str]]) -> list[Word]:
    most = max(counts.values(), default=1)
    return [
        Word(
            word, count, "tense" if polarity == "negative" else "pleased", 1 + round(3 * (count - 1) / max(most - 1, 3))
        )
        for (word, polarity), count in sorted(counts.most_common(_MOST_WORDS))
    ]
