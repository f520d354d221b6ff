"""Real moments worth looking at again: a breakthrough, something shipped, a smooth run, a warm word."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import chain, islice

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.patterns.aggregates import grouped
from emotional_recap.patterns.clock import day_of, minutes_between
from emotional_recap.patterns.days import time_spent
from emotional_recap.patterns.episodes import CLOSE_MESSAGES, CLOSE_MINUTES
from emotional_recap.patterns.model import Entry, Fact
from emotional_recap.patterns.threads import weight_of
from emotional_recap.report import phrases, quotes
from emotional_recap.report.story import Story, Teller
from emotional_recap.sources.resends import is_resend

_MOST, _LEAST = 4, 2
_MOST_TRIED = 5


@dataclass(frozen=True, slots=True)
class Highlight:
    """`kind` is breakthrough, shipped, smooth_run, fixed, approved or quote."""

    kind: str
    day: date
    at: datetime
    text: str
    project: str
    title: str = ""

    def is_like(self, other: Highlight) -> bool:
        """Two of a kind with nothing to tell them apart, or two about one piece of work."""
        if self.kind == other.kind == "quote":
            return is_resend(self.text, other.text)
        return self.title == other.title and (bool(self.title) or self.kind == other.kind)


def highlights(teller: Teller, story: Story) -> list[Highlight]:
    """The kinds take turns. What the story has just told is repeated only when there is too little else."""
    fixes = chain(_fixes(teller), _approvals(teller))
    kinds = [_breakthroughs(teller), _quotes(teller), _shipped(teller), _smooth_runs(teller), fixes]
    told = {thread.at for thread in story.told}
    chosen: list[Highlight] = []
    held_back: list[Highlight] = []
    for _ in range(_MOST_TRIED):
        for kind in kinds:
            if len(chosen) < _MOST and (found := next(kind, None)) and not teller.muting.mentions(found.text):
                is_known = any(map(found.is_like, chosen))
                if not any(found.text == one.text or found.at == one.at for one in (*chosen, *held_back)):
                    (held_back if found.at in told or is_known else chosen).append(found)
    return sorted([*chosen, *held_back[: max(_LEAST - len(chosen), 0)]], key=lambda highlight: highlight.at)


def _worded(
    teller: Teller,
    kind: str,
    wording: str,
    near: Entry,
    at: datetime,
    facts: Mapping[str, Fact],
    by_commit: bool = False,
) -> Highlight:
    title = "" if facts.get("is_mixed") else teller.words.title(near, at, by_commit) or ""
    text = phrases.sentence(reference_yaml("story.yaml")["highlights"][wording], {**facts, "title": title})
    return Highlight(kind, day_of(at, teller.course.window.day_starts), at, text, near.project, title)


def _breakthroughs(teller: Teller) -> Iterator[Highlight]:
    for found in sorted(teller.course.episodes.breakthroughs, key=weight_of, reverse=True):
        wording = {"worked": "gave_way", "commit": "committed", "tests": "tests_mended"}[found.through]
        minutes = _worth_saying(round(minutes_between(found.began, found.at)))
        facts = {"tries": found.tries, "minutes": minutes, "after_break": found.came_after_a_break}
        yield _worded(teller, "breakthrough", wording, found.near, found.at, facts, by_commit=True)


def _quotes(teller: Teller) -> Iterator[Highlight]:
    for entry in islice(quotes.brightest(teller.course.window.entries), quotes.MOST_TRIED):
        if quote := teller.words.quote(entry):
            yield Highlight("quote", entry.day, entry.at, quote, entry.project)


def _shipped(teller: Teller) -> Iterator[Highlight]:
    """One for each conversation, those with a pull request and the most put into them first."""
    window = teller.course.window
    shipping = []
    for name, typed in grouped(window.entries, lambda entry: entry.conversation).items():
        commits, requests = (
            [event.timestamp for event in window.events.get(name, ()) if event.kind == kind]
            for kind in ("commit", "pull_request")
        )
        if commits or requests:
            shipping.append((requests, commits, typed))
    for requests, commits, typed in sorted(shipping, key=lambda one: (not one[0], -len(one[2]))):
        facts = {"commits": len(commits), "others": len(commits) - 1, "minutes": _worth_saying(time_spent(typed))}
        if requests:
            behind = sum(at <= requests[0] for at in commits)
            yield _worded(teller, "shipped", "pull_request", typed[-1], requests[0], {**facts, "commits": behind})
        elif named := next((at for at in commits[:_MOST_TRIED] if teller.words.title(typed[-1], at, True)), None):
            yield _worded(teller, "shipped", "commit", typed[-1], named, facts, by_commit=True)
        else:
            yield _worded(teller, "shipped", "commits", typed[-1], commits[-1], facts)


def _smooth_runs(teller: Teller) -> Iterator[Highlight]:
    for run in sorted(teller.course.episodes.smooth_runs, key=lambda run: -run.minutes):
        middle = run.entries[len(run.entries) // 2]
        facts = {"minutes": run.minutes, "commits": run.commits, "worked": run.worked, "is_mixed": run.is_mixed}
        yield _worded(teller, "smooth_run", "smooth_run", middle, middle.at, facts)


def _fixes(teller: Teller) -> Iterator[Highlight]:
    """A fault that was reported, and soon said to be mended."""
    ended = {breakthrough.at for breakthrough in teller.course.episodes.breakthroughs}
    for typed in grouped(teller.course.window.entries, lambda entry: entry.conversation).values():
        for index, entry in enumerate(typed):
            fault = _fault_before(typed, index) if entry.reading.move == "works" and entry.at not in ended else None
            if fault and 1 <= (minutes := round(minutes_between(fault.at, entry.at))) <= CLOSE_MINUTES:
                yield _worded(teller, "fixed", "fixed", entry, entry.at, {"minutes": minutes})


def _approvals(teller: Teller) -> Iterator[Highlight]:
    """The last word of approval in each conversation that had no trouble to mend."""
    for typed in grouped(teller.course.window.entries, lambda entry: entry.conversation).values():
        for index in [index for index, entry in enumerate(typed) if entry.reading.move == "works"][-1:]:
            lead_in, entry = typed[max(index - CLOSE_MESSAGES + 1, 0) : index], typed[index]
            if lead_in and not any(one.reading.pushes_back or one.reading.move == "fault" for one in lead_in):
                facts = {"minutes": _worth_saying(time_spent(typed[: index + 1]))}
                yield _worded(teller, "approved", "approved", entry, entry.at, facts)


def _worth_saying(minutes: int) -> int:
    return minutes if minutes >= 5 else 0


def _fault_before(typed: Sequence[Entry], index: int) -> Entry | None:
    recent = reversed(typed[max(index - CLOSE_MESSAGES + 1, 0) : index])
    last = next((entry for entry in recent if entry.reading.move in ("fault", "works")), None)
    return last if last and last.reading.move == "fault" else None
