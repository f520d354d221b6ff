"""What was read, by which reader, and what the report cannot know."""

from __future__ import annotations

from collections import Counter

from emotional_recap.report.citations import Bibliography
from emotional_recap.report.phrases import counted, listed
from emotional_recap.report.recap import Recap
from emotional_recap.sources.model import SetAside

_SET_ASIDE = {
    SetAside.TOOL_OUTPUT: "tool output",
    SetAside.AUTOMATIC: "notices and other automatic text",
    SetAside.SUMMARY: "summaries",
    SetAside.SUBAGENT: "subagents",
    SetAside.HEADLESS: "scripted runs",
    SetAside.COPY: "copies and resends",
    SetAside.COMMAND: "commands without prose",
    SetAside.PASTE: "pastes with nothing typed",
    SetAside.OWN_SKILL: "this bundle's own skills",
    SetAside.UNRECOGNISED: "unrecognised",
}


def _comparison(recap: Recap) -> str:
    analysis, sentences = recap.analysis, []
    if baseline := recap.course.window.baseline:
        sentences.append(
            f"Only yourself: {counted(len(baseline), 'message')} from the 28 days before this window were read too."
        )
    if any(
        entry.reading != entry.like_reading and not entry.relabelled_by and entry.edition for entry in analysis.entries
    ):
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
    readers = sorted({entry.edition.partition("-")[0] for entry in recap.analysis.entries if entry.edition})
    day_starts = (
        "" if recap.is_shared else f" Your day is taken to begin at {recap.course.window.day_starts % 24:02}:00."
    )
    notes = {
        "Wording is not feeling.": bibliography.cite(
            "Emotion words have not tracked how people say they feel [sun2020]. Text hides sarcasm and context, "
            "and here a bug report or a bare “ok” counts as plain."
        ),
        "What was read.": f"{counted(total.scored, 'message')}, by the {listed(readers) or recap.reader} reader, on "
        f"this computer. It misses some feeling and some pushing back, and misreads others.{unscored}",
        "What was counted.": "Time at the keys is that between messages under 20 minutes apart, and commits are those "
        f"made with the agent. Neither is a score.{day_starts}",
        "What was relabelled.": _relabelled(recap),
        "What it was compared with.": _comparison(recap),
        "What was set aside.": f"Rows that were not your typing: {listed(set_aside)}." if set_aside else "",
        "This is not clinical advice.": "It cannot tell how you are, and it will miss signs of distress. "
        "Someone you trust, or a professional, can hear what it cannot.",
    }
    return [(lead, text) for lead, text in notes.items() if text]


def _relabelled(recap: Recap) -> str:
    by = Counter(entry.relabelled_by for entry in recap.analysis.entries)
    sentences = [f"You corrected {counted(by['person'], 'reading')}."] if by["person"] else []
    if by["agent"]:
        sentences.append(
            f"Claude took a second look at {counted(by['agent'], 'message')}. "
            "Tests against chance do not use its labels, so their counts can differ from the rest."
        )
    return " ".join(sentences)
