"""What was read, by which reader, and what the report cannot know."""

from __future__ import annotations

from collections import Counter

from emotional_recap.report.citations import Bibliography
from emotional_recap.report.phrases import counted, listed
from emotional_recap.report.recap import Recap
from emotional_recap.report.story import coverage
from emotional_recap.sources.model import SetAside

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


def _comparison(recap: Recap) -> str:
    analysis, sentences = recap.analysis, []
    if analysis.baseline_messages:
        sentences.append(
            f"Only yourself: {counted(analysis.baseline_messages, 'message')} from the 28 days "
            "before this window were read too."
        )
    if any(entry.reading != entry.like_reading and not entry.relabelled_by for entry in analysis.entries):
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
        "What was relabelled.": _relabelled(recap),
        "What it was compared with.": _comparison(recap),
        "What was set aside.": f"Rows that were not your typing: {listed(set_aside)}." if set_aside else "",
        "This is not clinical advice.": "It cannot tell how you are. It looks for only a few English phrases of "
        "distress, and will miss others. Someone you trust, or a professional, can hear what it cannot.",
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
