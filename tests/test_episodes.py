"""Sticking points, breakthroughs, smooth runs and the person's own day."""

from datetime import timedelta

import pytest

from emotional_recap.patterns.analysis import analyse, course_of
from emotional_recap.patterns.clock import nightly_gap
from emotional_recap.patterns.model import Window
from emotional_recap.patterns.repeats import repeats
from tests.entries import START, after, talk, together
from tests.histories import ago, user


def episodes(entries, *events):
    return course_of(Window(entries, events={entries[0].conversation: list(events)})).episodes


@pytest.mark.parametrize(
    ("moves", "every", "tries"),
    [("fa..", 2, []), ("faca.", 2, [4]), ("fa....a", 2, []), ("faa", 50, []), ("fawfa", 2, []), ("faawfcc", 2, [3, 3])],
)
def test_a_sticking_point_is_pushing_back_close_together(moves, every, tries):
    assert [point.tries for point in episodes(talk(moves, every=every)).sticking_points] == tries


STUCK = talk("faa")


@pytest.mark.parametrize(
    ("entries", "events", "ending"),
    [
        (talk("faa.w"), [], "worked"),
        (talk("faa."), after(STUCK[-1], 5, "commit"), "commit"),
        (talk("faa."), after(STUCK[0], 1, "commit"), "unknown"),
        (talk("faa....."), after(STUCK[-1], 20, "commit"), "unknown"),
        (together(STUCK, talk("..", hour=10.2)), [], "fresh_conversation"),
        (together(STUCK, talk("..", hour=14)), [], "break"),
        (STUCK, [], "unknown"),
    ],
)
def test_a_sticking_point_knows_how_it_ended(entries, events, ending):
    found = episodes(entries, *events)
    assert [point.ending for point in found.sticking_points] == [ending]
    assert len(found.breakthroughs) == (ending in ("worked", "commit"))


@pytest.mark.parametrize(
    ("runs", "tries"),
    [("failed failed passed", [2]), ("failed passed", []), ("failed failed failed", []), ("passed passed", [])],
)
def test_a_run_of_failing_tests_that_passes_is_a_breakthrough(runs, tries):
    events = after(STUCK[0], 1, *(f"tests_{outcome}" for outcome in runs.split()))
    assert [found.tries for found in episodes(talk("...."), *events).breakthroughs] == tries


def test_asking_again_after_a_lock_out_is_no_pushing_back_and_no_rough_patch():
    entries = talk(".aa--")
    outages = [event for entry in entries for event in after(entry, 1, "locked_out")]
    analysis = analyse(Window(entries, events={entries[0].conversation: outages}))
    assert (analysis.course.episodes.sticking_points, analysis.counts.total.pushed_back) == ([], 0)
    assert "rough_patch" not in [seen.kind for seen in analysis.observations]


@pytest.mark.parametrize(
    ("moves", "kinds", "minutes"),
    [
        ("." * 9, ["commit"], [80]),
        ("." * 9, ["tests_passed"], [80]),
        ("." * 9, [], []),
        ("....a....", ["commit"], []),
        ("?" * 9, ["commit"], []),
    ],
)
def test_a_smooth_run_needs_length_progress_and_no_trouble(moves, kinds, minutes):
    entries = talk(moves, every=10)
    assert [run.minutes for run in episodes(entries, *after(entries[2], 1, *kinds)).smooth_runs] == minutes


@pytest.mark.parametrize(
    ("first", "last", "starts"),
    [(9, 18, range(2, 7)), (4.75, 14, range(-4, 3)), (14, 28, range(7, 12)), (22, 31, range(10, 13))],
)
def test_a_day_begins_in_the_nightly_gap(first, last, starts):
    times = [
        START + timedelta(days=day, hours=first + step / 2)
        for day in range(9)
        for step in range(int(2 * (last - first)))
    ]
    assert nightly_gap(times) % 24 in [hour % 24 for hour in (*starts, *((13, 14) if first == 22 else ()))]


def test_an_early_riser_is_not_up_late_unless_they_say_that_their_day_starts_later(claude, recap, run):
    for day in range(7):
        hours = [4.75, 6, 9, 13, *([22.5] if day in (2, 4) else [])]
        claude.write(*(user("add a test", ago(days=day + 1, hours=12 - hour)) for hour in hours))
    assert [recap("--window", "9d")["rhythm"][key] for key in ("days_worked", "late_days")] == [7, 2]
    run("config", "set", "day_starts", "6")
    assert recap("--window", "9d")["rhythm"]["late_days"] == 7


def test_active_time_leaves_out_the_breaks():
    assert course_of(Window(together(talk("." * 7, every=10), talk("...", hour=14, every=15)))).active_minutes == 90


def test_a_request_made_again_and_again_is_found_in_its_variations():
    texts = ["please run the linter first", "add a footer. Run the linter first!", "run linter first", "run the app"]
    texts += ["don't add comments", "never add comments to it", "don't add comments please", "and don't add comments"]
    found = repeats((talk(".", day)[0], text) for day, text in enumerate(texts))
    assert [(len(repeat.said), repeat.is_correction) for repeat in found] == [(3, False), (3, True)]
