"""The things that could be told of a window, each scored by how much it sets these days apart for this person."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from statistics import fmean
from typing import Literal

from emotional_recap.patterns.aggregates import grouped
from emotional_recap.patterns.analysis import Analysis, Course
from emotional_recap.patterns.clock import minutes_between
from emotional_recap.patterns.days import Day, days_in_a_row, is_weekend, most_at_once, stretches, time_spent
from emotional_recap.patterns.episodes import Breakthrough
from emotional_recap.patterns.model import RATINGS, Entry, Fact, part_of_day

LONG_VIEW_DAYS = 15
# Under this, a breakthrough is an agent's own quick round of tests.
_NOTABLE = 1.2
_LONG_PAUSE, _LEAST_FOCUS = 180, 45
# `said` is the person's own word; `time` is the shape of the days; `work` is how it went; `view` is the long view.
Strand = Literal["said", "time", "work", "view"]


@dataclass(frozen=True, slots=True)
class Thread:
    """`kind` names its wording in reference/story.yaml. `near` and `at` say where a name for the work may be found."""

    kind: str
    strand: Strand
    score: float
    facts: Mapping[str, Fact] = field(default_factory=dict)
    day: date | None = None
    near: Entry | None = None
    at: datetime | None = None


def threads_of(analysis: Analysis) -> list[Thread]:
    """Best first. There is always one about time."""
    course = analysis.course
    found = [*_said(course), *_long_and_late(course), *_pace(course), _shape(course), *_work(analysis)]
    if is_long_view(course):
        found += _long_view(course)
    return sorted(found, key=lambda thread: -thread.score)


def is_long_view(course: Course) -> bool:
    return len(course.days) >= 6 and (max(course.days) - min(course.days)).days + 1 >= LONG_VIEW_DAYS


def weight_of(breakthrough: Breakthrough) -> float:
    """A problem that the person fought outranks one that the agent cleared by itself."""
    if breakthrough.through == "tests":
        minutes = minutes_between(breakthrough.began, breakthrough.at)
        return min(0.7 + 0.12 * breakthrough.tries + minutes / 60, 2.2)
    return min(0.5 * breakthrough.tries, 3.2) + (0.6 if breakthrough.through == "worked" else 0)


def _said(course: Course) -> Iterator[Thread]:
    if not (checkins := course.checkins):
        return
    last, counts = max(checkins), Counter(RATINGS[rating - 1] for rating in checkins.values())
    ((commonest, times),) = counts.most_common(1)
    lowest, highest = (RATINGS[pick(checkins.values()) - 1] for pick in (min, max))
    facts: dict[str, Fact] = {"count": len(checkins), "rating": commonest, "times": times}
    facts |= {"lowest": lowest, "highest": highest}
    if len(checkins) == 1:
        yield Thread("checkin", "said", 9, facts, last)
    elif len(counts) == 1:
        yield Thread("checkins_alike", "said", 9, facts)
    else:
        latest = {"latest": RATINGS[checkins[last] - 1]}
        yield Thread(
            "checkins_mostly" if times * 2 > len(checkins) else "checkins_mixed", "said", 9, facts | latest, last
        )


def _hours_of(day: Day) -> dict[str, Fact]:
    return {"first": day.first, "last": day.last, "active": day.active_minutes, "messages": day.counts.messages}


def _long_and_late(course: Course) -> Iterator[Thread]:
    days, usual = list(course.days.values()), course.usual
    uncut = [day for day in days if not course.is_cut(day)]
    if longest := max(uncut, key=lambda day: day.active_minutes, default=None):
        others = [day.active_minutes for day in days if day is not longest]
        typical = usual.active_minutes if usual else fmean(others) if len(others) >= 3 else 150
        if longest.active_minutes >= max(1.6 * typical, typical + 75, 150):
            score = min(1 + longest.active_minutes / (typical + 60), 3.4)
            facts = _hours_of(longest) | ({"usual": usual.active_minutes} if usual else {})
            yield Thread("long_day", "time", score, facts, longest.date)
    latest = max(days, key=lambda day: day.minute_of(day.last))
    beyond = latest.minute_of(latest.last) - max(usual.ends + 90 if usual else 0, 23 * 60 + 30)
    # A look at five in the morning, after hours away, is not a night that ran on.
    ran_on = latest.minute_of(stretches(latest.entries, _LONG_PAUSE)[-1][0].at) < 27 * 60
    if latest.is_late and beyond >= 0 and ran_on:
        small_hours = sum(entry.at.date() > latest.date for entry in latest.entries)
        score = 1.3 + min(beyond / 150, 1.2) + min(small_hours / 25, 0.7)
        facts = _hours_of(latest) | ({"usual_end": _clock(latest, usual.ends)} if usual else {})
        yield Thread("late_night", "time", score, facts, latest.date)
    if usual and (earliest := min(uncut, key=lambda day: day.minute_of(day.first), default=None)):
        starts = earliest.minute_of(earliest.first)
        if 180 <= starts <= min(usual.starts - 150, 7 * 60):
            facts = _hours_of(earliest) | {"usual_start": _clock(earliest, usual.starts)}
            yield Thread("early_start", "time", 1.7, facts, earliest.date)


def _clock(day: Day, minute: int) -> datetime:
    """To the half hour, as it is only typical."""
    return datetime.combine(day.date, datetime.min.time()) + timedelta(minutes=round(minute / 30) * 30)


def _pace(course: Course) -> Iterator[Thread]:
    days, usual, window = list(course.days.values()), course.usual, course.window
    worked = {*course.earlier_days, *course.days}
    if (running := days_in_a_row(worked)) >= 7:
        yield Thread("no_day_off", "time", min(1.1 + running / 10, 2.8), {"days": running}, days[-1].date)
    for day in reversed(days):
        before = max((earlier for earlier in worked if earlier < day.date), default=day.date)
        away = [before + timedelta(days=number) for number in range(1, (day.date - before).days)]
        if len(away) >= 3 and window.unknown_days.isdisjoint(away):
            yield Thread("back", "time", min(1.2 + len(away) / 8, 2.2), {"days": len(away)}, day.date)
            break
    weekend = [day for day in days if is_weekend(day) and day.active_minutes >= 30]
    minutes = sum(day.active_minutes for day in weekend)
    if len(weekend) == 2 and (weekend[1].date - weekend[0].date).days == 1 and minutes >= 0.4 * course.active_minutes:
        is_habit = usual and usual.weekend_days >= 0.2 * usual.days
        facts = {"active": minutes, "messages": sum(day.counts.messages for day in weekend)}
        yield Thread("weekend", "time", (1.2 if is_habit else 2) + min(minutes / 600, 1), facts)
    whole = [day.active_minutes for day in days if day.date in window.whole_days]
    if usual and len(whole) >= 2:
        # It is told as the tiles count it, but a day that the window cuts short must not make the days look light.
        mean = round(course.active_minutes / len(days))
        pace = {"days": len(days), "active": mean, "usual": usual.active_minutes}
        if max(mean, fmean(whole)) <= min(0.55 * usual.active_minutes, usual.active_minutes - 40):
            yield Thread("lighter", "time", 1.8, pace)
        elif mean >= 1.6 * usual.active_minutes and mean - usual.active_minutes >= 60:
            yield Thread("fuller", "time", 1.9, pace)
    most, busiest = max((most_at_once(day.entries), day.date) for day in days)
    if most >= 3 and (not usual or most > usual.most_at_once):
        yield Thread("juggling", "time", 1.1 + most / 10, {"most": most}, busiest)


def _shape(course: Course) -> Thread:
    """What can be said of any days at all."""
    entries = course.window.entries
    main = max(course.days.values(), key=lambda day: (day.active_minutes, day.counts.messages))
    if len(entries) < 5:
        return Thread("few_words", "time", 1, {"messages": len(entries)}, entries[-1].day, entries[-1])
    ((part, count),) = Counter(map(part_of_day, main.entries)).most_common(1)
    in_part = [entry for entry in main.entries if part_of_day(entry) == part]
    biggest = max(grouped(in_part, lambda entry: entry.conversation).values(), key=len)
    near = biggest[0]
    if len(course.days) == 1:
        kind = "one_sitting" if count >= 0.7 * len(entries) else "one_day"
        return Thread(
            kind, "time", 1, _hours_of(main) | {"is_mixed": 2 * len(biggest) <= len(entries)}, main.date, near
        )
    facts = _hours_of(main) | {"days": len(course.days), "total": course.active_minutes}
    if len(course.days) <= 3 or main.active_minutes >= 0.35 * course.active_minutes:
        return Thread(
            "main_sitting" if count >= 0.55 * len(main.entries) else "main_day", "time", 1, facts, main.date, near
        )
    ((part, count),) = Counter(map(part_of_day, entries)).most_common(1)
    hours = {"part": part.removeprefix("late ")} if count >= 0.45 * len(entries) else {}
    return Thread("spread", "time", 1, facts | hours, main.date)


def _work(analysis: Analysis) -> Iterator[Thread]:
    course, episodes = analysis.course, analysis.course.episodes
    if best := max(episodes.breakthroughs, key=weight_of, default=None):
        yield _of_breakthrough(best)
    if left := [point for point in episodes.sticking_points if not point.gave_way]:
        point = max(left, key=lambda point: (point.tries, point.minutes))
        facts = {"pushes": len(point.pushes), "minutes": point.minutes, point.ending: 1}
        yield Thread("stuck", "work", min(0.42 * point.tries, 3), facts, point.first.day, point.first, point.first.at)
    if run := max(episodes.smooth_runs, key=lambda run: run.minutes, default=None):
        middle = run.entries[len(run.entries) // 2]
        facts = {"minutes": run.minutes, "commits": run.commits, "worked": run.worked, "is_mixed": run.is_mixed}
        yield Thread("smooth", "work", min(0.9 + run.minutes / 110, 2.4), facts, middle.day, middle, middle.at)
    yield from filter(None, [_landed(course), _focus(course)])
    total, usual = course.counts.total, course.usual
    expected = usual.counts.pleased * total.messages / usual.counts.messages if usual else total.messages / 20
    if total.pleased >= max(4, 1.6 * expected + 1):
        before = {"expected": round(expected), "usual_days": usual.days} if usual else {}
        yield Thread("warm", "work", 1.7, {"pleased": total.pleased, "messages": total.messages} | before)
    hardest = max(course.days.values(), key=lambda day: day.counts.tense)
    if hardest.counts.tense >= 3:
        facts = {"tense": hardest.counts.tense, "messages": hardest.counts.messages}
        yield Thread("strained", "work", min(1.2 + 0.2 * hardest.counts.tense, 3), facts, hardest.date)
    worst = max(course.days.values(), key=lambda day: day.events["locked_out"])
    if worst.events["locked_out"] >= 3:
        yield Thread("locked_out", "work", 1.5, {"count": worst.events["locked_out"]}, worst.date)
    known = {entry.project for entry in course.window.baseline}
    for name, entries in grouped(course.window.entries, lambda entry: entry.project).items():
        if usual and name not in known and len(entries) >= max(10, total.messages / 4):
            yield Thread("new_project", "work", 1.9, {"name": name, "messages": len(entries)}, entries[0].day)


def _of_breakthrough(best: Breakthrough) -> Thread:
    facts = {"tries": best.tries, "minutes": round(minutes_between(best.began, best.at)), best.through: 1}
    kind = "tests_mended" if best.through == "tests" else "after_a_break" if best.came_after_a_break else "gave_way"
    first = best.point.first if best.point else best.near
    return Thread(
        kind, "work", weight_of(best), {**facts, "ended": best.at, "ended_on": best.day}, first.day, first, best.at
    )


def _focus(course: Course) -> Thread | None:
    """The conversation that took the most time. It is told only if it has a name."""
    typed = max(grouped(course.window.entries, lambda entry: entry.conversation).values(), key=time_spent)
    if (minutes := time_spent(typed)) < _LEAST_FOCUS:
        return None
    middle = typed[len(typed) // 2]
    return Thread("focus", "work", 1.3, {"minutes": minutes, "messages": len(typed)}, None, middle, middle.at)


def _landed(course: Course) -> Thread | None:
    commits, requests = course.events["commit"], course.events["pull_request"]
    if not commits and not requests:
        return None
    events, typed = course.window.events, grouped(course.window.entries, lambda entry: entry.conversation)
    shipped = [
        (name, event) for name in typed for event in events.get(name, ()) if event.kind in ("commit", "pull_request")
    ]
    facts = {"commits": commits, "requests": requests}
    if not shipped:
        return Thread("landed", "work", 0.9, facts)
    name, event = max(shipped, key=lambda pair: (pair[1].kind == "pull_request", len(typed[pair[0]])))
    # It is not a score: more of them does not make it more worth telling.
    return Thread(
        "sent_off" if requests else "landed",
        "work",
        1.45 if requests else 1.15,
        facts,
        None,
        typed[name][-1],
        event.timestamp,
    )


def _long_view(course: Course) -> Iterator[Thread]:
    days = list(course.days.values())
    early, late = (
        round(fmean(day.active_minutes for day in half)) for half in (days[: len(days) // 2], days[len(days) // 2 :])
    )
    kind = (
        "steady"
        if max(early, late) < max(1.45 * min(early, late), min(early, late) + 30)
        else "grew"
        if late > early
        else "eased"
    )
    facts = {"days": len(days), "early": early, "late": late, "active": round(course.active_minutes / len(days))}
    yield Thread(kind, "view", 5, facts, days[len(days) // 2].date)
    if best := _best_week(course, days):
        yield best


def _best_week(course: Course, days: Sequence[Day]) -> Thread | None:
    """By the person's own ratings where every week has some, and otherwise by what went well less what did not."""

    def monday(day: date) -> date:
        return day - timedelta(days=day.weekday())

    weeks: dict[date, Counter[str]] = {}
    for day in days:
        signs = {"messages": day.counts.messages, "pleased": day.counts.pleased, "tense": day.counts.tense}
        weeks.setdefault(monday(day.date), Counter()).update(signs)
    episodes = course.episodes
    for name, when in (
        ("smooth", [run.entries[0].day for run in episodes.smooth_runs]),
        ("solved", [found.day for found in episodes.breakthroughs if weight_of(found) >= _NOTABLE]),
        ("stuck", [point.first.day for point in episodes.sticking_points if not point.gave_way]),
    ):
        for week in map(monday, when):
            weeks.setdefault(week, Counter())[name] += 1
    weeks = {week: signs for week, signs in weeks.items() if signs["messages"] >= 15}
    if len(weeks) < 2:
        return None
    ratings = {week: [said for day, said in course.checkins.items() if monday(day) == week] for week in weeks}
    if all(len(said) >= 2 for said in ratings.values()) and len({fmean(said) for said in ratings.values()}) > 1:
        return Thread("best_rated_week", "view", 4, {}, max(weeks, key=lambda week: fmean(ratings[week])))

    def merit(week: date) -> float:
        signs = weeks[week]
        good = signs["smooth"] + signs["solved"] + signs["pleased"] / 2
        return (good - signs["stuck"] - signs["tense"]) / (signs["messages"] + 50)

    best = max(weeks, key=merit)
    return Thread("best_week", "view", 4, dict(weeks[best]), best) if merit(best) > 0 else None
