"""What the command prints: at most six lines, or one JSON object."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from emotional_recap.core.support import support_note
from emotional_recap.patterns.model import Finding, Observation, is_late
from emotional_recap.report import cards, story
from emotional_recap.report.citations import Bibliography
from emotional_recap.report.glance import dominant_quadrant
from emotional_recap.report.recap import Recap
from emotional_recap.sources.model import SetAside

SCHEMA_VERSION = 1


def as_text(recap: Recap, reports: Mapping[str, Path]) -> str:
    analysis, total = recap.analysis, recap.analysis.counts.total
    if not total.messages:
        return "\n".join([support_note(), _empty(recap)]) if recap.support_note else _empty(recap)
    prefix = "Demo, from an invented history. " if recap.is_demo else ""
    covered = " (as far back as the history goes)" if story.coverage(recap) else ""
    lines = [
        f"{prefix}{story.period(recap)}{covered}: {story.extent(recap)}. "
        f"Your wording was {story.leaning(total)}: {story.mix(total)}."
    ]
    worded = [cards.card(each, recap.style.tone, Bibliography()) for each in cards.shown(analysis, recap.style)]
    findings = [f"{each.label}: {each.title.lower()}. {each.seen}" for each in worded if each.is_finding]
    counts = [f"{each.label}: {each.seen}" for each in worded if not each.is_finding and each.kind != "mix"]
    lines = [support_note()] * recap.support_note + lines + (findings or [cards.what_was_tested(analysis)]) + counts
    del lines[3:]
    lines += [f"Saved: {path}" for path in reports.values()] or ["Dry run: nothing was saved."]
    return "\n".join([*lines, story.MIRROR])


def _empty(recap: Recap) -> str:
    if recap.unread:
        return f"Nothing could be read for {story.period(recap)}. {' '.join(recap.unread)}"
    if recap.set_aside.get(SetAside.UNRECOGNISED) or recap.set_aside.get(SetAside.HEADLESS) or recap.warnings:
        return f"No typed messages could be read for {story.period(recap)}, so there is no report."
    quiet = "" if recap.analysis.days_unknown else " Perhaps it was a quiet stretch."
    return (
        f"No typed messages for {story.period(recap)}, so there is nothing to report.{quiet}\n"
        "A longer window, such as --window 7d, looks further back; --demo shows a sample report."
    )


def as_json(recap: Recap, reports: Mapping[str, Path]) -> dict[str, Any]:
    """reference/recap.schema.json describes it."""
    analysis, counts = recap.analysis, recap.analysis.counts
    return {
        "schema_version": SCHEMA_VERSION,
        "since": recap.since.isoformat(timespec="seconds") if not recap.is_shared else recap.since.date().isoformat(),
        "until": recap.until.isoformat(timespec="seconds") if not recap.is_shared else recap.until.date().isoformat(),
        "reader": recap.reader,
        "messages": counts.total.messages,
        "conversations": counts.conversations,
        "projects": len(counts.projects),
        "words": counts.words,
        **_rounded(asdict(counts.total)),
        "quadrant": dominant_quadrant(counts),
        "emotions": dict(counts.emotions.most_common()),
        "days": [{"date": day.isoformat(), "messages": each.messages} for day, each in counts.days.items()],
        "hours": [0 if recap.is_shared else each.messages for each in counts.hours],
        "findings": [
            {**_pattern(each, recap.style.tone), **_rounded({"effect": each.effect, "p_value": each.p_value})}
            for each in analysis.findings
        ],
        "observations": [_pattern(each, recap.style.tone) for each in analysis.observations],
        "worth_trying": [each.key for each in analysis.experiments],
        "tests": dict(analysis.outcomes),
        "rhythm": {
            "days_worked": len({entry.day for entry in analysis.entries}),
            "days_off": len(analysis.days_off),
            "days_unknown": len(analysis.days_unknown),
            "late_days": len({entry.day for entry in analysis.entries if is_late(entry)}),
        },
        "set_aside": {reason.value: count for reason, count in sorted(recap.set_aside.items())},
        "support_note": recap.support_note,
        "warnings": list(recap.warnings),
        "reports": {name: str(reports[name]) if name in reports else None for name in ("md", "html")},
        "summary": as_text(recap, reports),
    }


def overview(recap: Recap) -> dict[str, Any]:
    """For the run log."""
    counts = recap.analysis.counts
    means = {"mean_valence": counts.total.valence, "mean_arousal": counts.total.arousal}
    return {
        "conversations": counts.conversations,
        "dominant_quadrant": dominant_quadrant(counts),
        **_rounded(means),
        "top_emotions": [name for name, _ in counts.emotions.most_common(3)],
    }


def _pattern(pattern: Finding | Observation, tone: str) -> dict[str, Any]:
    card = cards.card(pattern, tone, Bibliography())
    return {"kind": pattern.kind, "text": card.seen, "details": card.details}


def _rounded(numbers: Mapping[str, Any]) -> dict[str, Any]:
    return {name: round(value, 4) if isinstance(value, float) else value for name, value in numbers.items()}
