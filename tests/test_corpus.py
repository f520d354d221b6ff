import pytest

from lab.corpus import conversations, settled, store
from lab.metrics import VERDICTS

LANGUAGES = {"en", "zh", "ja", "ko", "es", "pt", "fr", "de", "ru"}


@pytest.mark.parametrize("split", ["train", "dev", "test"])
def test_every_split_has_every_language_and_every_verdict(split):
    examples = conversations.examples(split)
    assert {example.language for example in examples} == LANGUAGES
    assert all(verdict.holds(examples).sum() >= 50 for verdict in VERDICTS)


def test_a_message_carries_only_what_came_before_it_in_its_own_conversation(tmp_path):
    path = tmp_path / "en-01.txt"
    path.write_text("# someone\n. next | add a | b\\nand c\n- again h anger agent | STILL no\n\n. works | fine\n")
    first, second, third = conversations.read(path)
    assert (first.text, first.before, third.before) == ("add a | b\nand c", (), ())
    assert (second.polarity, second.move, second.emotions, second.before) == (
        "negative",
        "again",
        ("anger",),
        (first.text,),
    )


@pytest.mark.parametrize(
    "line",
    ["no label", ". later | a", ". next l joy work | a", "- again m | a", "+ works m glee work | a", ". next | "],
)
def test_a_malformed_line_is_refused_by_its_number(tmp_path, line):
    path = tmp_path / "en-01.txt"
    path.write_text(f"# someone\n{line}\n")
    with pytest.raises(ValueError, match=r"en-01\.txt, line 2: .*must"):
        list(conversations.read(path))


def test_no_single_message_is_in_two_splits_or_among_the_hard_cases():
    hard = {case["text"] for case in store.read(store.FOLDER / "hard.jsonl")}
    train, test = ({example.text for example in settled.examples(split)} for split in ("train", "test"))
    assert len(train) > 20_000
    assert not (train & test or train & hard)
