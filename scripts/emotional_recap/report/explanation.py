"""Say why a message was read as it was, how a day went, and what got in the way."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, datetime

from emotional_recap.patterns.aggregates import grouped
from emotional_recap.patterns.analysis import Course
from emotional_recap.patterns.clock import day_of
from emotional_recap.patterns.days import Day, stretches
from emotional_recap.patterns.model import RATINGS, Entry
from emotional_recap.report import phrases
from emotional_recap.report.phrases import listed, spelled
from emotional_recap.report.words import Words

LABELS = {"positive": "pleased", "neutral": "plain", "negative": "tense", "unscored": "not read"}
CAUSES = {
    "again": "It was still not right, and you had to say so again",
    "correct": "The agent misunderstood, or did what you had not asked",
    "interruption": "You stopped the agent part-way",
    "rejection": "You turned down a step that it proposed",
    "locked_out": "A limit, a login or an outage shut you out",
    "tests_failed": "A test run failed",
    "tool_error": "One of the agent's own tools failed",
    "compaction": "A conversation ran out of room and was summarised",
}
_TARGETS = {"agent": "aimed at the agent", "work": "about the work", "self": "about yourself"}
_MOVES = {
    "fault": "It reads as a first report of a problem.",
    "again": "It reads as saying that something is still not right.",
    "correct": "It reads as correcting the agent.",
    "works": "It reads as saying that something works.",
}
_ENDINGS = {
    "worked": "and then you said that it worked",
    "commit": "and it ended in a commit",
    "fresh_conversation": "and then you began a fresh conversation",
    "break": "and then you stepped away",
    "unknown": "and how it ended does not show",
}
_SITTING_MINUTES = 45


def why(entry: Entry) -> str:
    move = "You set its move." if entry.moved_by_person else _MOVES.get(entry.reading.move or "", "")
    is_move_enough = move and not entry.reading.is_charged and not entry.relabelled_by
    return move if is_move_enough else f"{_why_that_tone(entry)} {move}".strip()


def _why_that_tone(entry: Entry) -> str:
    reading = entry.reading
    if entry.relabelled_by:
        return "You said so." if entry.relabelled_by == "person" else "Claude said so, on a second look."
    if reading.valence is None:
        return "It did not look like English." if entry.edition else "It was gone before it could be read."
    if not reading.is_charged:
        return "It reads as an instruction, a question or a report."
    sureness = "sure" if abs(reading.valence) >= 0.85 else "fairly sure" if abs(reading.valence) >= 0.6 else "unsure"
    words = listed([f"“{word}”" for word in reading.feeling_words[:3]]) or "the phrasing as a whole, and no one word"
    aim = f", {_TARGETS[reading.target]}" if reading.target else ""
    reader = entry.edition.partition("-")[0]
    return f"The {reader} reader was {sureness}: {reading.dominant_tone}{aim}. It was swayed by {words}."


def day_in_order(course: Course, when: date, words: Words) -> list[str]:
    """An opening line, then what happened, by the clock."""
    name, rating = f"{phrases.weekday(when)} {phrases.day_in_month(when)}", course.window.checkins.get(when)
    said = f" You called it {RATINGS[rating - 1]}." if rating else ""
    if not (day := course.days.get(when)):
        seen = (
            "was not seen whole, so nothing is known of it"
            if when in course.window.unknown_days
            else "has no typed messages"
        )
        return [f"{name} {seen}.{said}"]
    facts = {"first": day.first, "last": day.last, "messages": day.counts.messages, "active": day.active_minutes}
    facts |= {"usual": course.usual.active_minutes if course.usual and day.active_minutes else 0, "name": name}
    opening = (
        "{name} ran from {first:clock} to {last:clock}: {messages:~message}"
        "[[ and {active:about} at the keys]][[, where your usual day has {usual:about}]]."
    )
    if day.counts.messages == 1:
        opening = "{name} had one message, at {first:clock}."
    moments = sorted([*_sittings(course, day, words), *_turns(course, when)], key=lambda moment: moment[0])
    return [phrases.fill(opening, facts) + said, *(f"{at:%H:%M}  {text}" for at, text in moments)]


def _sittings(course: Course, day: Day, words: Words) -> Iterator[tuple[datetime, str]]:
    for name, typed in grouped(day.entries, lambda entry: entry.conversation).items():
        runs = stretches(typed, _SITTING_MINUTES)
        for run, following in zip(runs, [*runs[1:], None], strict=True):
            events = [
                event.kind
                for event in course.window.events.get(name, ())
                if run[0].at <= event.timestamp
                and (event.timestamp < following[0].at if following else _is_on(course, event.timestamp, day.date))
            ]
            nouns = {
                "commit": "commit",
                "pull_request": "pull request",
                "interruption": "interruption",
                "locked_out": "lock-out",
            }
            parts = [
                spelled(len(run), "message"),
                *(spelled(events.count(kind), noun) for kind, noun in nouns.items() if kind in events),
            ]
            facts = {"name": run[0].project, "title": words.title(run[len(run) // 2])}
            facts |= {"until": f"{run[-1].at:%H:%M}" if len(run) > 1 else ""}
            yield (
                run[0].at,
                phrases.fill("In {name}[[, on “{title}”]][[, until {until}]]: ", facts) + f"{listed(parts)}.",
            )


def _turns(course: Course, when: date) -> Iterator[tuple[datetime, str]]:
    episodes = course.episodes
    for point in episodes.sticking_points:
        if point.first.day == when:
            yield point.first.at, f"Something stuck. It took {spelled(point.tries, 'try')}, {_ENDINGS[point.ending]}."
    for found in episodes.breakthroughs:
        if found.day == when and found.through == "tests":
            yield found.at, f"The tests passed again, after {spelled(found.tries, 'failing run')}."
        elif found.day == when and found.near.day != when:
            yield found.at, "The problem left from before gave way."
    for run in episodes.smooth_runs:
        if run.entries[0].day == when:
            yield run.entries[0].at, f"A smooth run began, and lasted {phrases.about(run.minutes)}."


def _is_on(course: Course, at: datetime, day: date) -> bool:
    return day_of(at, course.window.day_starts) == day
