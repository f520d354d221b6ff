"""memo.json loses nothing."""

import json
import os
import subprocess
import sys
import unicodedata

import jsonschema
import pytest

from emotional_recap.core.bundle import REFERENCE, ROOT
from tests.memo.driver import MOMENT, SAMPLES

ELSEWHERE = (SAMPLES / "elsewhere.json").read_text(encoding="utf-8")
# Stops dead, as if killed, just before the Nth step that puts something on disk.
_DYING = """
import itertools, os, sys
from emotional_recap.memo.cli import main
steps, last = itertools.count(1), int(sys.argv.pop())
def dying(real):
    return lambda *given: os._exit(9) if next(steps) == last else real(*given)
os.fsync = dying(os.fsync)
sys.addaudithook(lambda event, _: event == "os.rename" and next(steps) == last and os._exit(9))
main()
"""


def start(*arguments):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "scripts")}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, *map(str, arguments)], env=environment, **pipes)


def test_simultaneous_writers_lose_nothing(memo):
    writers = [start(ROOT / "scripts" / "memo.py", "record", "--as", name) for name in ("Ada", "Ben") * 4]
    for number, writer in enumerate(writers):
        writer.stdin.write(json.dumps(MOMENT | {"event": f"moment {number}"}).encode())
    for writer in writers:
        writer.stdin.close()
    assert [writer.wait() for writer in writers] == [0] * 8
    entries = memo.stored()["entries"]
    assert sorted(each["event"] for each in entries) == [f"moment {number}" for number in range(8)]
    assert [each["id"] for each in entries] == [f"entry-00{number}" for number in range(1, 9)]


@pytest.mark.parametrize("step", [1, 2, 3, 4])
def test_a_writer_killed_at_any_step_loses_nothing_and_holds_no_lock(memo, step):
    memo.record()
    before = memo.stored()
    writer = start("-c", _DYING, "record", "--as", "Ada", step)
    writer.communicate(json.dumps(MOMENT).encode())
    assert (writer.returncode, memo.stored()) == (9, before)
    assert json.loads(memo.files()["memo.json.bak"])["couple"] == before["couple"]
    assert memo.record()["entry"]["id"] == "entry-002"
    assert set(memo.files()) == {"memo.json", "memo.json.bak"}


def test_ids_are_never_reused(memo):
    for _ in range(3):
        memo.record()
    memo.run("delete 3 --as Ada")
    again = memo.record()
    assert (again["entry"]["id"], again["patterns"][0]["id"]) == ("entry-004", "pattern-002")


def test_a_file_from_elsewhere_opens_whole_and_keeps_its_unknown_keys(blank):
    original = json.loads(ELSEWHERE)
    blank.replace(original)
    assert blank.json("timeline --as Ravi")["counts"] == {"healed": 0, "healing": 0, "active": 1}
    added = blank.record("Zoë", triggers=["news at meals"])
    stored = blank.stored()
    assert (added["entry"]["id"], stored["entries"][:4]) == ("entry-008", original["entries"])
    assert (stored["couple"], stored["theme"]) == (original["couple"], original["theme"])
    (pattern,) = stored["patterns"]
    assert pattern["linked_entries"] == ["entry-001", "entry-004", "entry-007", "entry-008"]
    assert (pattern["description"], pattern["starred"]) == ("Meals are lost to the news", True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "nfd"])
def test_the_way_a_file_was_saved_makes_no_difference(blank, encoding):
    blank.replace(json.loads(ELSEWHERE))
    expected, text = blank.run("timeline --as zoë"), ELSEWHERE.replace("\n", "\r\n")
    blank.path.write_bytes(unicodedata.normalize("NFD", text).encode() if encoding == "nfd" else text.encode(encoding))
    assert blank.run("timeline --as zoë") == expected


def test_a_file_in_an_old_encoding_is_named_and_left_alone(memo, tmp_path):
    old = tmp_path / "old.json"
    old.write_bytes(content := ELSEWHERE.encode("cp1252"))
    for command in (["import", old], ["import", old, "--merge"]):
        assert f"{old} is not UTF-8 text" in memo.refusal(*command)
    assert "The input is not UTF-8" in memo.refusal("record --as Ada", given="event: café".encode("cp1252"))
    memo.path.write_bytes(content)
    for command in ("record --as Ravi", "timeline --as Ravi", "init A B"):
        assert f"{memo.path} is not UTF-8 text. Save it as UTF-8" in memo.refusal(command, given=MOMENT)
    assert old.read_bytes() == memo.path.read_bytes() == content


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        ('"entries": [', '"entries": [,', "line 4, column"),
        ('"entry-004",\n', '"entry-001",\n', "entries[2].id repeats that of entries[0]"),
        ('"status": "healing",', "", "entries[0].status is missing"),
        ('"2026-01-09T12:00:00Z"', '"Friday"', "entries[0].follow_ups[0].date"),
        ('"person_b": "Ravi"', '"person_b": "ZOË"', "couple must hold two different names"),
    ],
)
def test_a_damaged_file_is_never_overwritten_and_the_error_says_where_and_how_to_restore(memo, old, new, where):
    memo.path.write_text(ELSEWHERE.replace(old, new), encoding="utf-8")
    for command in ("record --as Ravi", "init A B", "rename Ravi R", "people"):
        said = memo.refusal(command, given=MOMENT)
        assert (where in said, "memo.json.bak over it" in said) == (True, True), said


def test_a_backup_is_not_lost_to_a_new_beginning(memo):
    memo.path.unlink()
    assert "its backup is there" in memo.refusal("init Cy Di")


def test_the_formats_empty_form_can_be_begun(blank):
    blank.replace({"couple": {"person_a": "", "person_b": ""}, "entries": [], "patterns": [], "mine": 1})
    assert blank.json("people")["people"] == []
    blank.run("init Ada Ben")
    assert (blank.stored()["couple"]["person_b"], blank.stored()["mine"]) == ("Ben", 1)


def test_renaming_reaches_every_key_and_no_story(memo):
    for _ in range(3):
        memo.record("Ben", event="Ben and Ada")
    memo.record("Ada")
    memo.run("rename", "ben", "Ben O'Neil")
    assert json.dumps(memo.stored()).count('"Ben"') == 0
    seen = memo.json("timeline --as person_b")
    assert [each["event"] for each in seen["entries"]["active"]] == ["Ben and Ada"] * 3
    assert [each["id"] for each in seen["patterns"]] == ["pattern-001"]
    assert "other person's name" in memo.refusal("rename person_b ADA")


def test_an_export_is_a_valid_notebook_and_replaces_nothing(memo, tmp_path):
    memo.record()
    memo.run("export", tmp_path / "copy.json", "--as", "Ada")
    copy = json.loads((tmp_path / "copy.json").read_bytes())
    jsonschema.validate(copy, json.loads((REFERENCE / "memo.schema.json").read_bytes()))
    assert copy["entries"] == memo.stored()["entries"]
    assert "already there" in memo.refusal("export", memo.path, "--as", "Ada")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes.")
def test_only_the_owner_can_read_the_files(memo):
    memo.run("timeline --html --as Ada")
    assert {each.stat().st_mode & 0o077 for each in (memo.path.parent, *memo.path.parent.rglob("*"))} == {0}
