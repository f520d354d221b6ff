"""The report's running text."""

from __future__ import annotations

from emotional_recap.patterns.aggregates import Tally
from emotional_recap.report import phrases
from emotional_recap.report.citations import Bibliography
from emotional_recap.report.phrases import counted, listed
from emotional_recap.report.recap import Recap
from emotional_recap.transcripts.model import SetAside

MIRROR = "This is a mirror of your wording, not a diagnosis. Your own sense of these days comes first."

LONG_VIEW_MARKS = {
    "*": "* marks messages imported from Claude Code's prompt log, which lacks answers and notes.",
    "†": "† marks a change of reader, so readings on either side are not alike.",
}

# The mean wanders this far from zero by chance.
_ABOUT_NEUTRAL = 0.1
_FEW = 10
_SET_ASIDE = {
    SetAside.TOOL_OUTPUT: "tool output",
    SetAside.AUTOMATIC: "notices and other automatic text",
    SetAside.SUMMARY: "summaries",
    SetAside.SUBAGENT: "subagents",
    SetAside.HEADLESS: "scripted runs",
    SetAside.COPY: "copies in forks",
    SetAside.COMMAND: "commands without prose",
    SetAside.PASTE: "pastes with nothing typed",
    SetAside.OWN_SKILL: "this bundle's own skills",
    SetAside.UNRECOGNISED: "unrecognised",
}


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


def _comparison(recap: Recap) -> str:
    analysis, sentences = recap.analysis, []
    if analysis.baseline_messages:
        sentences.append(
            f"Only yourself: {counted(analysis.baseline_messages, 'message')} from the 28 days "
            "before this window were read too."
        )
    if any(entry.reading is not entry.like_reading for entry in analysis.entries):
        sentences.append(
            "Some transcripts are gone, so not every message has a reading from today's reader. "
            "Comparisons use the one reader that saw the most, and their counts can differ from the rest."
        )
    if imported := sum(entry.is_imported for entry in analysis.entries):
        sentences.append(
            f"{counted(imported, 'message')} came from Claude Code's prompt log and not from a transcript."
        )
    return " ".join(sentences)


def caveats(recap: Recap, bibliography: Bibliography) -> list[tuple[str, str]]:
    total = recap.analysis.counts.total
    unscored = f" {counted(total.unscored, 'message')} not in English went unscored." if total.unscored else ""
    set_aside = [f"{name} ({recap.set_aside[why]:,})" for why, name in _SET_ASIDE.items() if recap.set_aside.get(why)]
    readers = sorted({entry.edition.partition("-")[0] for entry in recap.analysis.entries})
    notes = {
        "Wording is not feeling.": bibliography.cite(
            "Counts of emotion words have not tracked how people say they feel [sun2020], and developers' traces "
            "are a poor guide to their wellbeing [kuutila2021]. Text also hides sarcasm, context and intent."
        ),
        "Short and technical is plain.": bibliography.cite(
            "General tools misread jargon and problem reports [calefato2018], so here a bug report or a bare “ok” "
            "counts as plain."
        ),
        "Frustration is common.": bibliography.cite(
            "Developers trace it to many ordinary causes, such as broken tools [ford2015]. Common does not mean easy."
        ),
        "What was read.": f"{counted(total.scored, 'message')}, by the {listed(readers)} reader, on this computer. "
        f"It misreads some, and another reader would differ.{unscored} {coverage(recap)}".strip(),
        "What it was compared with.": _comparison(recap),
        "What was set aside.": f"Rows that were not your typing: {listed(set_aside)}." if set_aside else "",
        "This is not clinical advice.": "It cannot tell how you are. If things feel heavy, someone you trust or a "
        "professional can help, and findahelpline.com lists people to talk to in many countries.",
    }
    return [(lead, text) for lead, text in notes.items() if text]
