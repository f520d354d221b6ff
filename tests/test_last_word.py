"""explain, correct, checkin and the second look."""

import json
from pathlib import Path

import pytest

from tests.conftest import FIXED
from tests.histories import ago, user

TENSE = "ugh, this is so frustrating"


@pytest.fixture
def explain(run):
    return lambda *what: json.loads(run("explain", *what, *FIXED, "--json").stdout)


@pytest.fixture
def hard_project(claude):
    for day in range(10):
        for project, texts in (("shop", ["add a test"] * 4), ("billing", [TENSE, TENSE, "add a test"])):
            claude.write(*(user(text, ago(days=day, hours=2)) for text in texts), cwd=f"/work/{project}")


def test_a_card_is_explained_from_the_latest_recaps_own_selection(hard_project, claude, recap, explain):
    claude.write(TENSE, cwd="/work/diary")
    recap("--window", "14d", "--exclude", "diary")
    assert explain()["cards"][0]["kind"] == "project"
    behind = explain("1")
    assert behind == explain("project")
    assert (behind["total"], {each["project"] for each in behind["messages"]}) == (20, {"billing"})
    assert behind["messages"][0]["text"] == TENSE
    assert "“frustrating”" in behind["messages"][0]["why"]
    assert explain("mix")["total"] == 20


def test_a_day_is_explained_with_names_masked_unless_asked(claude, explain, run):
    claude.write("add a test", "ugh, priya broke it again, so frustrating")
    assert [each["text"] for each in explain("2026-08-05")["messages"]] == ["ugh, […] broke it again, so frustrating"]
    assert "priya" in explain("2026-08-05", "--verbatim")["messages"][0]["text"]
    assert explain("2026-08-05", "--all")["total"] == 2
    assert "no card" in run("explain", "weather", *FIXED, code=1).refusal


def test_corrections_outlast_the_ledger_and_can_take_a_finding_away(hard_project, recap, run, extract, state, explain):
    assert recap("--window", "14d")["findings"]
    jokes = [each["id"] for each in explain("project", "--limit", "99")["messages"]]
    for each in jokes:
        run("correct", each, "joke")
    run("reset", "--yes", "--ledger")
    result = recap("--window", "14d")
    assert (result["tense"], result["findings"]) == (0, [])
    assert json.loads(run("history", *FIXED, "--json").stdout)["months"][0]["tense"] == 0
    run("correct", jokes[0], "undo")
    run("correct", next(each["id"] for each in extract() if each["text"] != TENSE), "pleased")
    assert [recap("--window", "14d")[each] for each in ("tense", "pleased")] == [1, 1]
    assert "No remembered message" in run("correct", "m00000000", "plain", code=1).refusal


@pytest.mark.parametrize(
    ("days", "ratings", "verdict"),
    [
        (4, "15", "At 10, this will say"),
        (14, "15", "tended to move together"),
        (14, "51", "brighter on the days that you rated lower"),
        (14, "33", "never varied"),
    ],
)
def test_checkins_are_drawn_and_compared_once_there_are_enough(claude, recap, run, days, ratings, verdict):
    for day in range(days):
        claude.write(*(user("perfect, thanks!" if day % 2 else TENSE, ago(days=day, hours=1)) for _ in range(5)))
        run("checkin", ratings[day % 2], "--date", ago(days=day).date(), *FIXED)
    markdown, html = (Path(each).read_text(encoding="utf-8") for each in recap("--window", "7d")["reports"].values())
    assert verdict in markdown
    assert "Check-in over time" in html


def test_a_bad_checkin_is_refused_and_forget_takes_checkins_and_corrections_too(claude, run, extract, state):
    run("checkin", "6", code=2)
    run("checkin", "good", "--date", "2026-08-06", *FIXED, code=2)
    claude.write(TENSE)
    run("correct", extract()[0]["id"], "plain")
    for day in ("2026-08-01", "2026-08-05"):
        run("checkin", "Good", "--date", day, *FIXED)
    run("forget", "--since", "2026-08-04", "--yes", *FIXED)
    kept = json.loads((state / "decisions.json").read_text())
    assert (kept["checkins"], kept["corrections"]) == ({"2026-08-01": 4}, {})


def test_the_second_look_is_off_until_chosen(claude, run):
    claude.write(TENSE)
    assert "second look" not in run(*FIXED, "--for-agent").stdout
    assert "is off" in run("second-look", "show", code=1).refusal


def test_the_second_look_changes_counts_and_leaves_tests_alone(hard_project, claude, recap, run):
    claude.write(*[f"{TENSE}, priya"] * 30, cwd="/work/billing")
    run("config", "set", "second_look", "yes", "window", "14d")
    assert "Note: second look" in run(*FIXED, "--for-agent").stdout
    before, handed = recap(), run("second-look", "show").stdout
    names = [line.partition(":")[0] for line in handed.splitlines()]
    assert (len(names), "priya" in handed) == (40, False)
    for bad, named in ((f"{names[0]}: angry", names[0]), ("m00000000: plain", "not waiting"), ("- plain", "object")):
        assert named in run("second-look", "apply", input=bad, code=1).refusal
    run("second-look", "apply", input="".join(f"{name}: plain\n" for name in names[:30]))
    after = recap()
    assert (after["tense"], after["findings"]) == (before["tense"] - 30, before["findings"])
    assert "second look" not in run(*FIXED, "--for-agent").stdout
