"""Good moments, edits, earlier dates and merged triggers."""

import pytest

from tests.memo.driver import MOMENT

BREAKFAST = {"event": "He made me breakfast", "emotions": ["loved", "grateful"]}


@pytest.mark.parametrize("fields", [BREAKFAST, BREAKFAST | {"intensity": 4}, MOMENT | {"kind": "good"}])
def test_a_happy_moment_is_no_wound_and_makes_no_pattern_or_reminder(memo, fields):
    assert [memo.json("record --as Ada", fields)["patterns"] for _ in range(3)] == [[], [], []]
    seen = memo.json("timeline --as Ada")
    assert (len(seen["good_moments"]), set(seen["counts"].values()), seen["progress"]) == (3, {0}, [])
    assert memo.json("match --as Ada", fields)["matches"] == []
    assert "good moment" in memo.refusal("status 1 healing --as Ada")


@pytest.mark.parametrize("emotions", [["loved", "guilty"], ["not loved"], ["unloved"], ["hopeless"], ["careless"]])
def test_mixed_or_denied_gladness_is_a_hurt(memo, emotions):
    assert memo.record(emotions=emotions)["entry"]["kind"] == "hurt"


def test_a_happy_moment_stored_without_a_kind_is_read_as_one_and_can_be_put_right(memo):
    old = {"id": "entry-001", "timestamp": "2026-02-01T09:00:00Z", "reporter": "Ada", "status": "active"}
    memo.replace(memo.stored() | {"entries": [old | BREAKFAST]})
    assert memo.json("show 1 --as Ada")["entry"]["kind"] == "good"
    assert memo.json("edit 1 --as Ada", {"kind": "hurt"})["entry"]["status"] == "active"


def test_an_insight_is_not_lost_when_its_entries_turn_out_to_be_good_moments(memo):
    for _ in range(3):
        memo.record(kind="hurt", **BREAKFAST)
    memo.run("insight pattern-001 --as Ada", given={"insight": "Mornings are ours"})
    memo.run("edit 1 --as Ada", given={"kind": "good"})
    assert memo.json("patterns --as Ada")["patterns"] == []
    assert memo.stored()["patterns"][0]["suggested_insight"] == "Mornings are ours"


def test_an_edit_changes_only_the_fields_given_and_leaves_no_trace_of_the_old_words(memo):
    before = memo.record(event="Zanzibar", underlying_need="Rest", visibility="shared")["entry"]
    for whose in ("--as Ada", "--as Ben", "--together"):
        memo.run(f"timeline --html {whose}")
    change = {"event": "Dinner", "underlying_need": ""}
    assert memo.json("edit 1 --as Ada", change)["entry"] == before | change
    assert [name for name, content in memo.files().items() if b"Zanzibar" in content] == []
    assert "only its author" in memo.refusal("edit 1 --as Ben", given=change)
    assert "Give the fields" in memo.refusal("edit 1 --as Ada", given="")


def test_a_note_can_be_reworded_and_stays_as_private_as_it_was(memo):
    memo.record()
    memo.run("status 1 healing --note Frist --as Ada")
    memo.run("share 1 --as Ada")
    (note,) = memo.json("edit 1 --note 1 --as Ada", {"note": "First"})["entry"]["follow_ups"]
    assert (note["note"], note["shared"]) == ("First", False)
    assert "no note 2" in memo.refusal("edit 1 --note 2 --as Ada", given={"note": "Second"})


def test_an_earlier_date_puts_the_entry_in_its_place_but_not_after_its_notes(memo):
    memo.record()
    assert "14 February 2026" in memo.run(
        "record --as Ada", given=MOMENT | {"date": "2026-02-14", "visibility": "shared"}
    )
    assert [entry["id"] for entry in memo.json("timeline --as Ada")["entries"]["active"]] == ["entry-002", "entry-001"]
    memo.run("status 2 healing --as Ada")
    memo.now = "2026-03-20T12:00:00Z"
    assert "first note" in memo.refusal("edit 2 --as Ada", given={"date": "2026-03-10"})


def test_merged_triggers_make_one_pattern_in_ones_own_entries_and_keep_the_insight(memo):
    for number, trigger in enumerate(["phone at dinner"] * 3 + ["scrolling"] * 2):
        memo.record(triggers=[trigger], emotions=[f"mood{'abcde'[number]}"])
    memo.record("Ben", triggers=["scrolling"], visibility="shared")
    memo.run("insight pattern-001 --as Ada", given={"insight": "Meals matter"})
    memo.run("merge-triggers --as Ada", given={"triggers": ["Phones at dinner", "scrolling"], "into": "screens"})
    (pattern,) = memo.json("patterns --as Ada")["patterns"]
    assert (pattern["id"], pattern["open"], pattern["suggested_insight"]) == ("pattern-001", 5, "Meals matter")
    assert pattern["description"] == "Set off by “screens”"
    assert memo.json("show 6 --as Ada")["entry"]["triggers"] == ["scrolling"]
    assert "triggers[0]" in memo.refusal("merge-triggers --as Ada", given={"triggers": ["scrolling"], "into": "x"})
