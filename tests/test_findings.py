from dataclasses import replace

import pytest

from emotional_recap.patterns.analysis import analyse
from emotional_recap.patterns.chance import survives_holm
from emotional_recap.patterns.findings import find
from emotional_recap.patterns.model import Window
from lab.invented_days import World
from lab.simulate import power, share
from tests.entries import talk, together

CALM, ROUGH, GLAD = "........", "--.--.-.", "++.++.+."


def fortnight(by_day, by_night, **night):
    return together(*(talk(by_day, day) + talk(by_night, day, **({"hour": 23} | night)) for day in range(14)))


def month_before(moods=CALM):
    return together(*(talk(moods, day) for day in range(-28, 0)))


def wordings(entries, baseline=()):
    return [each.wording for each in find(entries, baseline)[0]]


def test_tense_nights_are_found_with_their_counts():
    (finding,), outcomes = find(fortnight(CALM, ROUGH), [])
    assert (finding.kind, finding.facts["name"]) == ("time_of_day", "late night")
    assert [finding.facts[name] for name in ("tense", "scored", "other_tense", "other_scored")] == [70, 112, 0, 112]
    assert (outcomes["trend"], outcomes["project"]) == ("nothing_stood_out", "not_enough_data")


@pytest.mark.parametrize(("by_day", "by_night"), [(CALM, CALM), (CALM, GLAD), (GLAD, CALM), ("", GLAD), ("", ROUGH)])
def test_a_night_owl_whose_nights_are_no_tenser_gets_no_finding(by_day, by_night):
    assert wordings(fortnight(by_day, by_night)) == []


def test_one_tense_project_is_found():
    (finding,) = find(fortnight(CALM, ROUGH, hour=11, project="billing"), [])[0]
    assert (finding.kind, finding.facts["name"]) == ("project", "billing")


def test_one_bad_day_is_not_a_pattern_however_many_messages_it_holds():
    bad_day = [talk(ROUGH * 10, 6, hour, "billing", every=0.5) for hour in range(12, 24)]
    assert wordings(together(fortnight(CALM, CALM), *bad_day)) == []


@pytest.mark.parametrize(
    ("early", "late", "expected"),
    [
        (CALM, "-..-....", ["trend_tenser", "arousal_rising"]),
        (ROUGH, CALM, ["trend_easier", "arousal_falling"]),
        (CALM, GLAD, ["trend_brighter"]),
        (CALM, "!!!!!...", ["arousal_rising"]),
    ],
)
def test_a_trend_is_named_for_what_changed(early, late, expected):
    assert wordings(together(*(talk(early if day < 8 else late, day) for day in range(16)))) == expected


def test_a_sure_but_slight_difference_is_not_reported():
    assert wordings(fortnight("." * 20, "-" + "." * 19)) == []


def test_two_days_can_only_be_compared_with_the_weeks_before():
    window = together(talk(ROUGH, 0), talk(ROUGH, 1))
    assert set(find(window, [])[1].values()) == {"not_enough_data"}
    assert wordings(window, month_before()) == ["baseline_tenser"]
    assert find(window, month_before(ROUGH))[1]["baseline"] == "nothing_stood_out"
    assert find(talk(ROUGH * 9, 0), month_before())[1]["baseline"] == "not_enough_data"


def test_readings_from_another_edition_are_never_compared():
    unlike = [replace(each, like_reading=None) for each in month_before()]
    assert analyse(Window(together(talk(ROUGH, 0), talk(ROUGH, 1)), unlike)).outcomes["baseline"] == "not_enough_data"


def test_unscored_messages_change_no_finding():
    assert find(fortnight(CALM + "???", ROUGH), []) == find(fortnight(CALM, ROUGH), [])


def test_holm_stops_at_the_first_failure():
    assert survives_holm([0.03, 0.001, 0.025], [1, 1, 1]) == [False, True, False]
    assert survives_holm([0.03, 0.001, 0.015], [1, 1, 1]) == [True, True, True]
    assert survives_holm([0.025, 0.5], [3, 1]) == [True, False]


@pytest.mark.parametrize("world", [World(2, 14), World(7, 30), World(30, 60)], ids=str)
def test_few_histories_without_a_pattern_get_a_finding(world):
    assert share(world, 300) <= 0.06


@pytest.mark.parametrize("rises", ["pushing", "tense"])
@pytest.mark.parametrize("planted", ["time_of_day", "project", "baseline"])
def test_a_large_real_pattern_is_usually_found(planted, rises):
    assert power(World(30, 90, planted=planted, rises=rises, to=0.55), 20) >= 0.8


PUSHY = ".fa.ca.a"


def test_pushing_back_is_tested_by_hour_project_agent_and_against_the_baseline():
    assert wordings(fortnight(CALM, PUSHY)) == ["pushback_time_of_day"]
    assert wordings(fortnight(CALM, PUSHY, hour=11, project="billing")) == ["pushback_project"]
    by_agent = [replace(entry, agent=f"agent {entry.at.hour}") for entry in fortnight(CALM, PUSHY, hour=11)]
    assert wordings(by_agent) == ["pushback_agent"]
    assert wordings(together(talk(PUSHY, 0), talk(PUSHY, 1)), month_before()) == ["pushback_more"]


def test_pushing_back_late_in_a_stretch_is_found_and_a_stretchs_opening_does_not_pass_for_it():
    assert wordings(together(*(talk(CALM + PUSHY, day, 13, every=8) for day in range(14)))) == ["pushback_stretch"]
    assert wordings(together(*(talk(".aa" + "a" * 5, day, 13, every=15) for day in range(14)))) == []
