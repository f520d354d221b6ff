"""Every expected figure here was worked out on paper from the format's rules."""

import pytest

from tests.sheet.conftest import applied, boss, case, foe, outcome, refusals


def award(amount, reason="A step"):
    return {"amount": amount, "reason": reason}


def standing(sheet):
    return sheet["level"], sheet["xp"], sheet["xpToNext"]


def paid(sheet, **changes):
    return [each["amount"] for each in reversed(outcome(sheet, **changes).awards)]


def test_each_level_costs_a_fifth_more_than_the_last():
    sheet = applied({})
    for level, cost in enumerate([500, 600, 720, 864, 1037, 1244, 1493, 1792, 2150], 1):
        assert standing(sheet) == (level, 0, cost)
        sheet = applied(sheet, _xpLog=[award(cost)])


@pytest.mark.parametrize(("gain", "expected"), [(499, (1, 499, 500)), (500, (2, 0, 600)), (1900, (4, 80, 864))])
def test_an_award_crosses_as_many_levels_as_it_pays_for(gain, expected):
    assert standing(applied({}, _xpLog=[award(gain)])) == expected


def test_the_log_is_newest_first_and_its_totals_are_computed():
    start = {"level": 7, "xp": 1070, "xpToNext": 1493, "_xpLog": [award(9)]}
    sheet = applied(start, xp=5, _xpLog=[{**award(150), "totalAfter": 1}, award(80), award(-50)])
    assert [each.get("totalAfter") for each in sheet["_xpLog"]] == [1250, 1100, 1020, None]
    assert (sheet["xp"], sheet["_xpLog"][0]["date"], sheet["_xpLog"][0]["type"]) == (1250, "15/04/2026", "session")


def test_a_loss_stops_at_zero_and_the_log_says_what_was_taken():
    sheet = applied({"level": 3, "xp": 20, "xpToNext": 720}, _xpLog=[award(-50)])
    assert (standing(sheet), sheet["_xpLog"][0]["amount"]) == ((3, 0, 720), -20)


def test_xp_without_an_award_is_not_taken_on_trust():
    result = outcome({"xp": 10}, xp=450)
    assert (result.after["xp"], result.warnings[0][:3]) == (10, "xp:")


@pytest.mark.parametrize(
    ("average", "score", "sessions", "expected"),
    [(68, 69, 4, 68.3), (68.4, 76, 8, 69.4), (50, 20, 3, 40), (70.1, 70, 2, 70.1), (None, 76, 9, 76)],
)
def test_averages_move_by_one_sessions_share_and_round_half_up(average, score, sessions, expected):
    start = {"sessionCount": sessions - 1, "airAvg": average, "manaAvg": average, "health": 9, "healthAvg": 30}
    sheet = applied(start, air={"score": score}, mana=score, airAvg=1)
    assert (sheet["airAvg"], sheet["manaAvg"], sheet["sessionCount"]) == (expected, expected, sessions)
    assert (sheet["health"], sheet["healthAvg"]) == (9, 30)


def test_amending_a_conversation_replaces_its_reading_in_the_average():
    first = applied({"sessionCount": 3, "healthAvg": 40}, health=80)
    amended = applied(first, sessionCount=4, health=60)
    assert (first["healthAvg"], amended["healthAvg"], amended["sessionCount"]) == (50, 45, 4)


@pytest.mark.parametrize(("score", "tiers"), [(24, 0), (25, 1), (49, 1), (50, 2), (74, 2), (75, 3), (99, 3), (100, 4)])
def test_tiers_begin_at_each_quarter(score, tiers):
    assert paid({"fire": {"score": 0}}, fire={"score": score}) == [25, 50, 100, 150][:tiers]


def test_a_tier_is_paid_once_at_the_sheets_own_price():
    sheet = {"air": {"score": 55}, "sliderXpRewards": {"air": [None, 1, 2, 30, 400]}}
    for score, total in ((10, 0), (60, 0), (80, 30), (20, 30), (81, 30), (100, 430)):
        sheet = applied(sheet, air={"score": score})
        assert sheet["xp"] == total


def test_missing_rewards_are_filled_in_all_over_the_sheet():
    enemies = {"bosses": [boss("B", 1, minions=[foe("M", 2)])], "current": [foe("C", 3), foe("D", 4, xpReward=90)]}
    start = {"skills": [{"name": "S"}], "mainQuest": {"title": "M"}, "sideQuests": [{"title": "Q"}], "enemies": enemies}
    sheet = applied(start)
    (chief,) = sheet["enemies"]["bosses"]
    things = [*sheet["skills"], *sheet["sideQuests"], sheet["mainQuest"], chief, *chief["minions"]]
    assert [each["xpReward"] for each in things + sheet["enemies"]["current"]] == [50, 75, 400, 350, 60, 120, 90]


def test_a_quest_pays_for_each_new_step_and_then_the_remainder():
    sheet = applied({}, sideQuests=[{"id": "q", "title": "Swim", "progress": 20, "xpReward": 150}])
    for progress, total in ((45, 38), (30, 38), (45, 38), (55, 53), (100, 150)):
        sheet = applied(
            sheet, _merge=True, sessionCount=sheet["sessionCount"] + 1, sideQuests=[{"id": "q", "progress": progress}]
        )
        assert sheet["xp"] == total
    (done,) = sheet["completedQuests"]
    assert (sheet["sideQuests"], done["xpEarned"], done["completedDate"]) == ([], 150, "April 2026")


def test_steps_that_an_older_log_paid_for_are_not_paid_again():
    start = {"sideQuests": [{"title": "Hire help", "xpReward": 100}], "_xpLog": [award(40, "Progress: hire help")]}
    assert paid(start, completedQuests=[{"title": "Hire help"}]) == [60]


def test_a_renamed_quest_remembers_what_it_has_paid():
    sheet = applied(applied({}, mainQuest={"title": "Move"}), _merge=True, mainQuest={"progress": 50})
    sheet = applied(sheet, _merge=True, mainQuest={"id": "move", "title": "Move house", "progress": 100})
    assert (sheet["xp"], sheet["completedMainQuests"][0]["title"], "mainQuest" in sheet) == (400, "Move house", False)


def test_an_award_in_the_formats_own_label_is_paid_in_place_of_the_reward():
    start = {"skills": [{"name": name, "mastery": 1} for name in ("Ask", "Ask Twice")], "air": {"score": 1}}
    skills = [{"name": name, "mastery": 2} for name in ("Ask", "Ask Twice")]
    own = [award(7, "Air is now tier 2"), award(140, "Level-up: ask twice")]
    assert paid(start, skills=skills, air={"score": 30}, _xpLog=own) == [140, 7, 50]


@pytest.mark.parametrize(("name", "total"), [("1-award-swallowed", 140), ("1b-deduction", 100)])
def test_a_reason_that_happens_to_hold_a_name_leaves_the_level_up_alone(sheet, name, total):
    assert [sheet.json("apply", input=case(given))["xp"] for given in ("0-setup", name)] == [0, total]


@pytest.mark.parametrize(
    ("target", "others"),
    [
        ("Ask", [75, 120, 50, 25]),
        ("skills.ask", [75, 120, 50, 25]),
        ("q", [120, 50, 50, 25]),
        ("later", [75, 50, 50, 25]),
        ("Won", [75, 120, 50, 25]),
        ("air", [75, 120, 50, 50]),
    ],
)
def test_an_award_for_a_thing_is_paid_in_place_of_its_reward(target, others):
    start = {"skills": [{"name": "Ask", "mastery": 1}], "sideQuests": [{"id": "q", "title": "Swim"}]}
    start |= {"enemies": {"current": [foe("LATER", 1)]}, "air": {"score": 1}}
    given = {"skills": [{"name": "Ask", "mastery": 2}], "sideQuests": [{"id": "q", "progress": 100}]}
    given |= {"enemies": {"current": [{"name": "LATER", "hp": 0}]}, "air": {"score": 30}}
    given |= {"achievements": [{"title": "Won", "type": "deed"}], "_xpLog": [{**award(7), "for": target}]}
    assert paid(start, _merge=True, **given) == [7, *others]


def test_an_award_for_nothing_or_for_two_things_is_refused():
    start = {"skills": [{"name": "Swim"}, {"name": "Asking Early"}], "sideQuests": [{"title": "Swim"}]}
    for target, cause in (("Ask Early", 'Did you mean "Asking Early"?'), ("Swim", "the quest or the skill")):
        assert cause in refusals(start, _xpLog=[{**award(7), "for": target}])["_xpLog.0.for"]


def test_an_old_award_that_only_mentions_a_quest_was_no_payment_for_it():
    start = {"sideQuests": [{"title": "Swim"}], "_xpLog": [award(40, "Told Bram about the swim")]}
    assert paid(start, completedQuests=[{"title": "Swim"}]) == [75]


def test_an_imported_mastery_keeps_its_scale_until_it_is_moved_to_ours():
    sheet = {"skills": [{"name": "Ask", "mastery": 42}]}
    for mastery, total in ((50, 50), (45, 50), (3, 50), (4, 100)):
        sheet = applied(sheet, _merge=True, skills=[{"name": "Ask", "mastery": mastery}])
        assert (sheet["skills"][0]["mastery"], sheet["xp"]) == (mastery, total)
    assert "at most 5" in refusals(sheet, _merge=True, skills=[{"name": "Ask", "mastery": 42}])["skills.0.mastery"]


def test_mastery_that_was_lost_and_regained_is_not_paid_again():
    sheet = {"skills": [{"name": "Ask", "mastery": 2}]}
    for mastery, total in ((1, 0), (2, 0), (4, 100)):
        sheet = applied(sheet, skills=[{"name": "Ask", "mastery": mastery}])
        assert sheet["xp"] == total


def test_a_beaten_boss_frees_its_living_minions():
    start = applied({}, enemies={"bosses": [boss("B", 1, minions=[foe("M", 2), foe("N", 3)])]})
    assert start["enemies"]["bosses"][0]["hp"] == 100
    beaten = {"bosses": [{"name": "B", "hp": 0, "minions": [{"name": "N", "hp": 0}]}]}
    sheet = applied(start, _merge=True, enemies=beaten)
    places = {key: [each["name"] for each in value] for key, value in sheet["enemies"].items()}
    assert (sheet["xp"], places) == (410, {"bosses": [], "current": ["M"], "graveyard": ["B", "N"]})
    assert sheet["enemies"]["graveyard"][0]["defeatedDate"] == "Apr 2026"


def test_what_is_over_is_not_paid_again_when_it_is_sent_again():
    start = {"sideQuests": [{"title": "Swim"}], "enemies": {"current": [foe("C", 1)]}}
    ending = {"sideQuests": [{"title": "Swim", "progress": 100}], "enemies": {"current": [foe("C", 1, hp=0)]}}
    sheet = applied(applied(start, **ending), subtitle="Again", **ending)
    sheet = applied(sheet, completedQuests=[{"title": "swim", "howResolved": "Coldly."}])
    assert (sheet["xp"], len(sheet["enemies"]["graveyard"])) == (195, 1)
    assert [each["howResolved"] for each in sheet["completedQuests"]] == ["Coldly."]


def test_the_same_quest_in_another_month_is_another_quest():
    start = {"completedQuests": [{"title": "Swim", "completedDate": "March 2026"}]}
    sheet = applied(start, completedQuests=[{"title": "Swim", "completedDate": "2026-04-02", "xpEarned": 45}])
    assert (sheet["xp"], [each["completedDate"] for each in sheet["completedQuests"]]) == (
        45,
        ["April 2026", "March 2026"],
    )


@pytest.mark.parametrize(
    ("place", "least", "most"),
    [
        (lambda xp: {"skills": [{"name": "S", "role": "DPS", **xp}]}, 40, 150),
        (lambda xp: {"sideQuests": [{"title": "Q", **xp}]}, 40, 200),
        (lambda xp: {"mainQuest": {"title": "Q", **xp}}, 300, 600),
        (lambda xp: {"enemies": {"bosses": [boss("B", 1, minions=[foe("M", 2, **xp)])]}}, 40, 120),
        (lambda xp: {"enemies": {"current": [foe("C", 1, **xp)]}}, 80, 200),
        (lambda xp: {"enemies": {"bosses": [boss("B", 1, **xp)]}}, 300, 500),
    ],
)
def test_an_unusual_reward_only_warns(place, least, most):
    warned = [len(outcome({}, **place({"xpReward": xp})).warnings) for xp in (least - 1, least, most, most + 1)]
    assert warned == [1, 0, 0, 1]


def test_an_unusual_revision_only_warns():
    start = {"sideQuests": [{"title": "Q", "xpReward": 100}]}
    prices = (69, 70, 90, 91, 119, 120, 150, 151)
    warned = [len(outcome(start, sideQuests=[{"title": "Q", "xpReward": xp}]).warnings) for xp in prices]
    assert warned == [1, 0, 0, 1, 1, 0, 0, 1]


def test_an_activity_that_pays_unusually_for_a_day_only_warns():
    activities = [[{"name": "A", "type": "checkbox", "xpPerUnit": xp}] for xp in (19, 20, 50, 51)]
    assert [len(outcome({}, activities=each).warnings) for each in activities] == [1, 0, 0, 1]
