"""Counts, rough patches, rhythm and things worth trying."""

import re
from dataclasses import replace
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.patterns.analysis import analyse
from emotional_recap.patterns.clock import minutes_between
from emotional_recap.patterns.days import most_at_once
from emotional_recap.patterns.model import LastRecap, Window
from emotional_recap.patterns.rough_patches import rough_patches
from emotional_recap.report import cards
from emotional_recap.report.citations import Bibliography
from emotional_recap.sources.model import Event
from tests.entries import START, talk, together

TONES = ("warm", "clinical", "direct")
USUAL = together(*(talk("....-...", day, words=("ugh",), first_person=1, cognitive=1) for day in range(-28, 0, 2)))


def observed(window):
    return {each.kind: each for each in analyse(window).observations}


def details(window, kind):
    return cards.card(observed(window)[kind], "warm", Bibliography()).details


def test_a_rough_patch_says_what_came_before_whom_it_was_about_and_how_soon_it_passed():
    entries = talk("." * 10 + "-.-.", every=10)
    first, name = entries[10].at, entries[0].conversation
    events = [Event("", first - timedelta(minutes=minutes), "tool_error") for minutes in (-1, 1, 2, 45)]
    around = {name: [*events, Event("", first, "compaction")], "elsewhere": [Event("", first, "rejection")]}
    assert details(Window(entries, events=around), "rough_patch") == [
        "Mon 3 Aug, shop: 2 tense messages, mostly aimed at the agent. "
        "Just before: 2 tool errors, 1 compaction and 1 hour 40 minutes without a break. "
        "Your wording was even again 30 minutes on."
    ]


@pytest.mark.parametrize(
    ("moods", "every", "patches"),
    [(".-..", 2, []), ("-...-", 2, []), ("--", 45, []), ("-..-.", 2, [(2, 8)]), ("--...---", 2, [(2, 4), (3, None)])],
)
def test_a_rough_patch_is_tense_messages_close_together(moods, every, patches):
    assert [(each.tense, each.passed_after) for each in rough_patches(Window(talk(moods, every=every)))] == patches


def test_rhythm_needs_no_reading_and_is_set_against_the_persons_norm():
    entries = together(talk("?" * 13, 0, 9, every=10), talk("??", 0, 9.5, "api"), talk("??", 0, 25), talk("??", 2))
    window = Window(entries, whole_days=[START.date() + timedelta(days=day) for day in range(3)])
    facts = observed(window)["rhythm"].facts
    assert [facts[name] for name in ("days", "longest", "breaks", "late", "parallel", "days_off")] == [
        2,
        120,
        1,
        1,
        2,
        1,
    ]
    assert "Days off: 1 of 3" in details(window, "rhythm")
    assert "Days off: 1 of 3; before, 14 of 28" in details(replace(window, baseline=USUAL), "rhythm")


def test_conversations_one_after_another_are_not_parallel():
    assert most_at_once(together(talk("...", hour=9), talk("...", hour=9.1))) == 1


def test_a_change_of_clocks_is_not_a_break():
    zone = ZoneInfo("Europe/London")
    assert minutes_between(datetime(2026, 3, 29, 0, 55, tzinfo=zone), datetime(2026, 3, 29, 2, 0, tzinfo=zone)) == 5


def test_a_streak_is_three_conversations_in_one_quadrant_and_never_a_finding():
    analysis = analyse(Window(together(*(talk("-.-.", hour=hour) for hour in (9, 10, 11)))))
    assert analysis.findings == []
    assert "streak" in [each.kind for each in analysis.observations]
    assert "streak" not in observed(Window(together(*(talk("....", hour=hour) for hour in (9, 10, 11)))))


def test_word_shifts_need_a_baseline_and_a_large_change():
    shifts = {"vocabulary", "self_focus", "complexity"}
    changed = talk("....-" * 8, words=("tired",), first_person=3)
    assert shifts <= set(observed(Window(changed, USUAL)))
    assert details(Window(changed, USUAL), "vocabulary") == ["“tired” 8 times, against 0 before"]
    assert shifts.isdisjoint(observed(Window(changed)))
    assert shifts.isdisjoint(observed(Window(talk("....-" * 8, words=("ugh",), first_person=1, cognitive=1), USUAL)))


HARD_DAY = together(talk("-..-+...+.--", every=10), talk(".--", hour=15))


def test_suggestions_are_tied_to_counts_and_come_two_to_four_or_not_at_all():
    assert [(each.key, each.measure) for each in analyse(Window(HARD_DAY)).experiments] == [
        ("short_break", 110),
        ("set_aside", 4),
        ("if_then", 6),
    ]
    assert analyse(Window(talk("." * 12, every=10))).experiments == []


def test_the_last_suggestions_are_followed_up_and_not_repeated():
    last = LastRecap(
        date(2026, 8, 1), {"short_break": 200, "set_aside": 3, "retired": 1}, 40, covered_same_projects=True
    )
    analysis = analyse(Window(HARD_DAY, last_recap=last))
    assert {each.key for each in analysis.experiments}.isdisjoint(last.experiments)
    assert cards.since_last_time(analysis.follow_ups)[1] == [
        "A few minutes away. Longest stretch: 3 hours 20 minutes then, 1 hour 50 minutes now.",
        "Putting the stubborn one down. Most tense messages in one conversation: 3 then, 4 now.",
    ]
    assert analyse(Window(HARD_DAY, last_recap=replace(last, covered_same_projects=False))).follow_ups == []


@pytest.mark.parametrize("name", reference_yaml("cards.yaml")["cards"])
def test_every_card_has_counts_science_and_one_question_in_three_tones(name):
    card = reference_yaml("cards.yaml")["cards"][name]
    assert len({card["seen"][tone] for tone in TONES}) == len({card["question"][tone] for tone in TONES}) == 3
    assert all("{" in card["seen"][tone] and card["question"][tone].count("?") == 1 for tone in TONES)
    assert re.search(r"\[[a-z]+\d{4}\]|We know of no", card["science"])


@pytest.mark.parametrize("tone", TONES)
def test_every_kind_of_pattern_can_be_worded(tone):
    days = [
        talk("!......." if day < 8 else "--.-.--!", day, first_person=3, words=("tired",))
        + talk("-" * 6, day, 23, "billing")
        for day in range(16)
    ]
    analysis = analyse(Window(together(*days), USUAL, whole_days=[START.date()]))
    patterns = [*analysis.findings, *analysis.observations]
    assert {each.kind for each in analysis.findings} >= {"baseline", "trend", "arousal_trend", "time_of_day", "project"}
    assert len(analysis.observations) >= 9
    for card in (cards.card(each, tone, Bibliography()) for each in patterns):
        assert not re.search(r"[{}\[\]]", " ".join([card.title, card.seen, card.science, *card.details]))
