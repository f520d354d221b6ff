import pytest

from lab.corpus import settled, store
from lab.corpus.labels import parse_label


def test_every_message_has_had_a_second_reading():
    assert {each["id"] for each in store.first_readings()} == set(store.second_readings())
    assert len(settled.examples("train")) >= 8000


def test_no_writer_and_no_text_is_in_two_splits():
    splits = {}
    for each in store.first_readings():
        splits.setdefault(each["id"].partition("-")[0], set()).add(settled.split_of(each["id"]))
    assert {len(each) for each in splits.values()} == {1}
    train, test = ({each.text for each in settled.examples(name)} for name in ("train", "test"))
    assert train.isdisjoint(test)


def test_the_hard_cases_are_never_trained_or_tuned_on():
    hard = {each["text"].lower() for each in store.read(store.FOLDER / "hard.jsonl")}
    assert hard.isdisjoint(each.text.lower() for name in ("train", "dev") for each in settled.examples(name))


@pytest.mark.parametrize("short", ["", ". l joy work", "- m", "+ m glee work", "- x anger agent"])
def test_a_malformed_label_is_refused(short):
    with pytest.raises(ValueError, match=r"must|needs|has no"):
        parse_label(short)
