"""Near names, new names, and enemies that change their place."""

import pytest

from tests.sheet.conftest import applied, boss, case, foe, outcome, refusals

FOCUS = {"name": "Focus", "role": "DPS", "mastery": 3, "xpReward": 120, "description": "One thing at a time."}
COUNTERED = {"skills": [FOCUS], "enemies": {"current": [foe("LATER", 1, counterSkill="Focus")]}}


def test_closing_a_quest_by_a_near_name_is_asked_about(sheet):
    for name in ("0-setup", "3a"):
        sheet("apply", input=case(name))
    assert "but sideQuests.Order timber is. Ask" in sheet.refusal("apply", input=case("3b-near-name"))
    assert sheet.json("apply", input=case("3b-near-name").replace("the timber", "timber"))["xp"] == 75
    assert "completedQuests.Order timber" in sheet.refusal("apply", input=case("3b-near-name"))


@pytest.mark.parametrize(
    "slip",
    [
        {"completedQuests": [{"title": "Order timbre"}]},
        {"sideQuests": [{"title": "Order timber for the shed", "progress": 100}]},
        {"sideQuests": [{"title": "Order the timber", "progress": 50}]},
        {"sideQuests": [{"id": "order-the-timber", "progress": 50}]},
        {"mainQuest": {"title": "Build the shed", "progress": 30}},
        {"enemies": {"current": [foe("THE INSPECTER", 2, hp=0)]}},
        {"achievements": [{"title": "Told her mothers", "type": "deed"}]},
    ],
)
def test_every_kind_of_near_name_is_asked_about(slip):
    start = {"mainQuest": {"title": "Build a shed"}, "sideQuests": [{"id": "order-timber", "title": "Order timber"}]}
    start |= {"enemies": {"current": [foe("INSPECTOR", 1)]}, "achievements": [{"title": "Told her mother"}]}
    assert any("Ask if they are the same" in message for message in refusals(start, _merge=True, **slip).values())


@pytest.mark.parametrize(
    "quest", [{"title": "Run 10k"}, {"title": "Call Dad"}, {"title": "Order the timber", "new": True}]
)
def test_a_different_thing_is_paid_without_a_question(quest):
    start = {"sideQuests": [{"title": title} for title in ("Run 5k", "Call Mum", "Order timber")]}
    sheet = applied(start, _merge=True, sideQuests=[{**quest, "progress": 100}])
    assert (sheet["xp"], len(sheet["sideQuests"]), "new" in sheet["completedQuests"][0]) == (75, 3, False)


def test_the_main_quest_cannot_be_closed_as_a_side_quest():
    closed = [{"title": "Build a shed", "progress": 100}]
    refused = refusals({"mainQuest": {"title": "Build a shed"}}, _merge=True, sideQuests=closed)
    assert "is under mainQuest" in refused["sideQuests.0"]


def test_a_quest_that_is_over_already_is_not_dropped_in_silence():
    result = outcome({"completedQuests": [{"title": "Swim"}]}, sideQuests=[{"title": "Swim", "progress": 100}])
    assert (result.awards, "over already" in result.warnings[0]) == ([], True)


def test_a_similar_name_that_pays_nothing_only_warns():
    result = outcome({"sideQuests": [{"title": "Call Tom"}]}, _merge=True, sideQuests=[{"title": "Call Tim"}])
    assert (len(result.after["sideQuests"]), "separate entry" in result.warnings[0]) == (2, True)


@pytest.mark.parametrize(
    "rename",
    [
        {"_merge": True, "skills": [{"name": "Attention", "formerly": "focus"}]},
        {"_merge": True, "skills": [{"name": "Attention", "role": "DPS"}], "_remove": ["skills.Focus"]},
        {"skills": [{"name": "Attention", "role": "DPS", "description": FOCUS["description"]}]},
    ],
)
def test_a_renamed_skill_keeps_its_reward_its_mastery_and_its_enemies(rename):
    sheet = applied(COUNTERED, **rename)
    assert [(skill["name"], skill["mastery"], skill["xpReward"]) for skill in sheet["skills"]] == [
        ("Attention", 3, 120)
    ]
    assert (sheet["enemies"]["current"][0]["counterSkill"], sheet["xp"]) == ("Attention", 0)


def test_a_new_name_does_not_make_old_steps_pay_again():
    sheet = applied(COUNTERED, _merge=True, skills=[{"name": "Focus", "mastery": 2}])
    assert applied(sheet, _merge=True, skills=[{"name": "Calm", "formerly": "Focus", "mastery": 4}])["xp"] == 120


def test_a_renamed_activity_keeps_its_history(sheet):
    sheet.start_with({"name": "W", "activities": [{"name": "Tidy", "type": "checkbox"}]})
    sheet("log", "tidy")
    sheet("apply", input={"_merge": True, "activities": [{"name": "Clear up", "formerly": "Tidy"}]})
    assert [sheet.json("log", "clear up")[key] for key in ("value", "xp")] == [2, 10]


@pytest.mark.parametrize(
    ("start", "skill", "cause"),
    [
        ({}, {"name": "Calm", "formerly": "Focuss"}, 'Did you mean "Focus"?'),
        ({"skills": [FOCUS, {"name": "Calm"}]}, {"name": "Calm", "formerly": "Focus"}, "already"),
        ({"_locked": ["skills.0.name"]}, {"name": "Calm", "formerly": "Focus"}, "is locked"),
        ({}, {"name": "<b>Calm</b>", "formerly": "Focus"}, "HTML"),
    ],
)
def test_a_rename_that_cannot_be_made_names_its_cause(start, skill, cause):
    assert cause in str(refusals({**COUNTERED, **start}, _merge=True, skills=[skill]))


def test_an_archived_skill_leaves_no_dead_link_and_gives_nothing_to_the_next():
    sheet = applied(COUNTERED, _merge=True, _archive=["skills.Focus"], skills=[{"name": "Calm", "role": "DPS"}])
    assert ("counterSkill" in sheet["enemies"]["current"][0], sheet["skills"][0]["mastery"]) == (False, 1)


@pytest.mark.parametrize(
    ("given", "locks", "expected"),
    [
        (foe("NEW", 1), [], {"B": 2, "M": 3, "C": 4, "D": 7, "NEW": 1}),
        ({"name": "C", "priority": 1}, [], {"B": 2, "M": 3, "C": 1, "D": 7}),
        (foe("NEW", 1), ["enemies.bosses.0.minions.0.priority"], {"B": 3, "M": 2, "C": 4, "D": 7, "NEW": 1}),
    ],
)
def test_the_other_enemies_move_down_for_a_new_priority(given, locks, expected):
    enemies = {"bosses": [boss("B", 1, minions=[foe("M", 2)])], "current": [foe("C", 3), foe("D", 7)]}
    enemies = applied({"enemies": enemies, "_locked": locks}, _merge=True, enemies={"current": [given]})["enemies"]
    living = [*enemies["bosses"], *enemies["bosses"][0]["minions"], *enemies["current"]]
    assert {enemy["name"]: enemy["priority"] for enemy in living} == expected


def test_a_relapsed_enemy_leaves_the_graveyard_whole_and_pays_only_once():
    known = foe("LATER", 1, desc="Puts it off.", xpReward=90)
    sheet = applied({}, enemies={"current": [known]})
    beaten = {"current": [{"name": "LATER", "hp": 0, "howDefeated": "Began."}]}
    sheet = applied(sheet, _merge=True, enemies=beaten)
    result = outcome(sheet, _merge=True, enemies={"current": [{"name": "LATER", "hp": 40}]})
    back = {**known, "hp": 40, "relapses": [{"defeatedDate": "Apr 2026", "howDefeated": "Began."}]}
    assert result.after["enemies"] == {"current": [back], "graveyard": []}
    assert ("moved", "enemies.graveyard.LATER") in [(change.kind, change.path) for change in result.changes]
    sheet = applied(result.after, _merge=True, sessionCount=4, enemies=beaten)
    assert (sheet["xp"], len(sheet["enemies"]["graveyard"]), sheet["enemies"]["current"]) == (90, 1, [])


def test_a_relapse_in_a_list_that_is_replaced_keeps_what_was_known_too():
    graves = [foe("C", 1, desc="Known.", hp=0)]
    sheet = applied({"enemies": {"graveyard": graves}}, enemies={"current": [foe("C", 1, hp=30)], "graveyard": graves})
    (enemy,) = sheet["enemies"]["current"]
    assert (enemy["desc"], enemy["hp"], sheet["enemies"]["graveyard"]) == ("Known.", 30, [])


def test_a_minion_relapses_under_its_boss():
    start = {"enemies": {"bosses": [boss("B", 1)], "graveyard": [foe("M", 1, desc="Known.", hp=0)]}}
    enemies = applied(start, _merge=True, enemies={"bosses": [{"name": "B", "minions": [{"name": "M"}]}]})["enemies"]
    (minion,) = enemies["bosses"][0]["minions"]
    assert (minion["desc"], minion["priority"], enemies["graveyard"], enemies["current"]) == ("Known.", 2, [], [])


def test_an_enemy_stored_as_both_alive_and_at_rest_is_mended_when_next_named():
    start = {"enemies": {"current": [foe("C", 1, hp=50)], "graveyard": [foe("C", 1, desc="Known.", hp=0)]}}
    enemies = applied(start, _merge=True, enemies={"current": [{"name": "C", "hp": 40}]})["enemies"]
    assert ([(enemy["desc"], enemy["hp"]) for enemy in enemies["current"]], enemies["graveyard"]) == (
        [("Known.", 40)],
        [],
    )


def test_a_minion_given_under_current_is_changed_where_it_is():
    start = {"enemies": {"bosses": [boss("B", 1, minions=[foe("M", 2)])]}}
    enemies = applied(start, _merge=True, enemies={"current": [{"name": "M", "hp": 40}]})["enemies"]
    assert (enemies["bosses"][0]["minions"][0]["hp"], enemies["current"]) == (40, [])
