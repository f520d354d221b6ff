"""The first screen: the hero number, the counts, the days and the highlights."""

from __future__ import annotations

from dataclasses import dataclass

from emotional_recap.patterns.aggregates import Aggregates
from emotional_recap.patterns.model import RATINGS
from emotional_recap.report import phrases, quotes, story
from emotional_recap.report.charts import wheel
from emotional_recap.report.recap import Recap

_MOST_BADGES = 16
_LEAST_HIGHLIGHTS = 3
_CLEAR_LEAD = 1.25


@dataclass(frozen=True, slots=True)
class Badge:
    day: str
    valence: str
    count: str
    hue: str
    said: str


@dataclass(frozen=True, slots=True)
class Glance:
    headline: str
    brief: str
    valence: str
    leaning: str
    marker: float | None
    chip: str
    chip_hue: str
    mix: str
    tiles: list[tuple[str, str, str]]  # number, label, hue
    days: list[Badge]
    days_note: str
    notice: str


@dataclass(frozen=True, slots=True)
class Highlight:
    words: str
    is_quote: bool
    day: str
    project: str


def glance(recap: Recap) -> Glance:
    counts, checkins = recap.analysis.counts, recap.analysis.checkins
    total, shown = counts.total, list(counts.days.items())[-_MOST_BADGES:]
    chip, chip_hue = _chip(counts, recap.style.framework)
    return Glance(
        headline="Your words, these days" if recap.support_note else story.headline(total),
        brief=story.brief(recap),
        valence=phrases.mean(total.valence),
        leaning=story.leaning(total),
        marker=None if total.valence is None else round(50 + 48 * total.valence, 1),
        chip=chip,
        chip_hue=chip_hue,
        mix=story.mix(total),
        tiles=[
            (f"{total.pleased:,}", "pleased", "contented" if total.pleased else "plain"),
            (f"{total.plain:,}", "plain", "plain"),
            (f"{total.tense:,}", "tense", "strained" if total.tense else "plain"),
            (f"{len(counts.days):,}", phrases.plural(len(counts.days), "active day"), "plain"),
        ],
        days=[
            Badge(
                day=phrases.short_day(day),
                valence=phrases.mean(each.valence),
                count=phrases.counted(each.messages, "message"),
                hue=story.HUES.get(story.leaning(each), "plain"),
                said=f"you: {RATINGS[checkins[day] - 1]}" if day in checkins else "",
            )
            for day, each in shown
        ],
        days_note=f"The last {len(shown)} active days." if len(shown) < len(counts.days) else "",
        notice="A demonstration: this history is invented." if recap.is_demo else story.coverage(recap),
    )


def dominant_quadrant(counts: Aggregates) -> str | None:
    return wheel.commonest(counts, "russell")


def _chip(counts: Aggregates, framework: str) -> tuple[str, str]:
    if not counts.quadrants:
        return "All plain, in no quadrant" if counts.total.scored else "Not read for tone", "plain"
    if not (name := wheel.commonest(counts, "russell" if framework == "combined" else framework, _CLEAR_LEAD)):
        return "Where there was feeling, it was mixed", "plain"
    return f"Where there was feeling, most often {name}", wheel.HUES[name]


def highlights(recap: Recap) -> list[Highlight]:
    """Quotes first. Where there are too few, a pleased message is named by its feeling word."""
    entries = {each.key: each for each in quotes.brightest(recap.analysis.entries)}
    chosen = {text: entries[name] for name, text in recap.quotes.items() if name in entries}
    chosen = dict(list(chosen.items())[: quotes.MOST_HIGHLIGHTS])
    for each in entries.values():
        if len(chosen) < _LEAST_HIGHLIGHTS and each.key not in recap.quotes:
            words = each.reading.feeling_words or (f"{each.reading.dominant_tone} wording",)
            chosen.setdefault(words[0], each)
    return [
        Highlight(words, each.key in recap.quotes, phrases.short_day(each.at.date()), phrases.displayable(each.project))
        for words, each in sorted(chosen.items(), key=lambda item: item[1].at)
    ]
