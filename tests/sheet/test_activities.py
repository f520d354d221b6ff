import json

import pytest

ACTIVITIES = [
    {"id": "focus", "name": "Deep Work", "type": "timer", "target": 90, "xpPerUnit": 0.5},
    {"id": "walk", "name": "Walk", "type": "timer", "target": 30},
    {"id": "tidy", "name": "Tidy", "type": "checkbox"},
    {"id": "swim", "name": "Swim", "type": "number", "resetPeriod": "week", "target": 3},
    {"id": "call", "name": "Call Home", "type": "checkbox", "resetPeriod": "month", "xpPerUnit": 40},
]


@pytest.fixture(autouse=True)
def _sheet(sheet):
    sheet.start_with({"name": "Wren", "activities": ACTIVITIES})


@pytest.mark.parametrize(
    ("logs", "totals"),
    [
        (["focus 45", "focus 45", "focus 45"], [3, 6, 6]),
        (["walk 1", "walk 1", "walk 28"], [0, 1, 12]),
        (["tidy", "tidy", "tidy --date 2026-04-14"], [10, 10, 20]),
        (["swim 2", "swim 2 --date 2026-04-13", "swim 1 --date 2026-04-12"], [20, 30, 40]),
        (["call", "call --date 2026-04-01", "call --date 2026-03-31"], [40, 40, 80]),
        (["walk 30", "walk 10 --total", "walk 20"], [12, 4, 12]),
    ],
)
def test_xp_follows_the_share_of_each_periods_target(sheet, logs, totals):
    assert [sheet.json("log", *each.split())["xp"] for each in logs] == totals


def test_history_is_kept_beside_the_sheet_as_period_value_and_target(sheet):
    sheet("log", "swim", "1", "--date", "2024-12-30")
    assert sheet("log", "deep work", "22.5").stdout.startswith("Deep Work, 2026-04-15: 22.5 of 90 minutes.\n+2 XP")
    assert json.loads(sheet.path.with_name("data.activities.json").read_text()) == {
        "swim": [{"period": "2025-W01", "value": 1, "target": 3}],
        "focus": [{"period": "2026-04-15", "value": 22.5, "target": 90}],
    }
    assert (sheet.stored["activities"], "sessionCount" in sheet.stored) == (ACTIVITIES, False)


def test_undo_takes_back_the_value_and_its_xp(sheet):
    for _ in range(2):
        sheet("log", "walk", "10")
    assert sheet.json("undo")["xp"] == 4
    assert sheet.json("log", "walk", "5")["value"] == 15


def test_a_bad_log_names_its_cause(sheet):
    assert "The sheet has: focus, walk" in sheet.refusal("log", "juggle")
    assert "needs an amount" in sheet.refusal("log", "walk")
    assert "whole number" in sheet.refusal("log", "tidy", "0.5")
    for wrong in (["nan"], ["1,5"], ["5", "--date", "2026-04-16"], ["5", "--date", "04/05/2026"]):
        sheet("log", "walk", *wrong, code=2)
    assert "xp" not in sheet.stored


def test_the_brief_and_the_listing_tell_how_each_has_gone(sheet):
    for day, minutes in (("2026-04-11", 30), ("2026-04-12", 10), ("2026-04-14", 45), ("2026-04-15", 5)):
        sheet("log", "walk", minutes, "--date", day)
    unused, walk = sheet.json("show")["activities"][:2]
    assert (walk["met"], walk["recent"], walk["lastDone"]) == ("2 of the last 4 days", [30, 10, 0, 45], "2026-04-15")
    assert ("met" in unused, unused["lastDone"]) == (False, "never")
    listed = sheet.json("show", "activities")["value"][1]
    assert ACTIVITIES[1].items() <= listed.items()
    assert [row["value"] for row in listed["history"]] == [5, 45, 10, 30]
    assert sheet.json("show", "activities.walk.history")["value"][0] == {
        "period": "2026-04-15",
        "value": 5,
        "target": 30,
    }
