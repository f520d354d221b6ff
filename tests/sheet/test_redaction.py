import pytest

from emotional_recap.sheet import journal
from tests.sheet.conftest import written

SECRET = {"title": "The pawnshop", "events": ["Pawned the wedding ring to cover rent."]}


@pytest.fixture(autouse=True)
def _journal(sheet):
    first = {"name": "W", "activities": [{"name": "Tidy", "type": "checkbox"}]}
    sheet("apply", input={**first, "insights": written({"title": "Began"}, chapter="Winter")})
    draft = {"title": "The pawnbroker", "events": ["Pawned the weding ring."]}
    for entry, reason in ((draft, "Pawned the weding ring"), (SECRET, "The pawnshop")):
        told = {"insights": written(entry, chapter="Pawning things"), "_xpLog": [{"amount": 40, "reason": reason}]}
        sheet("apply", input={"_merge": True, "sessionCount": 2, **told})
    sheet("log", "tidy")
    sheet("apply", input={"_merge": True, "insights": written({"title": "Went on"}, chapter="Spring")})
    sheet("render")


def titles(sheet):
    return [entry["title"] for _, entry in journal.newest_first(sheet.stored)]


def holding_it(sheet):
    return [path.name for path, content in sheet.files().items() if b"pawn" in content.lower()]


@pytest.mark.parametrize("which", ["2", "the pawnshop"])
def test_a_redacted_entry_is_in_no_file_and_its_xp_stays(sheet, which):
    assert len(holding_it(sheet)) > 3
    assert "pawn" not in sheet("redact", which).stdout.lower()
    assert (holding_it(sheet), titles(sheet), sheet.stored["xp"]) == ([], ["Went on", "Began"], 50)
    assert "no entry" in sheet.refusal("redact", which)


def test_undo_still_works_and_never_brings_it_back(sheet):
    sheet("redact", "2")
    for total in (50, 40, 40, 0):
        assert (sheet.json("undo")["xp"], titles(sheet), holding_it(sheet)) == (total, ["Began"], [])


def test_a_preview_shows_the_entry_and_where_else_its_words_are(sheet):
    sheet("apply", input={"_merge": True, "sessionRead": "Ashamed that she pawned the wedding ring."})
    files, preview = sheet.files(), sheet.json("redact", "2", "--dry-run")
    assert (preview["entry"]["events"], preview["stillIn"], sheet.files()) == (SECRET["events"], ["sessionRead"], files)


def test_an_entry_of_the_same_day_and_title_is_kept(sheet):
    sheet("apply", input={"_merge": True, "insights": written({**SECRET, "events": ["Walked past."]})})
    assert "More than one" in sheet.refusal("redact", "The pawnshop")
    sheet("redact", "2")
    assert titles(sheet) == ["The pawnshop", "Went on", "Began"]


def test_a_lock_guards_its_entry_and_the_others_follow_theirs(sheet):
    sheet("apply", input={"_merge": True, "_locked": ["insights.Winter.entries.0"]})
    assert "is locked" in sheet.refusal("redact", "1")
    sheet("redact", "2")
    assert sheet.stored["_locked"] == ["insights.1.entries.0"]
