"""Choose small things worth trying, each tied to a count from the window."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date

from emotional_recap.patterns.aggregates import grouped, tally
from emotional_recap.patterns.days import Day, days_in_a_row, most_at_once
from emotional_recap.patterns.episodes import Episodes
from emotional_recap.patterns.model import Experiment, FollowUp, Window

_MOST = 3
# The count at which each is offered, and the work that it cites. Those that follow from an episode come first.
_OFFERED_FROM = {
    "put_it_down": (4, "sio2009"),
    "fresh_start": (2, "gollwitzer2006"),
    "note_for_tomorrow": (1, "masicampo2011"),
    "short_break": (90, "albulescu2022"),
    "switch_off": (7, "sonnentag2015"),
    "set_aside": (3, "sio2009"),
    "if_then": (3, "gollwitzer2006"),
    "what_worked": (1, "amabile2011"),
    "stopping_time": (2, "sonnentag2015"),
    "good_conditions": (1, "meyer2021"),
    "next_step_note": (2, "masicampo2011"),
    "own_name": (2, "kross2014"),
    "one_at_a_time": (3, "leroy2009"),
    "change_of_scene": (2, "oppezzo2014"),
    "small_wins": (2, "amabile2011"),
}


def measures(window: Window, days: Mapping[date, Day], episodes: Episodes, rough_patches: int) -> dict[str, int]:
    entries, points = window.entries, episodes.sticking_points
    conversations = grouped(entries, lambda entry: entry.conversation).values()
    tense = [entry.reading for entry in entries if entry.reading.polarity == "negative"]
    last_of_a_day = {day.last for day in days.values()}
    return {
        "put_it_down": max((point.tries for point in points), default=0),
        "fresh_start": len(points),
        "note_for_tomorrow": sum(point.ending == "break" and point.ended in last_of_a_day for point in points),
        "short_break": max((day.longest_stretch for day in days.values()), default=0),
        "switch_off": days_in_a_row({entry.day for entry in (*window.baseline, *entries)}),
        "set_aside": max((tally(typed).tense for typed in conversations), default=0),
        "if_then": sum(reading.target == "agent" for reading in tense),
        "what_worked": sum(bool(breakthrough.point) for breakthrough in episodes.breakthroughs),
        "stopping_time": sum(day.is_late for day in days.values()),
        "good_conditions": len(episodes.smooth_runs),
        "next_step_note": sum(typed[-1].reading.polarity == "negative" for typed in conversations),
        "own_name": sum(reading.target == "self" for reading in tense),
        "one_at_a_time": most_at_once(entries),
        "change_of_scene": rough_patches,
        "small_wins": tally(entries).pleased,
    }


def choose(window: Window, counts: Mapping[str, int]) -> list[Experiment]:
    """Two or three, or none: a lone suggestion reads as an instruction. No idea comes twice, or twice running."""
    offered = window.last_recap.experiments if window.last_recap else {}
    used, fitting = {_OFFERED_FROM[key][1] for key in offered if key in _OFFERED_FROM}, []
    for key, (least, work) in _OFFERED_FROM.items():
        if counts[key] >= least and work not in used and key not in window.muted_experiments:
            fitting.append(Experiment(key, counts[key]))
            used.add(work)
    return fitting[:_MOST] if len(fitting) >= 2 else []


def follow_ups(window: Window, counts: Mapping[str, int]) -> list[FollowUp]:
    last = window.last_recap
    if not last or not last.covered_same_projects:
        return []
    sizes = {"then_messages": last.messages, "now_messages": len(window.entries)}
    return [
        FollowUp(key, {"day": last.day, "then": then, "now": counts[key], **sizes})
        for key, then in last.experiments.items()
        if key in counts
    ]
