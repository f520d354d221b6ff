"""Two windows side by side, as plain differences. None is tested, and none is called better."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from statistics import fmean
from typing import Any

from emotional_recap.patterns.analysis import Course
from emotional_recap.privacy.muting import Muting
from emotional_recap.report import phrases

_LABELS = {
    "checkin_mean": "Your check-ins, 1 to 5",
    "days_worked": "Days at it",
    "days_off": "Days off",
    "days_unknown": "Days not seen",
    "active_minutes": "Time at the keys",
    "late_days": "Late finishes",
    "messages": "Messages",
    "commits": "Commits with the agent",
    "pull_requests": "Pull requests",
    "pushed_back": "Times you pushed back",
    "sticking_points": "Sticking points",
    "breakthroughs": "Breakthroughs",
    "smooth_runs": "Smooth runs",
    "pleased": "Pleased messages",
    "tense": "Tense messages",
}


@dataclass(frozen=True, slots=True)
class Side:
    since: datetime
    until: datetime
    course: Course

    @property
    def period(self) -> str:
        return phrases.day_range(self.since.date(), self.until.date())

    def figures(self) -> dict[str, float | None]:
        course, total, episodes = self.course, self.course.counts.total, self.course.episodes
        return {
            "checkin_mean": round(fmean(course.checkins.values()), 1) if course.checkins else None,
            "days_worked": len(course.days),
            "days_off": len(course.days_off),
            "days_unknown": len(course.days_unknown),
            "active_minutes": course.active_minutes,
            "late_days": course.late_days,
            "messages": total.messages,
            "commits": course.events["commit"],
            "pull_requests": course.events["pull_request"],
            "pushed_back": total.pushed_back,
            "sticking_points": len(episodes.sticking_points),
            "breakthroughs": len(episodes.breakthroughs),
            "smooth_runs": len(episodes.smooth_runs),
            "pleased": total.pleased,
            "tense": total.tense,
        }


@dataclass(frozen=True, slots=True)
class Comparison:
    now: Side
    before: Side
    muting: Muting

    @property
    def is_possible(self) -> bool:
        """A window that was never seen is not a window of nothing."""
        return all(side.course.days or not side.course.days_unknown for side in (self.now, self.before))

    def differences(self) -> dict[str, float | None]:
        now, before = self.now.figures(), self.before.figures()
        return {
            name: None if one is None or other is None or not self.is_possible else round(one - other, 1)
            for name in _LABELS
            for one, other in [(now[name], before[name])]
        }

    def as_text(self) -> str:
        if not self.is_possible:
            unseen = self.before if not self.before.course.days else self.now
            return f"Nothing is known of {unseen.period}, so there is nothing to compare."
        now, before, differences = self.now.figures(), self.before.figures(), self.differences()
        lines = [
            f"{self.now.period}, beside {self.before.period}.",
            "",
            f"{'':24}{'Before':>10}{'Now':>10}{'Change':>10}",
        ]
        for name, label in _LABELS.items():
            if (now[name] or before[name]) and not self.muting.mentions(label):
                change = differences[name]
                moved = (
                    ""
                    if change is None
                    else ("+" if change > 0 else "−") + _figure(name, abs(change))
                    if change
                    else "same"
                )
                lines.append(
                    f"{label:<24}{_figure(name, before[name]):>10}{_figure(name, now[name]):>10}{moved:>10}".rstrip()
                )
        closing = ["These are plain differences, not tested against chance. More is not better."]
        if now["days_unknown"] or before["days_unknown"]:
            closing.append("Days that were not seen may hold more.")
        if len({entry.edition for side in (self.now, self.before) for entry in side.course.window.entries}) > 1:
            closing.append("The reader changed in this time, so counts of wording are not quite alike.")
        return "\n".join([*lines, "", " ".join(closing)])

    def as_json(self) -> dict[str, Any]:
        def described(side: Side) -> dict[str, Any]:
            since, until = (moment.isoformat(timespec="seconds") for moment in (side.since, side.until))
            return {"since": since, "until": until, **side.figures()}

        sides = {"now": described(self.now), "before": described(self.before)}
        return {**sides, "differences": self.differences(), "summary": self.as_text()}


def _figure(name: str, value: float | None) -> str:
    if value is None:
        return "–"
    return phrases.brief(round(value)) if name == "active_minutes" else f"{round(value, 1):,}"
