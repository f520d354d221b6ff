"""The twelve sections as finished values, the same for both formats."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from emotional_recap.patterns.aggregates import Aggregates, grouped
from emotional_recap.report import cards, phrases, story
from emotional_recap.report.cards import Card, Suggestion
from emotional_recap.report.charts import affect_map, arc, calendar, hours, projects, wheel
from emotional_recap.report.citations import Bibliography, Reference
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
    "emotions": "Eight primary emotions [plutchik1980], up to two a message. Such labels are rough [demszky2020].",
    "rhythm": "Messages by local hour. In large samples, wording follows a daily rhythm [golder2011].",
    "projects": "Mean valence by project. In one study, feelings followed progress [muller2015].",
    "words": "Feeling words that swayed a reading. Such counts have not matched reported feelings [kross2019].",
}
_CALENDAR_FROM = timedelta(days=60, hours=1)  # the hour allows for a change of clocks
_MOST_HIGHLIGHTS, _MOST_BADGES, _MOST_WORDS = 5, 14, 28


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    number: str
    title: str
    source: str


@dataclass(frozen=True, slots=True)
class Glance:
    headline: str
    brief: str
    valence: str
    leaning: str
    marker: float | None
    quadrant: str
    mix: str
    tiles: list[tuple[str, str, str]]  # number, label, hue
    days: list[tuple[str, str, str, str]]  # day, valence, count, hue
    notice: str


@dataclass(frozen=True, slots=True)
class Highlight:
    words: str
    day: str
    project: str


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    count: int
    feeling: str
    size: int


@dataclass(frozen=True, slots=True)
class Page:
    period: str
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
    map: affect_map.AffectMap | None
    wheel: wheel.Wheel | None
    strip: hours.Strip | None
    bars: list[projects.Bar]
    other_projects: str
    words: list[Word]
    caveats: list[tuple[str, str]]
    references: list[Reference]
    is_shared: bool
    mirror: str = story.MIRROR


def page(recap: Recap) -> Page:
    """The recap must hold at least one message."""
    analysis, counts, bibliography = recap.analysis, recap.analysis.counts, Bibliography()
    bars, other_projects = projects.bars(counts.projects)
    highlights, is_long = _highlights(recap), recap.until - recap.since > _CALENDAR_FROM
    unsourced = {"highlights": not highlights, "rhythm": recap.is_shared}
    sections = {
        name: Section(
            name, f"{number:02}", title, "" if unsourced.get(name) else bibliography.cite(_SOURCES.get(name, ""))
        )
        for number, (name, title) in enumerate(_TITLES.items(), 1)
    }
    return Page(
        period=story.period(recap),
        sections=sections,
        glance=_glance(recap),
        highlights=highlights,
        cards=cards.cards(analysis, recap.tone, bibliography),
        tested=cards.what_was_tested(analysis),
        suggestions=[cards.suggestion(each, bibliography) for each in analysis.experiments],
        since_last_time=cards.since_last_time(analysis.follow_ups),
        calendar=calendar.calendar_of(analysis.entries, counts.days) if is_long else None,
        arc=arc.arc(analysis.entries, may_show_hours=not recap.is_shared),
        arc_story=story.arc(recap),
        map=affect_map.affect_map(analysis.entries, counts) if counts.total.scored else None,
        wheel=wheel.wheel(counts.emotions),
        strip=None if recap.is_shared else hours.strip(counts.hours),
        bars=bars,
        other_projects=other_projects,
        is_shared=recap.is_shared,
        words=_words(counts.feeling_words),
        caveats=story.caveats(recap, bibliography),
        references=bibliography.references(recap.citation_depth),  # last, when everything has been cited
    )


def dominant_quadrant(counts: Aggregates) -> str | None:
    """Among the messages with feeling. A tie has no winner."""
    (first, most), (_, next_most) = [*counts.quadrants.most_common(2), (None, 0), (None, 0)][:2]
    return first if most > next_most else None


def _glance(recap: Recap) -> Glance:
    counts = recap.analysis.counts
    total = counts.total
    hues = {"leaning pleased": "contented", "leaning tense": "strained"}
    return Glance(
        headline=story.headline(total),
        brief=story.brief(recap),
        valence="–" if total.valence is None else phrases.signed(total.valence),
        leaning=story.leaning(total),
        marker=None if total.valence is None else round(50 + 48 * total.valence, 1),
        quadrant=dominant_quadrant(counts) or "",
        mix=story.mix(total),
        tiles=[
            (f"{total.pleased:,}", "pleased", "contented"),
            (f"{total.plain:,}", "plain", "plain"),
            (f"{total.tense:,}", "tense", "strained"),
            (f"{len(counts.days):,}", phrases.plural(len(counts.days), "active day"), "plain"),
        ],
        days=[
            (
                phrases.short_day(day),
                "–" if each.valence is None else phrases.signed(each.valence),
                phrases.counted(each.messages, "message"),
                hues.get(story.leaning(each), "plain"),
            )
            for day, each in list(counts.days.items())[-_MOST_BADGES:]
        ],
        notice="A demonstration: this history is invented." if recap.is_demo else story.coverage(recap),
    )


def _highlights(recap: Recap) -> list[Highlight]:
    """The surest bright moment of each conversation."""
    pleased = [each for each in recap.analysis.entries if each.reading.polarity == "positive"]
    pleased.sort(key=lambda each: (bool(each.reading.feeling_words), each.reading.valence), reverse=True)
    best = [group[0] for group in grouped(pleased, lambda each: each.conversation).values()]
    varied = [group[0] for group in grouped(best, lambda each: each.reading.feeling_words[:1]).values()]
    return [
        Highlight(
            ", ".join(each.reading.feeling_words[:2]) or f"{each.reading.dominant_tone} wording",
            phrases.short_day(each.at.date()),
            phrases.displayable(each.project),
        )
        for each in sorted(varied[:_MOST_HIGHLIGHTS], key=lambda each: each.at)
    ]


def _words(counts: Counter[tuple[str, str]]) -> list[Word]:
    most = max(counts.values(), default=1)
    return [
        Word(
            word, count, "tense" if polarity == "negative" else "pleased", 1 + round(3 * (count - 1) / max(most - 1, 3))
        )
        for (word, polarity), count in sorted(counts.most_common(_MOST_WORDS))
    ]
