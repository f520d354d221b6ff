"""The twelve sections as finished values, the same for both formats."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from emotional_recap.core.support import support_note
from emotional_recap.patterns.aggregates import Aggregates
from emotional_recap.patterns.checkins import LEAST_DAYS
from emotional_recap.report import cards, glance, phrases
from emotional_recap.report.cards import Card, Suggestion
from emotional_recap.report.caveats import caveats
from emotional_recap.report.charts import affect_map, arc, calendar, hours, projects, ribbon, wheel
from emotional_recap.report.citations import Bibliography, Reference
from emotional_recap.report.glance import Glance
from emotional_recap.report.recap import Recap
from emotional_recap.report.story import MIRROR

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
    "arc": "In one small study, developers' feelings followed their sense of progress [muller2015].",
    "map": "The circumplex of affect [russell1980]. Arousal is a rough measure.",
    "rhythm": "Hours only mean something against a person's own habits [claes2018].",
    "projects": "Good days go with control over the day [meyer2021]. More time is not better or worse.",
    "words": "Counts of feeling words have not matched reported feelings [kross2019].",
}
_FRAMEWORKS = {
    "plutchik": "Eight primary emotions [plutchik1980]. Such labels are rough [demszky2020].",
    "ekman": "Six basic emotions [ekman1992]. Such labels are rough [demszky2020].",
    "russell": "The four quadrants of the circumplex [russell1980].",
    "combined": "Eight primary emotions [plutchik1980], also grouped as six [ekman1992]. Both are rough [demszky2020].",
}
_KINDS = {
    "breakthrough": "A breakthrough",
    "shipped": "Shipped",
    "smooth_run": "A smooth run",
    "fixed": "Mended",
    "approved": "It worked",
    "quote": "In your words",
}
_WITHHELD = "Left out of this shared copy."
_MOST_WORDS, _LEAST_WORDS, _LEAST_USES = 28, 4, 8
_LEAST_FOR_HOURS = 20


@dataclass(frozen=True, slots=True)
class Section:
    """One with too little to show has only its quiet `line`."""

    id: str
    number: str
    title: str
    source: str
    line: str


@dataclass(frozen=True, slots=True)
class Moment:
    text: str
    is_quote: bool
    kicker: str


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
    headline: str
    story: Sequence[str]
    sections: dict[str, Section]
    glance: Glance
    ribbon: ribbon.Ribbon | None
    calendar: calendar.Calendar | None
    highlights: list[Moment]
    cards: list[Card]
    tested: str
    suggestions: list[Suggestion]
    since_last_time: tuple[str, list[str]]
    arc: arc.Arc | None
    checkins: str
    map: affect_map.AffectMap | None
    wheel: wheel.Wheel | None
    strip: hours.Strip | None
    bars: list[projects.Bar]
    other_projects: str
    agents: list[projects.Bar]
    words: list[Word]
    caveats: list[tuple[str, str]]
    references: list[Reference]
    anonymised: str
    index: str
    mirror: str = MIRROR


def page(recap: Recap) -> Page:
    """The recap must hold at least one message."""
    analysis, course, counts, bibliography = recap.analysis, recap.course, recap.course.counts, Bibliography()
    days = ribbon.days_shown(course, recap.starts_late)
    has_ribbon = len(days) <= ribbon.MOST_DAYS and not recap.is_shared
    shown = [cards.card(pattern, recap.style.tone, bibliography) for pattern in recap.cards]
    suggestions = [cards.suggestion(experiment, bibliography) for experiment in analysis.experiments]
    lines, plot = arc.arc(course), affect_map.affect_map(analysis.entries, counts)
    petals = wheel.wheel(analysis, recap.style.framework, recap.words)
    strip = hours.strip(counts.hours) if counts.total.messages >= _LEAST_FOR_HOURS and not recap.is_shared else None
    (bars, other_projects), agents, words = projects.project_bars(course), projects.agent_bars(course), _words(counts)
    if recap.is_shared and len(counts.projects) == 1:
        other_projects = "It was all in one project."
    quiet = {
        "highlights": "" if recap.highlights else "Nothing stood out this time, and nothing has been made up.",
        "insights": "" if shown else "Nothing here is out of the ordinary for you.",
        "trying": "" if suggestions else _WITHHELD if recap.is_shared else "No standout options this window.",
        "arc": "" if lines else _too_little_for_a_line(recap),
        "map": "" if plot else _too_little_feeling(counts),
        "emotions": "" if petals else "Too few emotions were clear enough to name.",
        "rhythm": "" if strip else _WITHHELD if recap.is_shared else "Too few messages to show a rhythm.",
        "projects": "" if bars or agents else other_projects,
        "words": "" if words else _WITHHELD if recap.is_shared else _few_words(counts),
    }
    sources = {**_SOURCES, "emotions": _FRAMEWORKS[recap.style.framework]}
    sections = {
        name: Section(name, f"{number:02}", title, "" if line else bibliography.cite(sources.get(name, "")), line)
        for number, (name, title) in enumerate(_TITLES.items(), 1)
        for line in [quiet.get(name, "")]
    }
    return Page(
        period=recap.period,
        support_note=support_note() if recap.support_note else "",
        headline=recap.story.headline,
        story=recap.story.sentences,
        sections=sections,
        glance=glance.glance(recap),
        ribbon=ribbon.ribbon(course, days) if has_ribbon else None,
        calendar=None if has_ribbon else calendar.calendar_of(course, days),
        highlights=_moments(recap),
        cards=shown,
        tested=cards.what_was_tested(analysis),
        suggestions=suggestions,
        since_last_time=cards.since_last_time(analysis.follow_ups),
        arc=lines,
        checkins=_checkins(recap),
        map=plot,
        wheel=petals,
        strip=strip,
        bars=bars,
        other_projects=other_projects,
        agents=agents,
        words=words,
        anonymised=recap.anonymised,
        index=recap.index,
        caveats=caveats(recap, bibliography),
        references=bibliography.references(recap.style.citation_depth),  # last, when everything has been cited
    )


def _moments(recap: Recap) -> list[Moment]:
    names_projects = len(recap.course.counts.projects) > 1 and not recap.is_shared
    moments = []
    for highlight in recap.highlights:
        where = [phrases.displayable(highlight.project)] if names_projects else []
        kicker = " · ".join([_KINDS[highlight.kind], phrases.short_day(highlight.day), *where])
        moments.append(Moment(highlight.text, highlight.kind == "quote", kicker))
    return moments


def _too_little_for_a_line(recap: Recap) -> str:
    return (
        "A line needs a few more days."
        if len(recap.course.days) < 3
        else "Too little feeling or pushing back to draw a line."
    )


def _too_little_feeling(counts: Aggregates) -> str:
    if not (charged := counts.total.charged):
        return "No message carried feeling." if counts.total.scored else "No message could be read for tone."
    return phrases.capitalised(
        f"{phrases.spelled(charged, 'message')} carried feeling: too little that is clear to map."
    )


def _few_words(counts: Aggregates) -> str:
    words = list(dict.fromkeys(f"“{word}”" for (word, _), _ in counts.feeling_words.most_common()))
    return (
        f"Only a few: {phrases.listed(words)}."
        if len(words) > 1
        else f"Only {words[0]}."
        if words
        else "No feeling words."
    )


def _checkins(recap: Recap) -> str:
    agreement = recap.analysis.agreement
    if not agreement or agreement.links:
        return ""
    if agreement.days >= LEAST_DAYS:
        return f"Over {agreement.days} days your check-ins never varied, so they cannot be set against anything."
    so_far = phrases.spelled(agreement.days, "working day") if agreement.days else "no full working day"
    return f"So far, {so_far} with a check-in. At {LEAST_DAYS}, this will say what your better days have in common."


def _words(counts: Aggregates) -> list[Word]:
    uses = counts.feeling_words
    if len(uses) < _LEAST_WORDS or uses.total() < _LEAST_USES:
        return []
    most = max(uses.values())
    return [
        Word(
            word, count, "tense" if polarity == "negative" else "pleased", 1 + round(3 * (count - 1) / max(most - 1, 3))
        )
        for (word, polarity), count in sorted(uses.most_common(_MOST_WORDS))
    ]
