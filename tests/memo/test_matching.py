"""Matching and patterns."""

import pytest

from emotional_recap.memo.words import phrase_key
from lab import memo_cues, memo_matching


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Being interrupted", "INTERRUPTING"),
        ("Ben's phone", "bens phones"),
        ("ignorado", "ignorada"),
        ("móvil", "MOVIL"),
        ("Straße", "STRASSE"),
        ("l’écran", "les écrans"),
        ("перебивает", "Перебивал"),
        ("θυμός", "ΘΥΜΟΥ"),
        ("लड़ाई", "लड़ाइयाँ"),
        ("무시당함", "무시당했다"),
        ("ｽﾏﾎ", "スマホ"),
    ],
)
def test_forms_of_a_phrase_are_one(first, second):
    assert phrase_key(first) == phrase_key(second)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("care", "car"),
        ("we'd", "wed"),
        ("I’ll", "ill"),
        ("heard", "not heard"),
        ("disappointed", "disapproval"),
        ("😢", "😡"),
        ("孤独", "生气"),
        ("いや", "だめ"),
    ],
)
def test_different_phrases_stay_apart(first, second):
    assert phrase_key(first) != phrase_key(second)


def test_a_match_says_why_and_a_healed_hurt_comes_second_and_more_softly(memo):
    for status in ("healing", "healed"):
        entry = memo.record(triggers=["phone at dinner"])["entry"]
        memo.run(f"status {entry['id']} {status} --as Ada")
    new = {"event": "Scrolling in bed", "triggers": ["his phone"], "emotions": ["isolated"]}
    found, healed = memo.json("match --as Ada", new)["matches"]
    assert (found["entry"]["id"], found["remind"], found["healed"]) == ("entry-001", True, False)
    assert (healed["entry"]["id"], healed["remind"], healed["healed"]) == ("entry-002", True, True)
    assert "Remind softly, as this has healed: entry-002" in memo.run("match --as Ada", given=new)
    assert found["why"] == {
        "triggers": ["phone at dinner"],
        "emotions": ["lonely"],
        "subjects": ["screens"],
        "words": ["phone", "scrolling"],
        "about": ["Ben"],
    }


def test_the_same_feelings_alone_are_a_faint_match_and_the_person_breaks_a_tie(memo):
    memo.record(emotions=["hurt", "angry"])
    memo.record(emotions=["hurt", "angry"], about="self")
    found = memo.json("match --as Ada", {"event": "A parking fine", "emotions": ["hurt", "angry"]})["matches"]
    assert [(each["entry"]["id"], each["remind"]) for each in found] == [("entry-001", False), ("entry-002", False)]


def test_matching_has_not_slipped_on_the_development_pairs():
    counts, _ = memo_matching.measure(memo_matching.SETS["development"][:3])
    assert counts["top_three"] >= 0.9 * counts["pairs"] > 0
    assert counts["wrongly_reminded"] <= 0.1 * counts["pairs"]


def test_cues_have_not_slipped_on_the_development_pairs():
    counts, _ = memo_cues.measure(*memo_cues.development())
    assert counts["reminded"] >= 0.7 * counts["pairs"] > 0
    assert counts["wrongly_reminded"] <= 0.1 * counts["unrelated"]


def test_a_dozen_cues_do_not_bring_reminders_by_chance():
    hurts, unrelated = memo_cues.chance()
    counts, _ = memo_cues.measure(hurts[:30], unrelated)
    assert 0 < counts["unrelated"] >= 10 * counts["wrongly_reminded"]


@pytest.mark.parametrize(
    ("his_side", "reminded"),
    [
        ({"event": "We had a drive to the coast"}, False),
        ({"event": "We had a drive to the coast", "emotions": ["happy"]}, False),
        ({"event": "We had a drive to the coast", "emotions": ["guilty"]}, True),
        ({"event": "I didn’t drive that badly"}, True),
    ],
)
def test_a_calm_story_needs_more_than_the_subject_of_a_hurt(memo, his_side, reminded):
    cues = ["driving a bit fast", "overtaking on the motorway", "she asked me to slow down", "a nervous passenger"]
    memo.record(event="The trip home", triggers=["his driving"], cues=cues, visibility="reminders")
    assert bool(memo.json("match --as Ben", his_side)["matches"]) is reminded


@pytest.mark.parametrize(
    "his_side", [{"triggers": ["teasing about food"]}, {"event": "I was kidding about her portion"}]
)
def test_a_cue_brings_up_the_hurt_from_the_other_side_and_is_not_revealed(memo, his_side):
    cues = ["teasing about food", "a remark on her portions", "only kidding about dessert"]
    memo.record(event="The pool party", triggers=["my body"], cues=cues, visibility="reminders")
    assert [found["remind"] for found in memo.json("match --as Ben", his_side)["matches"]] == [True]
    said = memo.run("match --as Ben", given=his_side) + memo.run("match --as Ben --json", given=his_side)
    assert [word for word in ("teas", "food", "portion", "dessert", "pool") if word in said] == []
    assert memo.json("match --as Ben", {"event": "The boiler needs a service"})["matches"] == []


def test_one_pattern_appears_grows_retires_and_returns(memo):
    def changes(answer):
        return [(each["id"], each["change"], each["open"]) for each in answer["patterns"]]

    spellings = ["interrupting", "Being interrupted", "interrupts", "INTERRUPTED"]
    said = [changes(memo.record(triggers=[each], emotions=[f"mood{'abcd'[n]}"])) for n, each in enumerate(spellings)]
    said += [changes(memo.json(f"status {each} --as Ada")) for each in ("1 healed", "2 healed", "1 active")]
    assert said == [
        [],
        [],
        [("pattern-001", "new", 3)],
        [("pattern-001", "grown", 4)],
        [],
        [("pattern-001", "retired", 2)],
        [("pattern-001", "returned", 3)],
    ]
    memo.run("delete 2 --as Ada")
    assert [each["linked_entries"] for each in memo.stored()["patterns"]] == [["entry-001", "entry-003", "entry-004"]]


def test_a_pattern_needs_three_entries_by_one_person(memo):
    for name in ("Ada", "Ada", "Ben"):
        memo.record(name, emotions=["lonely", "Lonely"], visibility="shared")
    assert memo.json("patterns --as Ada")["patterns"] == []


def test_an_old_wound_is_found_among_hundreds_by_its_trigger_or_by_its_story(memo):
    memo.record(event="He left the gate open and the hens got out", triggers=["carelessness"], emotions=["cross"])
    memo.record()
    document = memo.stored()
    wound, filler = document["entries"]
    memo.replace(document | {"entries": [wound, *(filler | {"id": f"entry-{each}"} for each in range(100, 400))]})
    for new in ({"triggers": ["being careless"]}, {"event": "The hens got out again"}):
        assert memo.json("match --as Ada", new)["matches"][0]["entry"]["id"] == "entry-001"
