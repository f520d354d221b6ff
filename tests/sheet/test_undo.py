import json
import random
import shutil

from emotional_recap.core.errors import RecapError
from emotional_recap.sheet import store
from tests.sheet.conftest import DATA

WALK = {"_partial": True, "_xpLog": [{"amount": 30, "reason": "Walked"}]}
HABIT = {"name": "Wren", "activities": [{"name": "Tidy", "type": "checkbox"}]}


def test_undo_goes_back_step_by_step_to_no_sheet(sheet):
    sheet("apply", input={"name": "Wren"})
    first = sheet.stored
    for _ in range(2):
        assert sheet.json("apply", input=WALK)["xp"] == 30
        sheet("undo")
        assert sheet.stored == first
    sheet("undo")
    assert not sheet.path.exists()
    assert "nothing to undo" in sheet.refusal("undo")


def test_undo_keeps_twenty_steps(sheet):
    for health in range(22):
        sheet("apply", input={"name": "W", "health": health})
    for _ in range(20):
        sheet("undo")
    assert ("nothing to undo" in sheet.refusal("undo"), sheet.stored["health"]) == (True, 1)


def test_undo_does_not_quietly_lose_an_edit_by_hand(sheet):
    for each in ({"name": "Wren"}, WALK):
        sheet("apply", input=each)
    sheet.start_with({**sheet.stored, "subtitle": "Mine"})
    assert "--force" in sheet.refusal("undo")
    assert sheet.json("undo", "--force")["xp"] == 0


def test_a_save_that_fails_leaves_the_sheet_and_the_way_back(sheet, monkeypatch):
    for each in ({"name": "Wren"}, WALK):
        sheet("apply", input=each)

    def full_disk(*_):
        raise RecapError("No space left")

    with monkeypatch.context() as patch:
        patch.setattr(store.JsonFile, "write", full_disk)
        sheet.refusal("apply", input={**WALK, "health": 1})
    assert (sheet.stored["xp"], sheet.json("undo")["xp"]) == (30, 0)


def test_a_preview_says_what_would_go_and_changes_nothing(sheet):
    sheet("apply", input={"name": "Wren"})
    sheet("apply", input={**WALK, "subtitle": "Walker", "insights": [{"entries": [{"title": "Out early"}]}]})
    files = sheet.files()
    told = sheet("undo", "--dry-run").stdout
    for words in ("would undo the update for conversation 2", "0 of 500", "30 XP for: Walked", "Out early", "subtitle"):
        assert words in told
    assert (sheet.json("undo", "--dry-run")["saved"], sheet.files()) == (False, files)
    sheet.start_with({**sheet.stored, "subtitle": "Mine"})
    assert sheet.json("undo", "--dry-run")["needsForce"]


def test_ticks_use_up_no_steps(sheet):
    for given in (HABIT, WALK):
        sheet("apply", input=given)
    for day in range(1, 26):
        sheet("log", "tidy", "--date", f"2026-03-{day:02}")
    assert [sheet.json("undo")["xp"] for _ in range(26)] == [*range(270, 20, -10), 0]


def test_an_update_is_undone_from_under_the_ticks_made_since(sheet):
    for given in (HABIT, {**WALK, "_xpLog": [{"amount": 495, "reason": "Leapt"}]}):
        sheet("apply", input=given)
    for day in ("2026-04-14", "2026-04-15"):
        sheet("log", "tidy", "--date", day)
    result = sheet.json("undo", "--update")
    assert [result[key] for key in ("level", "xp", "xpToNext", "ticksKept")] == [1, 20, 500, 2]
    assert [row["totalAfter"] for row in sheet.stored["_xpLog"]] == [20, 10]
    assert (sheet.json("undo")["xp"], len(sheet.json("show", "activities.tidy.history")["value"])) == (10, 1)


def test_undo_retraces_any_run_of_updates_and_ticks(sheet):
    chance, states = random.Random(4), []
    sheet("apply", input=HABIT)
    for step in range(40):
        before = store.Store(sheet.path).read()
        if chance.random() < 0.3:
            sheet("apply", input={**WALK, "_xpLog": [{"amount": chance.randint(-50, 400), "reason": f"No. {step}"}]})
        else:
            sheet("log", "tidy", chance.randint(0, 2), "--total", "--date", f"2026-04-0{chance.randint(1, 3)}")
        if store.Store(sheet.path).read() != before:
            states.append(before)
    for state in reversed(states):
        sheet("undo")
        assert store.Store(sheet.path).read() == state


def test_a_folder_from_the_first_release_opens_whole_and_can_be_amended_redacted_and_undone(sheet):
    shutil.copytree(DATA / "first-release", sheet.path.parent)
    assert sheet.json("export") == json.loads((DATA / "first-release" / "data.json").read_text(encoding="utf-8"))
    mended = {"_merge": True, "sessionCount": 2, "_xpLog": [{"amount": 60, "reason": "Told her sister"}]}
    assert sheet.json("apply", input=mended)["xp"] == 60 + 120 + 10
    sheet("redact", "1")
    assert not any(b"poter" in content for content in sheet.files().values())
    assert [sheet.json("undo")["xp"] for _ in range(3)] == [230, 220, 0]
