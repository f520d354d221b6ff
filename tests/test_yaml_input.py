"""No word of the input is dropped in silence."""

import io

import pytest

from emotional_recap.core.errors import RecapError
from emotional_recap.core.yaml_input import read_input


def read(text):
    return read_input(io.BytesIO(text.encode()))


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("He said I am #2", "He said I am #2"),
        ("#1 dad, apparently", "#1 dad, apparently"),
        ("So #blessed ##really", "So #blessed ##really"),
        ("He said I am\n  #2 in his life", "He said I am #2 in his life"),
        ("I write C# at work", "I write C# at work"),
        ("[being #2, #metoo]", ["being #2", "#metoo"]),
        ("\n  - being #2\n  # and also\n  - second", ["being #2", "second"]),
        ("|-\n  I am #2\n  # and tired", "I am #2\n# and tired"),
        ('"the # key" # quoted', "the # key"),
        ("Ben  # or self", "Ben"),
        ("3 # heavy", 3),
        ("  # a list\n  - one", ["one"]),
        ("words\n# The rest is optional.\n#triggers: [a]", "words"),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_hash_in_someones_words_is_kept_and_a_plain_comment_is_not(written, value, ending):
    assert read(f"#today\nevent: {written}\nnext: 1\n".replace("\n", ending)) == {"event": value, "next": 1}


@pytest.mark.parametrize(
    "written",
    [
        "I pressed the # key",
        "Priority # 2",
        "It hurt.  # 2 again",
        "# 1 for once",
        "I am\n  # 2",
        "|-\n    I am\n  # 2",
    ],
)
def test_a_hash_that_could_be_either_is_refused_with_its_line(written):
    with pytest.raises(RecapError, match=r"The # at line [123], .* quotes"):
        read(f"event: {written}\nnext: 1")


@pytest.mark.parametrize(
    "text",
    [
        'event: "Fine" #whatever',
        "event: |-\n  I am\n#2 in his life\nnext: 1",
        "event: &co left",
        "event: !important to me",
        "event: one\nevent: two",
        '{"event": "one", "event": "two"}',
        "event: one\n---\nevent: two",
        "event: one\n...\nand two",
    ],
)
def test_other_ways_to_lose_words_are_refused(text):
    with pytest.raises(RecapError):
        read(text)
