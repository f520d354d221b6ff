"""The format's limits, written out here a second time so that the schema is not its own witness."""

import copy

import pytest

from emotional_recap.sheet.routes import at
from tests.sheet.conftest import applied, boss, foe, outcome, refusals

BELIEVER = {**foe("BELIEF", 3), "type": "limitingBelief", "belief": '"I must."'}
EVERYTHING = {
    "air": {"score": 1},
    "mainQuest": {"title": "Main", "nextSteps": [{"text": "Go"}]},
    "sideQuests": [{"title": "Side"}],
    "completedQuests": [{"title": "Done"}],
    "skills": [{"name": "Skill", "role": "DPS"}],
    "enemies": {
        "bosses": [boss("BOSS", 1, vulnerabilities=[{"title": "Gap"}], minions=[foe("MINION", 2)])],
        "current": [BELIEVER],
    },
    "allies": [{"name": "Ally", "type": "loot"}],
    "values": [{"name": "Value"}],
    "needs": [{"name": "Need"}],
    "activities": [{"name": "Walk", "type": "checkbox"}],
    "classes": [{"name": "Class"}],
    "achievements": [{"title": "Won", "type": "deed"}],
    "keyQuestions": [{"question": each} for each in ("Why?", "Who?", "How?")],
    "statusSliders": dict.fromkeys(("focus", "energy", "agency", "aliveness"), 5),
    "coreSkills": {key: {"score": 5} for key in ("sleep", "movement", "nutrition", "connection")},
    "insights": [{"entries": [{"title": "Day", "events": ["a"], "insights": ["b"], "tensions": ["c"]}]}],
}
WORDS = {
    300: "progression",
    80: "sessionRead",
    40: "enemies.bosses.0.desc enemies.bosses.0.whyBoss mainQuest.description mainQuest.whyItMatters",
    30: "sideQuests.0.description sideQuests.0.whyItMatters enemies.current.0.desc enemies.bosses.0.minions.0.desc "
    "enemies.bosses.0.vulnerabilities.0.desc keyQuestions.0.question insights.0.entries.0.insights.0 "
    "insights.0.entries.0.tensions.0",
    25: "activities.0.description skills.0.description achievements.0.description classes.0.description",
    20: "allies.0.desc allies.0.why allies.0.corruption values.0.description needs.0.description mainQuest.doneWhen "
    "mainQuest.nextSteps.0.doneWhen sideQuests.0.doneWhen sideQuests.0.nextStep completedQuests.0.howResolved "
    "enemies.bosses.0.shortTermBenefit enemies.current.0.origin insights.0.entries.0.events.0",
    15: "enemies.current.0.counter enemies.current.0.belief",
    8: "mainQuest.title sideQuests.0.title achievements.0.title insights.0.entries.0.title",
}
SCORES = "health mana air.score statusSliders.focus coreSkills.sleep.score mainQuest.progress sideQuests.0.progress "
SCORES += "enemies.current.0.hp values.0.alignment needs.0.alignment"


def setting(path, value):
    update = copy.deepcopy(EVERYTHING)
    *route, last = (int(step) if step.isdigit() else step for step in path.split("."))
    at(update, route)[last] = value
    return update


def only_fault(path, value):
    ((where, message),) = refusals({}, **setting(path, value)).items()
    assert where == path
    return message


@pytest.mark.parametrize(("path", "most"), [(path, most) for most, paths in WORDS.items() for path in paths.split()])
def test_word_limits(path, most):
    applied({}, **setting(path, "word " * most))
    assert f"has {most + 1} words, and the limit is {most}" in only_fault(path, "word " * (most + 1))


@pytest.mark.parametrize(
    ("path", "least", "most"), [*((each, 0, 100) for each in SCORES.split()), ("skills.0.mastery", 1, 5)]
)
def test_number_limits(path, least, most):
    for value in (least, most):
        applied({}, **setting(path, value))
    assert f"at least {least}" in only_fault(path, least - 1)
    assert f"at most {most}" in only_fault(path, most + 1)


def test_a_label_has_eighty_characters():
    applied({}, **setting("air.sliderLabel", "e\u0301" * 80))
    assert "has 81 characters" in only_fault("air.sliderLabel", "x" * 81)


def test_a_short_progression_only_warns():
    assert [len(outcome({}, progression="word " * count).warnings) for count in (199, 200)] == [1, 0]


@pytest.mark.parametrize(
    ("path", "most", "entry"),
    [
        ("skills", 15, lambda n: {"name": f"S{n}", "role": "Tank"}),
        ("achievements", 20, lambda n: {"title": f"A{n}", "type": "deed"}),
        ("enemies.current", 15, lambda n: foe(f"E{n}", n + 10)),
        ("allies", 15, lambda n: {"name": f"A{n}", "type": "spell"}),
        ("values", 10, lambda n: {"name": f"V{n}"}),
        ("needs", 10, lambda n: {"name": f"N{n}"}),
        ("keyQuestions", 3, lambda n: {"question": f"Q{n}?"}),
        ("enemies.bosses.0.vulnerabilities", 3, lambda n: {"title": f"V{n}"}),
        *((f"insights.0.entries.0.{key}", 3, str) for key in ("events", "insights", "tensions")),
    ],
)
def test_size_limits(path, most, entry):
    applied({}, **setting(path, list(map(entry, range(most)))))
    assert f" {most + 1}" in only_fault(path, list(map(entry, range(most + 1))))


def test_an_overflow_asks_what_to_archive_and_the_archive_keeps_it():
    full = {"values": [{"name": f"No. {n}"} for n in range(10)]}
    assert "Ask which to archive" in refusals(full, _merge=True, values=[{"name": "New"}])["values"]
    sheet = applied(full, _merge=True, values=[{"name": "New"}], _archive=["values.no. 3"])
    assert (len(sheet["values"]), sheet["values"][-1]) == (10, {"name": "New"})
    assert sheet["_archived"] == [{"from": "values", "date": "2026-04-15", "item": {"name": "No. 3"}}]


def test_a_list_that_was_already_too_long_may_change_but_not_grow():
    long = {"needs": [{"name": f"N{n}"} for n in range(12)]}
    assert applied(long, _merge=True, needs=[{"name": "N1", "alignment": 5}])["needs"][1]["alignment"] == 5
    assert list(refusals(long, _merge=True, needs=[{"name": "More"}])) == ["needs"]


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("keyQuestions", [{"question": "Only one?"}], "exactly 3"),
        ("statusSliders.agency", None, "is required"),
        ("coreSkills.sleep", None, "is required"),
        ("coreSkills.sleep.trend", "up", "one of up-strong"),
        ("skills.0.role", None, "is required"),
        ("skills.0.role", "Bard", "one of DPS, Tank, Support, Lead"),
        ("enemies.bosses.0.class", None, "is required"),
        ("enemies.bosses.0.priority", None, "is required"),
        ("enemies.bosses.0.type", "compulsion", "not for a boss"),
        ("enemies.bosses.0.minions.0.belief", "x", "only for a limitingBelief"),
        ("enemies.current.0.belief", None, "is required"),
        ("enemies.current.0.name", "Quiet", "capitals"),
        ("enemies.current.0.priority", 2, "unique"),
        ("enemies.current.0.counterSkill", "skill", "exact name"),
        ("values.0.threat", "green", "one of red, amber, none"),
        ("classes.0.icon", "🔥🔥", "single emoji"),
        ("classes.0.icon", "x", "single emoji"),
        ("classes.0.dateUnlocked", "31/02/2026", "must be a date"),
        ("skills", {"name": "x"}, "must be a list"),
        ("subtitle", 1984, "put it in quotes"),
        ("lastSession", "04/12/2026", "day first or month first"),
        ("subtitle", "x" * 5001, "over 5,000 characters"),
        ("classes", [{"name": "C"}] * 501, "more than 1,000 values"),
        ("_partail", True, "not an instruction"),
        *((key, [1], "never") for key in ("_featuredAch", "_featuredCls", "balanceSmoothed", "harmonyHistory")),
        *((key, [1], "never") for key in ("dailyDistribution", "practiceHistory", "pinnedAchievements")),
        *(("subtitle", each, "HTML") for each in ("<b>x</b>", "a <img src=x> b", "<br/>", "<!-- x")),
        *(("subtitle", each, "Markdown") for each in ("**x**", "an _x_", "`x`", "[a](b)", "# x", "a\n- b")),
        ("subtitle", "this — that", "em dash"),
        ("subtitle", "\x1b[2J", "control character"),
    ],
)
def test_other_rules(path, value, cause):
    assert cause in only_fault(path, value)


@pytest.mark.parametrize(
    "words", ["3 < 5 > 2", "love <3", "2 * 3 * 4", "f*** this s***", "snake_case_name", "#1 fan", "9–5"]
)
def test_ordinary_punctuation_is_plain_text(words):
    assert applied({}, subtitle=words)["subtitle"] == words


@pytest.mark.parametrize("words", ["她终于开口了——虽然很难", "少し休む——それでいい", "Отдых — не награда"])
def test_a_dash_is_ordinary_punctuation_in_other_scripts(words):
    assert applied({}, subtitle=words)["subtitle"] == words


@pytest.mark.parametrize("icon", ["🏗️", "🧑🏽‍🍳", "🇮🇪", "7️⃣", "❤️‍🔥"])
def test_an_emoji_may_be_several_code_points(icon):
    assert applied({}, **setting("classes.0.icon", icon))["classes"][0]["icon"] == icon


def test_values_are_stored_as_the_format_writes_them():
    skills = [{"name": "S", "role": "dps", "mastery": "2"}]
    sheet = applied(
        {"needs": [{"name": "N"}]}, _merge="True", lastSession="2026/04/02", sessionCount="1", skills=skills, needs=[]
    )
    assert sheet["skills"] == [{"name": "S", "role": "DPS", "mastery": 2, "xpReward": 50}]
    assert (sheet["lastSession"], sheet["sessionCount"], sheet["needs"]) == ("2026-04-02", 1, [{"name": "N"}])


def test_a_counter_skill_cannot_be_taken_away_from_under_its_enemy():
    start = applied({}, **setting("enemies.current.0.counterSkill", "Skill"))
    assert list(refusals(start, skills=[])) == ["enemies.current.0.counterSkill"]


def test_every_problem_is_reported_at_once():
    start = {"subtitle": "Kept", "_locked": ["subtitle"]}
    update = {
        "subtitle": "New",
        "health": 101,
        "allies": 5,
        "_xpLog": [{"amount": "lots"}],
        "insights": [{"entries": [{}]}],
    }
    assert set(refusals(start, **update, values=[{"name": f"V{n}"} for n in range(11)])) == {
        *("subtitle", "health", "allies", "values", "_xpLog.0.amount", "_xpLog.0.reason", "insights.0.entries.0.title")
    }
