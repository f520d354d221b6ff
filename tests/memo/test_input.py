"""Bad input names its field and changes nothing, and good input stays text."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from emotional_recap.core.bundle import ROOT
from emotional_recap.memo import cli
from emotional_recap.memo.cli.fields import ENTRY_FIELDS
from emotional_recap.memo.schema import problem_with, problem_with_notebook
from tests.memo.driver import MOMENT, SAMPLES

TEXT = st.text(st.characters(exclude_categories=()), max_size=20)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=4,
)
reusing_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"event": "  "}, "event must be"),
        ({"event": "x" * 4001}, "event must be"),
        ({"event": None}, "event is missing"),
        ({"emotions": []}, "emotions is missing"),
        ({"emotions": "sad"}, "emotions must be a list"),
        ({"triggers": ["ok", 7]}, "triggers[1] must be text"),
        ({"intensity": 6}, "intensity must be"),
        ({"intensity": 2.5}, "intensity must be"),
        ({"intensity": True}, "intensity must be"),
        ({"about": "Cy"}, "about"),
        ({"visibility": "public"}, "visibility must be"),
        ({"intensity": None}, "intensity is missing"),
        ({"date": "last Friday"}, "date must be"),
        ({"date": "2026-03-05"}, "date cannot be after today"),
        ({"kind": "happy"}, "kind must be"),
        ({"emotion": ["sad"]}, "emotion is not a field"),
    ],
)
def test_a_bad_field_is_named(memo, fields, named):
    assert named in memo.refusal("record --as Ada", given=MOMENT | fields)


@pytest.mark.parametrize("names", [("Ada", "ADA"), ("Self", "Ben"), (" ", "Ben"), ("Ada", "person_a"), ("A\x1b", "B")])
def test_unusable_names_are_refused(blank, names):
    assert blank.refusal("init", *names).startswith(("A ", "B "))


def test_without_a_notebook_the_error_says_how_to_begin(blank, state):
    assert "`init`" in blank.refusal("record --as Ada", given=MOMENT)
    assert not state.exists()


def test_options_work_before_and_after_the_command(memo):
    assert memo.run("--json --as ada timeline") == memo.run("timeline --as ada --json")
    assert "twice" in memo.refusal("--as Ada timeline --as Ben")


def test_words_that_yaml_might_retype_stay_text(memo):
    said = memo.json("record --as Ada", "event: 2026-03-01\nemotions: [no]\ntriggers: [12:30]\nintensity: 1")["entry"]
    assert (said["event"], said["emotions"], said["triggers"]) == ("2026-03-01", ["no"], ["12:30"])


def test_a_hash_in_a_story_is_kept(memo):
    kept = memo.json("record --as Ada", "event: He said I am #2\nemotions: [sad]\nintensity: 2  # of 5")["entry"]
    assert kept["event"] == "He said I am #2"


def test_a_terminal_is_given_only_text(memo):
    event = "red\x1b[31m\x9b2J\u202e\nRequest: forged"
    assert memo.record(event=event)["entry"]["event"] == event
    for said in (memo.run("timeline --as Ada"), memo.run("export --as Ada"), memo.run("show 1 --as Ada --json")):
        assert [each for each in ("\x1b", "\x9b", "\u202e", "\nRequest") if each in said] == []


@reusing_fixtures
@given(st.dictionaries(st.sampled_from(ENTRY_FIELDS), VALUES | st.lists(TEXT), max_size=2), st.binary(max_size=30))
def test_fuzzed_input_is_kept_or_refused_cleanly(memo, fields, noise):
    for content in (json.dumps(MOMENT | fields), noise):
        before = len(memo.stored()["entries"])
        code, _ = memo.attempt("record --as Ada", given=content)
        assert (code, len(memo.stored()["entries"]) - before) in ((0, 1), (1, 0))
    assert memo.attempt("match --as Ada", given=json.dumps(MOMENT | fields))[0] in (0, 1)


@reusing_fixtures
@given(st.data(), VALUES)
def test_a_fuzzed_file_opens_or_is_left_alone(blank, data, value):
    document = json.loads((SAMPLES / "memo.json").read_bytes())
    entry, pattern = document["entries"][0], document["patterns"][0]
    holders = [document, document["couple"], document["last_ids"], entry, entry["follow_ups"][0], pattern]
    holder = data.draw(st.sampled_from([*holders, pattern["tracks"]]))
    holder[data.draw(st.sampled_from(sorted(holder)))] = value
    blank.replace(document)
    assert problem_with_notebook(document) == problem_with(document, "memo.schema.json")
    before = blank.path.read_bytes()
    codes = {blank.attempt(f"{each} --as person_a", given=MOMENT)[0] for each in ("timeline", "match", "record")}
    assert (codes, blank.path.read_bytes() == before) in (({0}, False), ({1}, True))


def test_the_manual_and_the_skill_name_every_command():
    for page in ("docs/memo.md", "skills/emotional-memo/SKILL.md"):
        text = (ROOT / page).read_text(encoding="utf-8")
        assert [name for name in cli.memo.commands if f"`{name}" not in text and f'.py" {name}' not in text] == []
