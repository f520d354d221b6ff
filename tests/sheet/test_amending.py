"""An update with the latest conversation's number takes the place of what that conversation saved."""

import random

import pytest

from emotional_recap.sheet import journal
from tests.sheet.conftest import Commands, applied, boss, case, foe, written

START = {
    "name": "Lee",
    "air": {"score": 10},
    "skills": [{"name": "Focus", "role": "DPS", "xpReward": 120}],
    "mainQuest": {"title": "Build a shed"},
    "sideQuests": [{"title": "Order timber", "xpReward": 100}],
    "enemies": {"bosses": [boss("NEVER READY", 1, minions=[foe("ONE MORE PLAN", 2)])], "current": [foe("LATER", 3)]},
    "allies": [{"name": "Nan", "type": "loot"}, {"name": "Sea", "type": "sources"}],
    "activities": [{"name": "Tidy", "type": "checkbox"}],
}


@pytest.fixture
def second(sheet):
    sheet("apply", input=START)
    return lambda **changes: sheet.json("apply", input={"_merge": True, "sessionCount": 2, **changes})


def entries(sheet):
    return [entry for _, entry in journal.newest_first(sheet.stored)]


def test_an_amendment_pays_once_and_leaves_one_entry(sheet):
    for name in ("0-setup", "2-amend-poter"):
        sheet("apply", input=case(name))
    told = sheet("apply", "--dry-run", input=case("2-amend-potter")).stdout
    assert "amends conversation 2" in told
    assert "Taken back\n  The journal entry of 15/04/2026: Told her mother" in told
    sheet("apply", "--today", "2026-04-16", input=case("2-amend-potter"))
    assert (sheet.stored["xp"], len(sheet.stored["_xpLog"]), sheet.stored["subtitle"]) == (100, 1, "potter")
    assert entries(sheet) == [
        {
            "num": 1,
            "date": "15/04/2026",
            "title": "Told her mother",
            "events": ["Told her mother that she is a potter."],
        }
    ]
    assert "poter" not in sheet.path.read_text()


def test_what_an_amendment_leaves_out_stands(sheet, second):
    award, skills = {"amount": 30, "reason": "Rang"}, [{"name": "Focus", "mastery": 2}]
    second(_xpLog=[award], skills=skills, insights=written({"title": "Rang"}))
    before = sheet.stored
    result = second(subtitle="Joiner")
    assert (result["awards"], result["replaced"]) == ([], {"awards": [], "journal": []})
    assert {**sheet.stored, "_bookkeeping": 0} == {**before, "subtitle": "Joiner", "_bookkeeping": 0}


def test_a_smaller_award_gives_back_the_level_and_keeps_the_ticks(sheet, second):
    second(_xpLog=[{"amount": 1200, "reason": "Leapt"}])
    sheet("log", "tidy")
    result = second(_xpLog=[{"amount": 120, "reason": "Hopped"}])
    assert [result[key] for key in ("level", "xp", "xpToNext")] == [1, 130, 500]
    assert [row["amount"] for row in result["replaced"]["awards"]] == [1200]
    assert second(_xpLog=[])["xp"] == 10


def test_a_reward_goes_when_its_cause_is_corrected_and_can_be_earned_later(sheet, second):
    assert second(skills=[{"name": "Focus", "mastery": 2}])["xp"] == 120
    assert second(skills=[{"name": "Focus", "mastery": 1}])["xp"] == 0
    assert second(sessionCount=3, skills=[{"name": "Focus", "mastery": 2}])["xp"] == 120


def test_a_quest_or_an_enemy_closed_by_mistake_is_open_again(sheet, second):
    second(sideQuests=[{"id": "order-timber", "progress": 100}], enemies={"current": [{"name": "LATER", "hp": 0}]})
    result = second(
        sideQuests=[{"id": "order-timber", "progress": 40}], enemies={"current": [{"name": "LATER", "hp": 9}]}
    )
    assert (result["xp"], sheet.stored["completedQuests"], sheet.stored["enemies"]["graveyard"]) == (40, [], [])
    assert sheet.stored["enemies"]["current"] == [foe("LATER", 3, hp=9, xpReward=120)]


def test_an_update_sent_again_whole_does_not_archive_twice(sheet, second):
    for subtitle in ("Joner", "Joiner"):
        second(subtitle=subtitle, _archive=["allies.0"])
    assert [ally["name"] for ally in sheet.stored["allies"]] == ["Sea"]


def test_a_skill_renamed_by_an_amendment_keeps_its_level_up(second):
    second(skills=[{"name": "Focus", "mastery": 2}])
    assert second(skills=[{"name": "Deep Attention", "formerly": "Focus"}])["xp"] == 120
    assert second(subtitle="Joiner")["xp"] == 120


def test_a_respelled_name_corrects_what_the_conversation_added(sheet, second):
    for word in ("poter", "potter"):
        won, ally = {"title": f"Said she is a {word}", "type": "deed"}, {"name": f"The {word}", "type": "loot"}
        second(achievements=[won], allies=[ally])
    assert [won["title"] for won in sheet.stored["achievements"]] == ["Said she is a potter"]
    assert ([ally["name"] for ally in sheet.stored["allies"]], sheet.stored["xp"]) == (["Nan", "Sea", "The potter"], 50)


def test_an_entry_that_nothing_like_it_replaces_is_archived(sheet, second):
    second(insights=written({"title": "Morning"}, chapter="Spring"))
    second(insights=written({"title": "Something else"}))
    assert [(chapter, entry["title"]) for chapter, entry in journal.newest_first(sheet.stored)] == [
        ("Spring", "Something else")
    ]
    assert sheet.stored["_archived"][0]["item"]["title"] == "Morning"


def test_an_earlier_conversation_of_the_same_day_is_left_alone(sheet, second):
    second(_xpLog=[{"amount": 30, "reason": "Rang"}], insights=written({"title": "Morning"}))
    for gain in (5, 7):
        second(
            sessionCount=3, _xpLog=[{"amount": gain, "reason": "Rang"}], insights=written({"title": f"Evening {gain}"})
        )
    assert (sheet.stored["xp"], [entry["title"] for entry in entries(sheet)]) == (37, ["Evening 7", "Morning"])


def test_with_no_undo_steps_only_what_is_given_again_is_replaced():
    awards = [{"amount": 600, "reason": "Told her"}, {"amount": 5, "reason": "Slept"}]
    first = applied({}, _xpLog=awards, insights=written({"title": "Told her", "events": ["poter"]}, {"title": "Slept"}))
    mended = written({"title": "Told her", "events": ["potter"]})
    sheet = applied(first, sessionCount=1, _xpLog=[{"amount": 60, "reason": "Told her"}], insights=mended)
    assert (sheet["level"], sheet["xp"]) == (1, 65)
    assert [entry.get("events") for _, entry in journal.newest_first(sheet)] == [["potter"], None]


def test_an_amendment_never_takes_back_what_an_import_brought(sheet):
    past = {"_xpLog": [{"amount": 40, "reason": "Old"}], "insights": written({"title": "Old", "num": 1})}
    sheet("apply", input={"name": "W", "sessionCount": 1, "xp": 40, "xpToNext": 500, **past})
    news = {"_xpLog": [{"amount": 5, "reason": "New"}], "insights": written({"title": "New"})}
    assert (sheet.json("apply", input={"_merge": True, "sessionCount": 1, **news})["xp"], len(entries(sheet))) == (
        45,
        2,
    )


def some_update(chance):
    pick = chance.choice
    minions = [{"name": "ONE MORE PLAN", "hp": pick([0, 50])}]
    return {
        "_merge": True,
        "sessionCount": 2,
        "air": {"score": pick([10, 30, 80])},
        "skills": [{"name": "Focus", "mastery": pick([1, 2, 4])}],
        "mainQuest": {"progress": pick([0, 25, 100])},
        "sideQuests": [{"id": "order-timber", "progress": pick([0, 50, 100])}],
        "enemies": {
            "bosses": [{"name": "NEVER READY", "hp": pick([0, 50]), "minions": minions}],
            "current": [{"name": "LATER", "hp": pick([0, 50])}],
        },
        "_xpLog": [
            {"amount": pick([20, 700]), "reason": "Spoke", **pick([{}, {"for": "Focus"}, {"for": "order-timber"}])}
        ],
        "insights": written({"title": pick(["Spoke", "Spoke up"]), "events": [pick("ab")]}),
    }


@pytest.mark.parametrize("seed", range(25))
def test_amending_ends_where_getting_it_right_the_first_time_would(sheet, tmp_path, seed):
    chance = random.Random(seed)
    drafts = [{**some_update(chance), "subtitle": f"Draft {draft}"} for draft in range(3)]
    ends = []
    for name, updates in (("amended", drafts), ("right", drafts[-1:])):
        for given in (START, *updates):
            sheet("apply", "--file", tmp_path / f"{name}.json", input=given)
        stored = Commands(tmp_path / f"{name}.json").stored
        graves = sorted(grave["name"] for grave in stored["enemies"].get("graveyard", []))
        figures = [stored.get(key) or None for key in ("level", "xp", "xpToNext", "airAvg", "insights", "mainQuest")]
        earned = [quest["xpEarned"] for quest in stored.get("completedQuests", [])]
        ends.append((figures, graves, earned, stored["_bookkeeping"]["best"], stored["_bookkeeping"]["paid"]))
    assert ends[0] == ends[1]
