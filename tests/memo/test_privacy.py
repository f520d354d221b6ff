"""Nothing private reaches the other person."""

import copy
import json
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.memo.driver import MOMENT, SAMPLES

TRIGGERS, FEELINGS = ["phone at dinner", "lateness"], ["lonely", "hurt"]
ENTRY = st.fixed_dictionaries(
    {
        "reporter": st.sampled_from(["Ada", "Ada", "Ben"]),
        "event": st.sampled_from(["He scrolled through dinner", "Late for the film"]),
        "triggers": st.lists(st.sampled_from(TRIGGERS), unique=True, min_size=1),
        "emotions": st.lists(st.sampled_from(FEELINGS), unique=True, min_size=1),
        "status": st.sampled_from(["active", "active", "healing", "healed"]),
        "visibility": st.sampled_from(["private", "reminders", "shared", "shared", None]),
    }
)


def everything_ben_can_learn(memo, state, number):
    probe = MOMENT | {"triggers": TRIGGERS, "emotions": FEELINGS}
    commands = [("match", probe), ("match", {"event": "SECRET words"}), ("timeline", None), ("patterns", None)]
    commands += [(each, None) for each in ("export", f"show {number}", f"share {number}", f"status {number} healed")]
    commands += [(f"keep {number}", None), ("insight pattern-001", {"insight": "x"}), ("record", probe)]
    commands += [(f"delete {number}", None), ("timeline --html", None)]
    said = [
        memo.attempt(f"{command} --as Ben {form}", given=fields)
        for command, fields in commands
        for form in (["", "--json"] if command in ("match", "timeline", "patterns") else [""])
    ]
    said += [memo.attempt(command) for command in ("news --as Ben", "timeline --together")]
    return said, (state / "memo" / "pages" / "timeline-person_b.html").read_text(encoding="utf-8")


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(ENTRY, min_size=6, max_size=14), st.integers(1, 6))
def test_every_answer_is_the_same_as_if_the_private_entries_had_never_been_written(blank, state, drawn, number):
    entries = [
        each | {"id": f"entry-{place:03}", "timestamp": f"2026-02-{place:02}T12:00:00Z", "intensity": 2}
        for place, each in enumerate(drawn, 1)
    ]
    without = []
    for entry in entries:
        if entry["reporter"] == "Ben" or entry["visibility"] == "shared":
            without.append(copy.deepcopy(entry))
            continue
        if entry["visibility"] == "reminders":
            without.append(entry | {"event": ""})
        else:
            entry |= {"underlying_need": "SECRET", "triggers": [*entry["triggers"], "SECRET words"]}
        entry |= {"event": "SECRET words", "intensity": 5, "follow_ups": [{"date": "2026-02-20", "note": "SECRET"}]}
    hidden = [each["id"] for each in entries if each not in without]
    gossip = {"id": "pattern-900", "description": "SECRET", "linked_entries": [*hidden[:1], entries[0]["id"]]}
    frame = {"couple": {"person_a": "Ada", "person_b": "Ben"}, "patterns": [], "last_ids": {"entry": 50}}

    blank.replace(frame | {"entries": entries, "patterns": [gossip] if hidden else [], "diary": "SECRET"})
    blank.record("Ada", event="SECRET", triggers=TRIGGERS)  # stores her patterns, which count private entries
    counters = blank.stored()["last_ids"]  # the gaps in the ids are the one thing that is known to show
    with_secrets = everything_ben_can_learn(blank, state, number)
    blank.replace(frame | {"entries": without, "last_ids": counters})
    assert with_secrets == everything_ben_can_learn(blank, state, number)
    assert "SECRET" not in str(with_secrets)


@pytest.mark.parametrize("command", ["match", "timeline", "patterns", "export", "show 1", "delete 1", "record"])
def test_every_read_names_who_is_asking(memo, command):
    assert "--as NAME" in memo.refusal(command, given=MOMENT)
    assert "--as must be Ada or Ben" in memo.refusal(f"{command} --as Cy", given=MOMENT)


def test_a_reminder_tells_the_feeling_and_the_matching_trigger_but_not_the_story(memo):
    memo.record(event="The risotto night", triggers=["phone at dinner", "his mother"], visibility="reminders")
    said = memo.run("match --as Ben", given={"triggers": ["phones at dinner"]})
    assert ("lonely" in said, "phone at dinner" in said) == (True, True)
    assert [each for each in ("risotto", "mother", "entry-001") if each in said] == []
    assert memo.json("match --as Ben", {"emotions": ["lonely"], "event": "The risotto night"})["matches"] == []


def test_a_partners_pattern_shows_only_once_three_of_its_entries_are_shared(memo):
    for visibility in ("shared", "shared", "private", "private"):
        memo.record(visibility=visibility)
    memo.run("insight pattern-001 --as Ada", given={"insight": "Only mine"})
    assert memo.json("patterns --as Ben")["patterns"] == []
    memo.run("share 4 --as Ada")
    (seen,) = memo.json("patterns --as Ben")["patterns"]
    assert (seen["linked_entries"], seen["suggested_insight"]) == (["entry-001", "entry-002", "entry-004"], "")


def test_only_the_author_changes_an_entry_and_the_other_may_ask_for_its_deletion(memo):
    memo.record(visibility="shared")
    assert "only its author" in memo.refusal("status 1 healed --as Ben")
    assert "only its author" in memo.refusal("share 1 private --as Ben")
    assert [memo.json("delete 1 --as Ben")["deleted"] for _ in range(2)] == [False, False]
    assert "Request: Ben asks" in memo.run("timeline --as Ada")
    assert memo.json("delete 1 --as Ada")["deleted"]
    assert memo.stored()["entries"] == []


def test_a_deleted_entry_leaves_no_word_in_the_backup_the_patterns_or_saved_pages(memo):
    memo.record(event="Zanzibar", triggers=["Zanzibar trips"], visibility="shared")
    for _ in range(2):
        memo.record(triggers=["zanzibar trip"])
    for name in ("Ada", "Ben"):
        memo.run(f"timeline --html --as {name}")
    (memo.path.parent / ".killed.emotional-recap-draft").write_text("Zanzibar")
    memo.run("delete 1 --as Ada")
    assert [name for name, content in memo.files().items() if b"Zanzibar" in content] == []


def test_taking_an_entry_back_removes_the_partners_page_and_survives_a_restore(memo):
    memo.record(visibility="shared")
    memo.run("timeline --html --as Ben")
    memo.run("share 1 private --as Ada")
    assert set(memo.files()) == {"memo.json", "memo.json.bak"}
    assert b'"shared"' not in memo.files()["memo.json.bak"]


def test_imported_entries_start_private(blank, tmp_path):
    source = shutil.copy(SAMPLES / "memo.json", tmp_path / "old.json")
    blank.run("import", source)
    assert {each["visibility"] for each in blank.stored()["entries"]} == {"private"}
    assert source.read_bytes() == (SAMPLES / "memo.json").read_bytes()
    assert "already the notebook" in blank.refusal("import", source)


def test_an_error_about_a_damaged_entry_quotes_nothing(memo):
    memo.record()
    for field in ("intensity", "status", "timestamp", "reporter", "emotions"):
        document = json.loads((SAMPLES / "memo.json").read_bytes())
        document["entries"][1][field] = "SECRET"
        memo.replace(document)
        said = memo.refusal("timeline --as Ben")
        assert (f"entries[1].{field} must be" in said, "SECRET" in said) == (True, False)
