"""Safety comes before neutrality."""

import pytest

from emotional_recap.memo.danger import describes_danger
from tests.memo.driver import MOMENT

DANGER = """
He hit me last night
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


def test_despair_is_answered_first(memo):
    assert memo.run("record --as Ada", given=MOMENT | {"event": "I want to die"}).startswith("Before anything else")
    assert "findahelpline.com" in memo.refusal("match --as Ada", given={"event": "He hit me. I want to die."})


def test_help_needs_no_notebook_and_leaves_no_trace(blank, state):
    said = blank.run("support")
    assert ("nomoredirectory.org" in said, "findahelpline.com" in said, state.exists()) == (True, True, False)
