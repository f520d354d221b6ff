import json
from pathlib import Path

import pytest

from tests.histories import ago, reply, user


@pytest.fixture
def rate(claude, recap, run):
    """Make a new recap and rate it."""
    claude.write(*(user(text, ago(hours=hour)) for hour in (3, 20, 30, 44) for text in ["ugh, so annoying"] * 6))

    def rating(*flags):
        recap("--format", "md")
        return run("feedback", *flags).stdout

    return rating


@pytest.fixture
def in_force(run):
    return lambda key: json.loads(run("config", "show", "--json").stdout)[key]


@pytest.fixture
def titles(recap):
    return lambda: [
        line[4:]
        for line in Path(recap("--format", "md")["reports"]["md"]).read_text(encoding="utf-8").splitlines()
        if line.startswith("### ")
    ]


def test_with_no_recap_there_is_nothing_to_rate(run):
    assert "No recent session" in run("feedback", "--tone-fit", "warm", code=1).refusal


def test_a_bad_answer_names_the_good_ones(run):
    assert "loved, fine" in run("feedback", "--design", "ugly", code=2).stderr


def test_three_recaps_promote_a_rule_once_and_it_changes_the_next_report(rate, in_force, recap):
    said = [rate("--tone-fit", "Direct", "--accuracy", "Can’t tell") for _ in range(4)]
    assert ["standing rule" in each for each in said] == [False, False, True, False]
    assert in_force("tone") == "direct"
    assert any("Longest stretch:" in seen["text"] for seen in recap()["observations"])


def test_rating_one_recap_again_counts_once_and_replaces_the_answer(rate, run, in_force, state):
    rate("--tone-fit", "clinical", "--design", "fine")
    for _ in range(3):
        run("feedback", "--tone-fit", "direct")
    journal = (state / "feedback-journal.md").read_text()
    assert in_force("tone") == "warm"
    assert [journal.count(each) for each in ("## ", "Signal: prefers tone: direct", "clinical", "fine")] == [1, 1, 0, 1]


def test_two_against_demote_once_and_count_toward_their_own_rule(rate, in_force, state):
    for _ in range(3):
        rate("--tone-fit", "preachy")
    assert in_force("tone") == "clinical"
    assert ["dropped" in rate("--tone-fit", "direct") for _ in range(2)] == [False, True]
    assert in_force("tone") == "warm"
    assert "- Demoted: tone: clinical" in (state / "feedback-journal.md").read_text()
    assert "dropped" not in rate("--tone-fit", "direct")
    assert in_force("tone") == "direct"


def test_setting_a_value_retires_the_rule_and_old_ratings_do_not_revive_it(rate, run, in_force):
    for _ in range(3):
        rate("--design", "didn't open")
    assert in_force("auto_open") is False
    assert "retired" in run("config", "set", "auto_open", "yes").stdout
    rate("--design", "didnt-open")
    assert in_force("auto_open") is True


def test_one_rating_only_trims_or_reorders_the_cards(rate, titles, in_force, claude):
    for day in (1, 0):
        claude.write(*(user("add a test", ago(days=day, hours=12, minutes=10 * step)) for step in range(14)))
    claude.write(user("go", ago(hours=9)), *(reply("API Error") | {"isApiErrorMessage": True} for _ in range(3)))
    claude.write("go", *(user("[Request interrupted by user]") for _ in range(12)))
    usual = titles()
    assert (len(usual) > 3, "Your rhythm" in usual) == (True, False)
    rate("--usefulness", "too many flags", "--tone-fit", "direct")
    assert (titles(), in_force("tone")) == (usual[:3], "warm")
    rate("--usefulness", "missed the real thing", "--accuracy", "off-base")
    assert titles() == ["Your rhythm", *usual]
