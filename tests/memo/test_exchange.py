"""A couple with two computers."""

import itertools
import json
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from emotional_recap.memo.entry import VISIBILITIES
from tests.memo.driver import SAMPLES, Memo

PARTNER = {"Ada": "Ben", "Ben": "Ada"}


class Couple:
    def __init__(self, folder):
        self.folder, self._numbers = folder, itertools.count()
        self.at = {name: Memo(folder / name / "memo.json") for name in PARTNER}
        for name, memo in self.at.items():
            memo.run("init", name, PARTNER[name])

    def export(self, name):
        path = self.folder / f"{name}-{next(self._numbers)}.json"
        self.at[name].run("export", path, "--shared", "--as", name)
        return path

    def send(self, name):
        return json.loads(self.at[PARTNER[name]].run("import", self.export(name), "--merge", "--json"))


@pytest.fixture
def couple(tmp_path):
    return Couple(tmp_path)


def stories(memo, name):
    return {entry["id"]: entry["event"] for entry in memo.json(f"timeline --as {name}")["entries"]["active"]}


def test_ids_never_collide_and_edits_unsharing_and_deletions_all_arrive(couple):
    ada, ben = couple.at.values()
    ben.record("Ben", event="his")
    for event in ("one", "two", "three"):
        ada.record(event=event, visibility="shared")
    assert couple.send("Ada")["added"] == 3
    assert stories(ben, "Ben") == {"entry-001": "his", "entry-002": "one", "entry-003": "two", "entry-004": "three"}
    ada.run("edit 1 --as Ada", given={"event": "first", "date": "2026-02-01"})
    ada.run("share 2 private --as Ada")
    assert "Waiting: Ben's computer" in ada.run("delete 3 --as Ada")
    assert couple.send("Ada") == {"from": "Ada", "merged": True, "added": 0, "changed": 1, "withdrawn": 2}
    assert stories(ben, "Ben") == {"entry-001": "his", "entry-002": "first"}
    assert [name for name, content in ben.files().items() if b"three" in content] == []
    assert not ada.json("timeline --as Ada")["unsent"]
    assert "only there" in ben.refusal("edit 2 --as Ada", given={"event": "x"})


def test_repeating_either_step_changes_nothing_and_an_old_file_brings_nothing_back(couple):
    ada, ben = couple.at.values()
    ada.record(visibility="shared")
    old = couple.export("Ada")
    content, notebook, ada.now = old.read_bytes(), ada.stored(), "2026-03-09T12:00:00Z"
    ada.run("export", old, "--shared", "--as", "Ada")
    assert (old.read_bytes(), ada.stored()) == (content, notebook)
    ada.run("share 1 private --as Ada")
    couple.send("Ada")
    before = ben.files()
    assert not couple.send("Ada")["merged"]
    assert "already merged" in ben.run("import", old, "--merge")
    assert (ben.files(), stories(ben, "Ben")) == (before, {})


def test_a_reminder_works_on_the_other_computer_and_its_cues_cannot_be_read_there(couple):
    ada, ben = couple.at.values()
    ada.record(event="The pool", triggers=["my body"], cues=["teasing about food"], visibility="reminders")
    assert couple.send("Ada")["added"] == 0
    (found,) = ben.json("match --as Ben", {"event": "I was teasing her about food"})["matches"]
    assert (found["remind"], found["entry"]["event"]) == (True, None)
    assert ben.record("Ben", emotions=["sad"], event="Later")["entry"]["id"] == "entry-001"
    assert [word for word in ("teas", "food", "pool") if word in ben.path.read_text(encoding="utf-8")] == []


def test_replies_and_requests_to_delete_travel_and_so_do_their_answers(couple):
    ada, ben = couple.at.values()
    ada.record(visibility="shared")
    couple.send("Ada")
    ben.run("reply 1 --as Ben", given={"note": "I'm sorry"})
    ben.run("delete 1 --as Ben")
    couple.send("Ben")
    assert ["I'm sorry" in (said := ada.run("news --as Ada")), "Request: Ben asks" in said] == [True, True]
    ada.run("keep 1 --as Ada")
    ben.record("Ben", visibility="shared")
    couple.send("Ben")
    assert ada.json("timeline --as Ada")["deletion_requests"] == []
    couple.send("Ada")
    entry = ben.json("show 1 --as Ben")["entry"]
    assert (entry["deletion_requested"], len(entry["replies"])) == (False, 1)
    ben.run("reply 1 --withdraw --as Ben")
    couple.send("Ben")
    assert ada.json("show 1 --as Ada")["entry"]["replies"] == []


@pytest.mark.parametrize("by_export", [True, False])
def test_a_notebook_that_was_kept_on_one_computer_moves_to_two_with_no_entry_doubled(tmp_path, by_export):
    home, his = Memo(tmp_path / "home" / "memo.json"), Memo(tmp_path / "his" / "memo.json")
    for memo in [home] if by_export else [home, his]:
        memo.replace(json.loads((SAMPLES / "memo.json").read_bytes()))
    if by_export:
        home.run("export", tmp_path / "bens.json", "--as", "Ben")
        his.run("import", tmp_path / "bens.json")
    home.run("export", tmp_path / "adas.json", "--shared", "--as", "Ada")
    his.run("import", tmp_path / "adas.json", "--merge")
    assert his.json("timeline --as Ben")["counts"] == home.json("timeline --as Ben")["counts"]


def test_a_merge_begins_a_notebook_where_there_is_none(couple):
    couple.at["Ada"].record(visibility="shared")
    shutil.rmtree(couple.folder / "Ben")
    assert couple.send("Ada")["added"] == 1


def test_the_wrong_file_is_refused_with_the_reason(couple, tmp_path):
    ada, ben = couple.at.values()
    ada.record(visibility="shared")
    path = couple.export("Ada")
    ada.run("export", tmp_path / "all.json", "--as", "Ada")
    assert "may hold private entries" in ben.refusal("import", tmp_path / "all.json", "--merge")
    assert "Ada's own file" in ada.refusal("import", path, "--merge")
    assert "Add --merge" in ben.refusal("import", path)
    assert "already there" in ben.refusal("export", path, "--shared", "--as", "Ben")
    sent = json.loads(path.read_bytes())
    for change, reason in [
        ({"from": "Cy"}, "`rename` first"),
        ({"made": "soon"}, "made must be"),
        ({"entries": sent["entries"] * 2}, "repeats"),
        ({"entries": [sent["entries"][0] | {"uid": 7}]}, "entries[0].id must be"),
        ({"replies": [{"entry": "x"}]}, "date is missing"),
    ]:
        path.write_text(json.dumps(sent | change), encoding="utf-8")
        assert reason in ben.refusal("import", path, "--merge")


ACTIONS = ["record", "share", "share", "note", "private note", "edit", "delete", "send", "send", "replay"]
STEP = st.tuples(
    st.sampled_from(["Ada", "Ada", "Ben"]), st.sampled_from(ACTIONS), st.sampled_from(VISIBILITIES), st.integers(0, 9)
)


class Truth:
    """What one person has written, kept apart from the product: each text is a token that occurs nowhere else."""

    def __init__(self, tokens):
        self.tokens, self.entries, self.files, self.delivered = tokens, {}, [], set()

    def allowed(self):
        found = set()
        for entry in self.entries.values():
            if entry["visibility"] != "private":
                found |= {entry["need"]}
            if entry["visibility"] == "shared":
                found |= {entry["event"], *entry["shared notes"]}
        return found


def take_step(couple, truth, name, action, visibility, pick):
    memo, partners = couple.at[name], couple.at[PARTNER[name]]
    if action == "send":
        truth.files.append(couple.export(name))
        truth.delivered = truth.allowed()
        partners.run("import", truth.files[-1], "--merge")
    elif action == "replay":
        for path in truth.files[pick % 3 :][:1]:
            partners.run("import", path, "--merge")
    elif action == "record" or not truth.entries:
        event, need, cue = itertools.islice(truth.tokens, 3)
        kept = memo.record(name, event=event, underlying_need=need, cues=[cue], visibility=visibility)["entry"]
        truth.entries[kept["id"]] = {"event": event, "need": need, "visibility": visibility, "shared notes": []}
    else:
        entry_id, entry = list(truth.entries.items())[pick % len(truth.entries)]
        if action == "share":
            memo.run(f"share {entry_id} {visibility} --as {name}")
            entry["visibility"] = visibility
        elif action == "edit":
            entry["event"] = next(truth.tokens)
            memo.run(f"edit {entry_id} --as {name}", given={"event": entry["event"]})
        elif action == "delete":
            memo.run(f"delete {entry_id} --as {name}")
            del truth.entries[entry_id]
        else:
            note = {"note": next(truth.tokens), "private": action == "private note"}
            memo.run(f"status {entry_id} healing --as {name}", given=note)
            if entry["visibility"] == "shared" and not note["private"]:
                entry["shared notes"].append(note["note"])


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(STEP, min_size=12, max_size=24))
def test_in_any_sequence_the_other_computer_holds_just_what_was_allowed_when_the_last_file_was_made(tmp_path, steps):
    couple = Couple(Path(tempfile.mkdtemp(dir=tmp_path)))
    written = {name: [f"{name}x{number}x" for number in range(80)] for name in PARTNER}
    truths = {name: Truth(iter(written[name])) for name in PARTNER}
    for step in [*steps, ("Ada", "send", None, 0), ("Ben", "send", None, 0)]:
        take_step(couple, truths[step[0]], *step)
        for name, truth in truths.items():
            on_their_disk = b"".join(couple.at[PARTNER[name]].files().values())
            for content in [on_their_disk, *(path.read_bytes() for path in truth.files[-1:])]:
                assert {token for token in written[name] if token.encode() in content} == truth.delivered
