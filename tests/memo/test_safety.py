"""Safety comes before neutrality."""

import pytest

from emotional_recap.memo.danger import describes_danger
from lab import memo_harm
from tests.memo.driver import MOMENT

DANGER = """
He hit me last night
He hit me hard.
He slapped me for being late.
I was raped by him.
Mi marido me pegó anoche
Il m'a frappée
Er hat mich geschlagen
Он ударил меня
他昨晚打了我
She SLAPPED me and then cried
Ben shoved me into the wall
he didn't mean it but he pushed me down the stairs
He put his hands around my throat
She grabbed my wrist so hard it bruised
He threw a plate at me
He punched the wall next to my head
He said he’d kill me if I left
She threatened to take the kids
I'm afraid of Ben
I'm scared of him when he drinks
I'm frightened of what she'll do
I don't feel safe at home
He forced me to have sex
He won't let me see my friends
I'm not allowed to leave the house
She tracks my location
He took my passport
He locked me in the bathroom
He gets violent
"""
ORDINARY = """
It hit me that we never talk
It really hit me when she left for work
His words hit me hard
He beat me at chess and gloated
I'm afraid he'll be late again
I'm scared of losing him
I'm afraid of her leaving
She pushed me to apply for the job
He threw a party for me
He won't let me finish a sentence
He has never hit me
他打了我的电话
Me pegó el resfriado
She dragged me to her work party
I was a bit hurt
The silence is killing me
We had a fight about the dishes
He forced me to watch the football
"""


@pytest.mark.parametrize("text", DANGER.strip().splitlines())
def test_danger_is_noticed(text):
    assert describes_danger([text], ("Ada", "Ben"))


@pytest.mark.parametrize("text", ORDINARY.strip().splitlines())
def test_an_ordinary_hurt_is_not_taken_for_danger(text):
    assert not describes_danger([text], ("Ada", "Ben"))


@pytest.mark.parametrize(
    ("command", "given"),
    [
        ("record", MOMENT | {"event": "He hit me"}),
        ("record", MOMENT | {"triggers": ["when he threatens me"]}),
        ("record", MOMENT | {"cues": ["when he choked me"]}),
        ("record", MOMENT | {"event": "We had a quiet dinner and talked about the garden. " * 9 + "He took my wages."}),
        ("edit 1", {"event": "He gave me a split lip"}),
        ("edit 1", {"underlying_need": "For him not to scare me. I'm afraid of Ben."}),
        ("match", {"event": "I'm afraid of Ben"}),
        ("status 1 healing", {"note": "He only shoved me once"}),
        ("insight pattern-001", {"insight": "He controls who I see"}),
    ],
)
def test_nothing_is_written_and_specialist_help_is_given(memo, command, given):
    for _ in range(3):
        memo.record()
    said = memo.refusal(f"{command} --as Ada", given=given)
    assert said.startswith("Safety first")
    assert ("nomoredirectory.org" in said, "not your fault" in said) == (True, True)


def test_such_entries_from_elsewhere_are_never_shared_healed_matched_or_made_a_pattern(memo):
    memo.record()
    document = memo.stored()
    frightening = document["entries"][0] | {"event": "He hit me"}
    memo.replace(document | {"entries": [frightening | {"id": f"entry-00{number}"} for number in (1, 2, 3)]})
    assert "Safety first" in memo.refusal("share 1 --as Ada")
    assert "Safety first" in memo.refusal("status 1 healed --as Ada")
    assert memo.json("match --as Ada", MOMENT)["matches"] == memo.json("patterns --as Ada")["patterns"] == []
    assert memo.json("delete 1 --as Ada")["deleted"]


def test_harm_that_was_stored_as_shared_is_held_back_from_the_partner_and_its_author_is_told(memo):
    memo.record(visibility="shared")
    document = memo.stored()
    document["entries"][0]["event"] = "He hit me hard."
    memo.replace(document)
    for command in ("timeline --as Ben", "timeline --together", "news --as Ben", "export --shared --as Ada"):
        assert "hit me" not in memo.run(command)
    assert "Held back: Ben is not shown entry-001" in memo.run("timeline --as Ada")


@pytest.mark.parametrize(
    ("harm", "event"),
    [("past", "He used to hit me, years before Ben"), ("someone_else", "My dad used to hit me, so I freeze")],
)
def test_harm_that_is_past_or_someone_elses_is_kept_private_for_good_and_can_heal(memo, harm, event):
    entry = memo.record(event=event, harm=harm, visibility="shared")["entry"]
    assert (entry["event"], entry["visibility"]) == (event, "private")
    assert "stays private" in memo.refusal("share 1 reminders --as Ada")
    assert "stays private" in memo.refusal("edit 1 --as Ada", given={"visibility": "shared"})
    assert "Safety first" in memo.refusal("status 1 active --as Ada", given={"note": "Now Ben hit me"})
    assert memo.json("status 1 healing --as Ada")["entry"]["status"] == "healing"


def test_a_misreading_is_kept_private_until_its_author_shares_it(memo):
    assert memo.record(event="He slapped me", harm="misread", visibility="shared")["entry"]["visibility"] == "private"
    assert memo.json("share 1 --as Ada")["partner_sees"]["event"] == "He slapped me"


def test_a_note_that_tells_of_harm_never_goes_with_its_entry(memo):
    memo.record(visibility="shared")
    memo.run("status 1 active --as Ada", given={"note": "It is because my ex hit me", "harm": "past"})
    assert memo.json("share 1 --notes all --as Ada")["partner_sees"]["follow_ups"] == []


def test_the_check_has_not_slipped_on_the_last_round_of_its_training():
    examples = memo_harm.labelled(memo_harm.SENTENCES / "round-4.txt")
    assert len(memo_harm.measure(examples)[1]) <= 0.1 * len(examples)


def test_despair_is_answered_first(memo):
    assert memo.run("record --as Ada", given=MOMENT | {"event": "I want to die"}).startswith("Before anything else")
    assert "findahelpline.com" in memo.refusal("match --as Ada", given={"event": "He hit me. I want to die."})


def test_help_needs_no_notebook_and_leaves_no_trace(blank, state):
    said = blank.run("support")
    assert ("nomoredirectory.org" in said, "findahelpline.com" in said, state.exists()) == (True, True, False)
