"""Nothing is lost: the journal, locked fields, unknown keys, and files from elsewhere."""

import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emotional_recap.sheet import journal, reading, update
from tests.sheet.conftest import TODAY, applied, boss, foe, old_sheet, outcome, refusals, written


def opened():
    reading.modernise(sheet := old_sheet())
    return sheet


def test_an_old_file_opens_whole_in_todays_spelling(sheet):
    sheet.start_with(old_sheet())
    exported = sheet.json("export")
    text = json.dumps(old_sheet())
    for old, new in {
        **{"claudeRead": "sessionRead", "bestiary": "enemies", "wheelOfLife": "coreSkills", "subEnemies": "minions"},
        **{"currentEnemies": "current", '"rest"': '"sleep"', '"resource"': '"loot"', '"source"': '"sources"'},
        '"liberation"': '"liberatingBelief"',
    }.items():
        text = text.replace(old, new)
    assert exported == json.loads(text)


def test_applying_an_old_file_to_no_sheet_takes_it_as_it_is(sheet):
    assert sheet.json("apply", input=old_sheet())["status"] == "imported"
    assert sheet.stored == {**opened(), "_bookkeeping": sheet.stored["_bookkeeping"]}


def test_an_export_can_be_edited_and_applied_with_its_old_faults_in_it():
    edited = opened()
    edited["skills"].reverse()
    edited["skills"][0]["mastery"] = 2
    result = update.apply(opened(), edited, TODAY)
    assert [(each["amount"], each["reason"]) for each in result.awards] == [(50, "Skill level-up: Asking")]
    assert (result.after["insights"], len(result.after["_xpLog"])) == (edited["insights"], 2)


def test_an_old_key_beside_its_new_spelling_is_kept(sheet):
    sheet.start_with(both := {"name": "W", "claudeRead": "old", "sessionRead": "new"})
    assert sheet.json("export") == both


def test_the_later_digest_is_refused_as_an_update_and_as_a_file(sheet):
    digest = {"_format": "character-sheet/ai-context", "name": "W"}
    assert "read-only digest" in sheet.refusal("apply", input=digest)
    sheet.start_with(digest)
    assert "read-only digest" in sheet.refusal("show")


def test_a_full_update_removes_what_it_leaves_out_and_says_so():
    start = {"name": "W", "subtitle": "s", "health": 5, "needs": [{"name": "Rest"}], "mine": 1}
    result = update.apply(start, {"name": "W"}, TODAY)
    assert [(each.kind, each.path) for each in result.changes if each.kind != "added"] == [
        ("removed", "subtitle"),
        ("archived", "needs.Rest"),
    ]
    assert (result.after["health"], result.after["mine"]) == (5, 1)
    with pytest.raises(update.RefusedError, match="add _partial"):
        update.apply(start, {"health": 6}, TODAY)


def test_remove_deletes_outright_but_never_from_the_journal():
    assert "Enough" not in json.dumps(applied(opened(), _remove=["allies.Enough Is Enough"]))
    assert list(refusals(opened(), _remove=["insights.0.entries.0"], _archive=["allies.Nobody"])) == [
        "_archive.0",
        "_remove.0",
    ]


def test_a_backdated_entry_takes_its_number_by_date_across_chapters():
    sheet = applied(
        opened(),
        insights=written({"title": "Now", "num": 99}, {"title": "Then", "date": "2026-02-01"}, chapter="Spring"),
    )
    assert [(chapter, each["num"], each["date"]) for chapter, each in journal.newest_first(sheet)] == [
        ("Spring", 4, "15/04/2026"),
        ("Spring", 2, "01/02/2026"),
        ("Winter", 3, "2026-03-01"),
        ("Winter", 1, "05/01/2026"),
    ]


def test_entries_of_one_day_are_numbered_as_they_came():
    sheet = applied(applied({}, insights=written({"title": "B"}, {"title": "A"})), insights=written({"title": "C"}))
    assert [(each["title"], each["num"]) for _, each in journal.newest_first(sheet)] == [("C", 3), ("B", 2), ("A", 1)]


@pytest.mark.parametrize("edit", [{"events": ["Nicer"]}, {"title": "Nicer"}, {"date": "02/03/2026"}])
def test_an_entry_cannot_be_reworded(edit):
    entry = {**opened()["insights"][0]["entries"][0], **edit}
    assert "append-only" in refusals(opened(), insights=written(entry))["insights.0.entries.0"]


def test_another_entry_with_the_same_day_and_title_lands_beside_a_locked_one():
    first = applied({}, insights=written({"title": "Check-in", "events": ["Slept."]}), _locked=["insights.0.entries.0"])
    sheet = applied(first, insights=written({"title": "Check-in", "events": ["Swam."]}))
    assert [each["events"] for _, each in journal.newest_first(sheet)] == [["Swam."], ["Slept."]]
    assert sheet["_locked"] == ["insights.0.entries.1"]


def test_an_entry_cannot_be_archived_and_given_at_once():
    assert list(refusals(opened(), _archive=["sideQuests.q1"], sideQuests=[{"id": "q1", "title": "New"}])) == [
        "sideQuests.Hire help"
    ]


def test_a_lock_follows_its_entry_through_a_reordering():
    sheet = applied(opened(), allies=opened()["allies"][::-1])
    assert sheet["_locked"][0] == "allies.2.name"
    assert "would remove or rename it (allies.Nan.name)" in refusals(sheet, allies=sheet["allies"][:2])["allies.2.name"]


def test_a_lock_follows_an_enemy_to_the_graveyard_and_a_quest_to_its_end():
    start = {**opened(), "_locked": ["enemies.current.0.name", "mainQuest.title"]}
    sheet = applied(
        start, _merge=True, enemies={"current": [{"name": "SORRY FIRST", "hp": 0}]}, mainQuest={"progress": 100}
    )
    assert sheet["_locked"] == ["enemies.graveyard.0.name", "completedMainQuests.0.title"]


def test_locks_are_added_by_name_and_lifted_only_on_request():
    sheet = applied(opened(), _locked=["allies.St. Anne's Park.type", "skills.0"])
    assert sheet["_locked"][3:] == ["allies.2.type", "skills.0"]
    assert list(refusals(sheet, sessionRead="New", _locked=[])) == ["sessionRead"]
    assert applied(sheet, sessionRead="New", _unlock=["sessionRead"])["sessionRead"] == "New"


def test_a_locked_entry_is_not_given_a_default_reward():
    assert applied({"skills": [{"name": "S"}], "_locked": ["skills.0"]})["skills"] == [{"name": "S"}]


def test_an_enemy_that_changes_lists_keeps_what_was_known_of_it():
    start = {"enemies": {"bosses": [boss("B", 1)], "current": [foe("C", 2, hp=30, seen=4)]}}
    moved = {"bosses": [{"name": "B", "minions": [{"name": "C"}]}]}
    result = outcome(start, _merge=True, enemies=moved, _remove=["enemies.current.C"])
    assert result.after["enemies"]["bosses"][0]["minions"] == [foe("C", 2, hp=30, seen=4, xpReward=60)]
    assert ("moved", "enemies.current.C") in [(each.kind, each.path) for each in result.changes]


def some_of(*entries):
    return st.lists(st.sampled_from(entries), unique_by=lambda each: str(each)[:22], max_size=len(entries))


MINIONS = some_of(
    *({"name": "ONE MORE POT", "type": "temptation", "priority": 1, "hp": hp} for hp in (0, 20)), foe("NEW", 7)
)
BOSSES = st.lists(
    st.fixed_dictionaries(
        {"name": st.just("The Good Host"), "minions": MINIONS},
        optional={"hp": st.sampled_from([0, 5]), "vulnerabilities": st.just([])},
    ),
    max_size=1,
)
ENTRY = st.fixed_dictionaries(
    {"title": st.sampled_from(["Shut at six", "New", "Newer", "Newest"])},
    optional={
        "date": st.sampled_from(["01/01/2020", "01/03/2026"]),
        "num": st.integers(1, 3),
        "events": st.just(["x"]),
    },
)
UPDATES = st.fixed_dictionaries(
    {"name": st.just("Íde"), "sessionRead": st.just(opened()["sessionRead"])},
    optional={
        "_partial": st.booleans(),
        "_merge": st.booleans(),
        "air": st.sampled_from([None, {"score": 80}]),
        "coreSkills": st.sampled_from([None, {"sleep": {"score": 1}}]),
        "mainQuest": st.sampled_from(
            [None, {"title": "Another"}, {"title": opened()["mainQuest"]["title"], "progress": 100}]
        ),
        "sideQuests": some_of({"id": "q1", "title": "Renamed"}, {"title": "Hire help", "progress": 100}),
        "completedQuests": some_of({"title": "Hire help"}, {"title": "Mend the sign"}),
        "skills": st.none() | some_of({"name": "Closing on Time"}, {"name": "Other", "role": "Lead"}),
        "allies": st.permutations([{"name": "Nan", "type": "loot"}, {"name": "Sea", "type": "sources"}]) | st.just([]),
        "enemies": st.fixed_dictionaries(
            {},
            optional={
                "bosses": BOSSES,
                "current": some_of(foe("OTHER", 9)),
                "graveyard": some_of({"name": "The Good Host"}),
            },
        ),
        "keyQuestions": st.sampled_from([None, [{"question": each} for each in "ABC"]]),
        "insights": st.none() | st.builds(written, ENTRY, chapter=st.sampled_from([None, "Winter", "Spring"])),
        "importLog": st.sampled_from([None, {}, {"more": 1}, 5]),
        "_archive": some_of("allies.1", "sideQuests.0"),
        "_locked": st.just([]),
    },
)
UNKNOWN = ["glow", "play", "mood", "colour", "photo", "streak", "portrait", "seen", "epitaph", "sortBy", "phone"]
UNKNOWN += ["starred", "cover", "weather", "_featuredAch", "harmonyHistory", "count", "last"]


def values_of(key, value):
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    own = [json.dumps(value[key])] if isinstance(value, dict) and key in value else []
    return {*own, *(found for child in children for found in values_of(key, child))}


def test_no_accepted_update_loses_a_journal_entry_a_locked_field_or_an_unknown_key():
    accepted = []

    @settings(max_examples=int(os.environ.get("SHEET_FUZZ_RUNS", 150)))
    @given(st.lists(UPDATES, min_size=1, max_size=3))
    def check(updates):
        sheet = opened()
        for each in updates:
            frozen = json.dumps(sheet)
            try:
                after = update.apply(sheet, each, TODAY).after
            except update.RefusedError:
                continue
            finally:
                assert json.dumps(sheet) == frozen
            accepted.append(each)
            was, now = ([{**entry, "num": 0} for _, entry in journal.newest_first(side)] for side in (sheet, after))
            assert [entry for entry in now if entry in was] == was
            locked = []
            for lock in after["_locked"]:
                locked.append(after)
                for step in lock.split("."):
                    locked[-1] = locked[-1][int(step) if step.isdigit() else step]
            assert locked == ["Nan", "temptation", opened()["sessionRead"]]
            assert [key for key in UNKNOWN if not values_of(key, sheet) <= values_of(key, after)] == []
            sheet = after

    check()
    assert len(accepted) > 30
