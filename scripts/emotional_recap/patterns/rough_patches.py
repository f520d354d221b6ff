"""Runs of tense messages: what came just before each, whom it was about, and how it ended.

Events are context. They are never scored, and never called a cause.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from emotional_recap.patterns.aggregates import grouped
from emotional_recap.patterns.clock import minutes_between
from emotional_recap.patterns.days import stretches
from emotional_recap.patterns.model import Entry, Facts, Observation, Window
from emotional_recap.sources.model import Event

_LEAST_TENSE = 2
_CALM_MESSAGES_TO_END = 3
_MINUTES_TO_END = 30
_LOOK_BACK_MINUTES = 10
_LONG_STRETCH_MINUTES = 90
_MOST_LISTED = 3


@dataclass(frozen=True, slots=True)
class RoughPatch:
    """`passed_after` is minutes until the next message that was not tense, or None if none soon followed."""

    first: Entry
    tense: int
    target: str | None
    before: Counter[str]
    minutes_without_break: int
    passed_after: int | None


def rough_patches(window: Window) -> list[RoughPatch]:
    stretch_start = {id(entry): run[0].at for run in stretches([*window.baseline, *window.entries]) for entry in run}
    patches = [
        _patch(tense, following, window.events.get(name, ()), stretch_start[id(tense[0])])
        for name, conversation in grouped(window.entries, lambda entry: entry.conversation).items()
        for tense, following in _runs(conversation)
        if len(tense) >= _LEAST_TENSE
    ]
    return sorted(patches, key=lambda patch: patch.first.at.timestamp())


def messages_in_patches(entries: Sequence[Entry]) -> list[Entry]:
    conversations = grouped(entries, lambda entry: entry.conversation).values()
    return [each for talk in conversations for tense, _ in _runs(talk) if len(tense) >= _LEAST_TENSE for each in tense]


def observe(patches: Sequence[RoughPatch]) -> Observation | None:
    if not patches:
        return None
    facts = {"count": len(patches), "passed": sum(patch.passed_after is not None for patch in patches)}
    longest = sorted(patches, key=lambda patch: -patch.tense)[:_MOST_LISTED]
    details = [("patch", _facts(patch)) for patch in patches if patch in longest]
    how_many = "some" if facts["passed"] < len(patches) else "all" if len(patches) > 1 else "only"
    facts[f"{how_many}_passed"] = facts["passed"]
    return Observation("rough_patch", "rough_patch", facts, details, weight=min(1 + 0.2 * longest[0].tense, 2.3))


def _runs(conversation: Sequence[Entry]) -> Iterator[tuple[list[Entry], Entry | None]]:
    """Each run of tense messages, with the message that came after its last one."""
    run: list[int] = []
    tense = [
        index
        for index, entry in enumerate(conversation)
        if entry.reading.polarity == "negative" and not entry.follows_outage
    ]
    for index, next_tense in zip(tense, [*tense[1:], None], strict=False):
        run.append(index)
        if (
            next_tense is None
            or next_tense - index > _CALM_MESSAGES_TO_END
            or minutes_between(conversation[index].at, conversation[next_tense].at) > _MINUTES_TO_END
        ):
            yield (
                [conversation[each] for each in run],
                conversation[index + 1] if index + 1 < len(conversation) else None,
            )
            run = []


def _patch(tense: list[Entry], following: Entry | None, events: Sequence[Event], stretch_start: datetime) -> RoughPatch:
    first = tense[0]
    target, aimed = Counter(entry.reading.target for entry in tense).most_common(1)[0]
    carried_on = (
        following
        and following.reading.polarity != "unscored"
        and minutes_between(tense[-1].at, following.at) <= _MINUTES_TO_END
    )
    return RoughPatch(
        first=first,
        tense=len(tense),
        target=target if aimed * 2 > len(tense) else None,
        before=Counter(
            event.kind for event in events if 0 <= minutes_between(event.timestamp, first.at) <= _LOOK_BACK_MINUTES
        ),
        minutes_without_break=round(minutes_between(stretch_start, first.at)),
        passed_after=max(1, round(minutes_between(first.at, following.at))) if following and carried_on else None,
    )


def _facts(patch: RoughPatch) -> Facts:
    return {
        "day": patch.first.day,
        "name": patch.first.project,
        "tense": patch.tense,
        "target": patch.target or "mixed",
        "passed_after": patch.passed_after or 0,
        "long_stretch": patch.minutes_without_break if patch.minutes_without_break >= _LONG_STRETCH_MINUTES else 0,
        **patch.before,
    }
