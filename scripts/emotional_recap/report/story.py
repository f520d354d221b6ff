"""The report's running text."""

from __future__ import annotations

from emotional_recap.patterns.aggregates import Tally
from emotional_recap.patterns.analysis import Analysis
from emotional_recap.patterns.checkins import LEAST_DAYS
from emotional_recap.report import phrases
from emotional_recap.report.phrases import counted
from emotional_recap.report.recap import Recap

MIRROR = "This is a mirror of your wording, not a diagnosis. Your own sense of these days comes first."

LONG_VIEW_MARKS = {
    "*": "* marks messages imported from Claude Code's prompt log, which lacks answers and notes.",
    "†": "† marks a change of reader, so readings on either side are not alike.",
}

# The mean wanders this far from zero by chance.
_ABOUT_NEUTRAL = 0.1
_FEW = 10
HUES = {"leaning pleased": "contented", "leaning tense": "strained"}


def period(recap: Recap) -> str:
    """The days that the report could cover."""
    entries = recap.analysis.entries
    first = entries[0].at if recap.starts_late and entries else recap.since
    return phrases.day_range(first.date(), recap.until.date())


def leaning(counts: Tally) -> str:
    if counts.valence is None:
        return "not read"
    if abs(counts.valence) < _ABOUT_NEUTRAL:
        return "about neutral"
    return "leaning pleased" if counts.valence > 0 else "leaning tense"


def headline(counts: Tally) -> str:
    if not counts.scored:
        return "Counted, but not read"
    if counts.scored < _FEW:
        return "Only a few words to go on"
    if not counts.pleased and not counts.tense:
        return "Plain words, start to finish"
    mostly = "Mostly plain words" if counts.plain * 3 >= counts.scored * 2 else "Words with feeling in them"
    if counts.tense > 2 * counts.pleased:
        return f"{mostly}, and {'one hard moment' if counts.tense == 1 else 'some hard moments'}"
    if counts.pleased > 2 * counts.tense:
        return f"{mostly}, and {'one bright moment' if counts.pleased == 1 else 'some bright moments'}"
    return f"{mostly}, with ups and downs"


def extent(recap: Recap) -> str:
    counts = recap.analysis.counts
    return (
        f"{counted(counts.total.messages, 'message')} in {counted(counts.conversations, 'conversation')} "
        f"across {counted(len(counts.projects), 'project')}"
    )


def mix(counts: Tally) -> str:
    parts = [f"{counts.pleased:,} pleased", f"{counts.plain:,} plain", f"{counts.tense:,} tense"]
    return ", ".join([*parts, f"{counts.unscored:,} not in English"] if counts.unscored else parts)


def brief(recap: Recap) -> str:
    total = recap.analysis.counts.total
    if not total.scored:
        return f"You typed {extent(recap)}. Only English can be read for tone, so this report has counts alone."
    sentences = [f"You typed {extent(recap)}.", f"Taken together, your wording was {leaning(total)}."]
    if total.unscored:
        sentences.append(f"{counted(total.unscored, 'message')} in another language could be counted but not read.")
    return " ".join(sentences)


def coverage(recap: Recap) -> str:
    """Said only when a day or more of the window lies before the oldest transcript."""
    entries = recap.analysis.entries
    if not recap.starts_late or not entries or (entries[0].at - recap.since).days < 1:
        return ""
    return (
        f"The window opens on {phrases.full_day(recap.since.date())}, but the known history only covers "
        f"{period(recap)}. Claude Code deletes transcripts after 30 days by default; "
        "the history command can import older months."
    )


def arc(recap: Recap) -> str:
    days = {day: counts for day, counts in recap.analysis.counts.days.items() if counts.scored >= 5}
    if len(days) < 2:
        return "Too few full days to compare one with another."
    low, high = (pick(days, key=lambda day: days[day].valence or 0.0) for pick in (min, max))
    if (days[high].valence or 0.0) - (days[low].valence or 0.0) < _ABOUT_NEUTRAL:
        return "Your wording stayed close to level from day to day."
    return (
        f"Your wording was highest on {phrases.short_day(high)} ({mix(days[high])}) and lowest on "
        f"{phrases.short_day(low)} ({mix(days[low])}). Some day is always the lowest, so this alone is no pattern."
    )


def checkins(analysis: Analysis) -> str:
    if not (agreement := analysis.agreement):
        return ""
    days = f"{counted(agreement.days, 'day')} with both a check-in and enough wording"
    if agreement.days < LEAST_DAYS:
        return f"So far, {days}. At {LEAST_DAYS}, this will say how well the two agree."
    if agreement.r is None:
        return f"Over {days}, one of the two never varied, so they cannot be compared."
    measure = f"(correlation {phrases.signed(agreement.r)})"
    if agreement.beats_chance and agreement.r > 0:
        return f"Over {days}, the two tended to move together {measure}. Where they differ, your word stands."
    return f"Over {days}, your wording did not clearly follow what you said {measure}. Go by your check-ins."
