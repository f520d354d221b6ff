"""What the command prints: at most six lines, or one JSON object."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from emotional_recap.affect.model import MOVES
from emotional_recap.core.support import support_note
from emotional_recap.patterns import friction
from emotional_recap.patterns.clock import day_of
from emotional_recap.patterns.model import Finding, Observation
from emotional_recap.report import cards, phrases, story
from emotional_recap.report.citations import Bibliography
from emotional_recap.report.recap import Recap
from emotional_recap.sources.model import SetAside

SCHEMA_VERSION = 1
_INVITATION = "How has today really been? `checkin good` notes it, or awful, low, okay or great."


@dataclass(frozen=True, slots=True)
class Summary:
    """It is for the person themselves, so it has the support note even when the recap is a copy for sharing."""

    recap: Recap
    reports: Mapping[str, Path]
    support_note: bool
    warnings: Sequence[str] = ()
    index: Path | None = None

    def as_text(self) -> str:
        recap, opening = self.recap, [support_note()] if self.support_note else []
        if not recap.analysis.entries:
            return "\n".join([*opening, self._empty()])
        headline = f"Demo, from an invented history. {recap.story.headline}" if recap.is_demo else recap.story.headline
        told = [" ".join(recap.story.sentences)] if opening else [headline, " ".join(recap.story.sentences)]
        saved = [f"Saved: {path}" for path in self.reports.values()] or ["Dry run: nothing was saved."]
        closing = f"{story.MIRROR} {_INVITATION}" if self._invites_a_checkin() else story.MIRROR
        return "\n".join([*opening, *told, " ".join([self._extent(), *self._findings()]), *saved, closing])

    def as_json(self) -> dict[str, Any]:
        """reference/recap.schema.json describes it."""
        recap, analysis, course = self.recap, self.recap.analysis, self.recap.course
        counts, total, tone = course.counts, course.counts.total, recap.style.tone
        since, until = (
            at.date().isoformat() if recap.is_shared else at.isoformat(timespec="seconds")
            for at in (recap.since, recap.until)
        )
        moves = Counter(entry.reading.move for entry in analysis.entries)
        return {
            "schema_version": SCHEMA_VERSION,
            "since": since,
            "until": until,
            "reader": recap.reader,
            "headline": recap.story.headline,
            "story": list(recap.story.sentences),
            "highlights": [
                {"kind": one.kind, "date": one.day.isoformat(), "text": one.text} for one in recap.highlights
            ],
            "cards": [pattern.kind for pattern in recap.cards],
            "messages": total.messages,
            "conversations": counts.conversations,
            "projects": len(counts.projects),
            "agents": dict(Counter(entry.agent for entry in analysis.entries).most_common()),
            "words": counts.words,
            **{
                name: _rounded(getattr(total, name))
                for name in ("pleased", "plain", "tense", "unscored", "valence", "arousal")
            },
            "felt_valence": _rounded(total.felt),
            "quadrant": _commonest(counts.quadrants),
            "emotions": dict(counts.emotions.most_common()),
            "moves": {move: moves[move] for move in MOVES},
            "friction": {**friction.causes(course.window), "sticking_points": len(course.episodes.sticking_points)},
            "progress": {"commits": course.events["commit"], "pull_requests": course.events["pull_request"]},
            "rhythm": {
                "days_worked": len(course.days),
                "days_off": len(course.days_off),
                "days_unknown": len(course.days_unknown),
                "late_days": 0 if recap.is_shared else course.late_days,
                "active_minutes": course.active_minutes,
            },
            "days": [{"date": day.isoformat(), "messages": count} for day, count in counts.calendar_days.items()],
            "hours": [0 if recap.is_shared else hour.messages for hour in counts.hours],
            "findings": [
                {**_pattern(finding, tone), "effect": _rounded(finding.effect), "p_value": _rounded(finding.p_value)}
                for finding in analysis.findings
            ],
            "observations": [_pattern(observation, tone) for observation in analysis.observations],
            "worth_trying": [experiment.key for experiment in analysis.experiments],
            "tests": dict(analysis.outcomes),
            "set_aside": {reason.value: count for reason, count in sorted(recap.set_aside.items())},
            "support_note": self.support_note,
            "warnings": list(self.warnings),
            "reports": {name: str(self.reports[name]) if name in self.reports else None for name in ("md", "html")},
            "index": self.index and str(self.index),
            "summary": self.as_text(),
        }

    def _extent(self) -> str:
        recap, counts = self.recap, self.recap.course.counts
        covered = " (as far back as the history goes)" if recap.starts_late else ""
        where = f" across {phrases.counted(len(counts.projects), 'project')}" if len(counts.projects) > 1 else ""
        messages = phrases.counted(counts.total.messages, "message")
        typed = f"{messages} in {phrases.counted(counts.conversations, 'conversation')}"
        return f"{recap.period}{covered}: {typed}{where}. Your wording: {phrases.mix(counts.total)}."

    def _findings(self) -> list[str]:
        worded = [
            cards.card(finding, self.recap.style.tone, Bibliography()) for finding in self.recap.analysis.findings
        ]
        return [f"{card.label}: {card.title[0].lower()}{card.title[1:]}. {card.seen}" for card in worded[:2]]

    def _invites_a_checkin(self) -> bool:
        recap, window = self.recap, self.recap.course.window
        is_current = (recap.made_at - recap.until).days < 1 and not (recap.is_demo or recap.is_shared)
        return is_current and not self.support_note and day_of(recap.made_at, window.day_starts) not in window.checkins

    def _empty(self) -> str:
        recap = self.recap
        if recap.unread:
            return f"Nothing could be read for {recap.period}. {' '.join(recap.unread)}"
        if recap.set_aside.get(SetAside.UNRECOGNISED) or recap.set_aside.get(SetAside.HEADLESS) or self.warnings:
            return f"No typed messages could be read for {recap.period}, so there is no report."
        why = "Perhaps it was a quiet stretch."
        if unknown := len(recap.course.days_unknown):
            why = phrases.sentence("{days:~day} of it went unseen, so there may have been some.", {"days": unknown})
        longer = "7d" if (recap.until - recap.since).days < 6 else "1y"
        return (
            f"No typed messages for {recap.period}, so there is nothing to report. {why}\n"
            f"A longer window, such as --window {longer}, looks further back; --demo shows a sample report."
        )


def overview(recap: Recap) -> dict[str, Any]:
    """For the run log."""
    counts = recap.course.counts
    return {
        "conversations": counts.conversations,
        "dominant_quadrant": _commonest(counts.quadrants),
        "mean_valence": _rounded(counts.total.valence),
        "mean_arousal": _rounded(counts.total.arousal),
        "top_emotions": [name for name, _ in counts.emotions.most_common(3)],
    }


def _commonest(counts: Counter[str]) -> str | None:
    """None where there is a tie."""
    (first, most), (_, next_most) = [*counts.most_common(2), (None, 0), (None, 0)][:2]
    return first if most > next_most else None


def _pattern(pattern: Finding | Observation, tone: str) -> dict[str, Any]:
    card = cards.card(pattern, tone, Bibliography())
    return {"kind": pattern.kind, "text": card.seen, "details": card.details}


def _rounded(number: float | None) -> float | None:
    return None if number is None else round(number, 4)
