"""Seeded, quick fuzzing. RECAP_FUZZ_ROUNDS makes it longer."""

import json
import os
import random

import pytest

from emotional_recap.affect.model import Turn
from emotional_recap.affect.readers import light
from emotional_recap.affect.reading import MOST_CHARACTERS
from emotional_recap.core import files
from emotional_recap.core.errors import RecapError
from emotional_recap.preferences import file as preferences
from emotional_recap.privacy.anonymiser import MASK, Anonymiser
from emotional_recap.privacy.names import identifier_in
from emotional_recap.sources import json_lines as rows
from emotional_recap.sources.claude_code.prose import prose_in
from emotional_recap.sources.claude_code.source import ClaudeCodeSource
from emotional_recap.sources.pastes import without_pastes
from lab.scaling import MOTIFS
from tests.conftest import FIXED, ROOT
from tests.histories import user

ROUNDS = range(int(os.environ.get("RECAP_FUZZ_ROUNDS", 150)))
SPLINTERS = [
    b"\xff",
    b"\0",
    b"\\ud800",
    b'"',
    b"{",
    b"[" * 3000,
    b"\r",
    b"\n",
    b"null",
    b"1e999",
    b"\xe2\x80\xa8",
    b"-",
]


def mutated(data, chance):
    for _ in range(chance.randint(1, 8)):
        at, other = (chance.randrange(len(data) + 1) for _ in range(2))
        piece = chance.choice([b"", data[other : other + chance.randrange(200)], chance.choice(SPLINTERS)])
        data = data[:at] + piece + data[at + chance.choice([0, 1, 30]) :]
    return data


def soup(chance, *extra):
    return "".join(chance.choices([*MOTIFS, *extra], k=chance.randrange(25)))


def test_a_mangled_transcript_never_costs_the_line_after_it(claude):
    chance, path = random.Random(1), claude.write("the last word")
    last = path.read_bytes()
    recorded = [each.read_bytes()[:20_000] for each in sorted(ROOT.glob("tests/data/recordings/*/projects/*/*.jsonl"))]
    for _ in ROUNDS:
        path.write_bytes(mutated(chance.choice(recorded), chance) + b"\n" + last)
        source = ClaudeCodeSource(claude.folder)
        assert "the last word" in [
            each.text for each in source.read(*source.conversations(), None).conversation.messages
        ]


def test_any_text_is_stripped_and_read():
    chance, model = random.Random(2), light()
    for text in (soup(chance) for _ in ROUNDS):
        assert len(without_pastes(text)) <= len(text)
        assert prose_in(text)
        assert model.read([Turn(text)])[0].polarity in ("negative", "neutral", "positive", "unscored")


def test_no_text_gets_a_name_or_an_identifier_past_the_anonymiser():
    chance, anonymiser = random.Random(3), Anonymiser(["Lovely"])
    secrets = [" priya ", " lovely ", " ops@example.com ", " /home/kim/x ", " 020 7946 0000 "]
    for text in (soup(chance, *secrets * 5, *[" that works "] * 40) for _ in ROUNDS):
        shown = f"{anonymiser.quote(text)} {anonymiser.masked(text)}".replace(MASK, "|")
        assert not identifier_in(shown)
        assert not any(each.strip() in shown.lower() for each in secrets)


def test_mangled_preferences_load_and_still_take_a_setting(tmp_path):
    chance, example = random.Random(4), (ROOT / "preferences.example.md").read_bytes()
    for _ in ROUNDS:
        mangled = mutated(example + soup(chance).encode("utf-8", "replace"), chance)
        (tmp_path / preferences.NAME).write_bytes(mangled.decode("utf-8", "replace").encode())
        preferences.put(tmp_path, "learned", "max_cards", "2")
        assert preferences.load(tmp_path).chosen.max_cards == 2


@pytest.mark.parametrize("name", ["decisions.json", "feedback-journal.md", "sessions/2026-08-05-1200.md"])
def test_a_mangled_state_file_gives_a_recap_or_a_refusal_that_names_it(claude, run, state, name):
    claude.write("hello")
    for arguments in (FIXED, ("checkin", "good", *FIXED), ("feedback", "--design", "fine")):
        run(*arguments)
    chance, sound = random.Random(5), (state / name).read_bytes()
    for _ in ROUNDS[::10]:
        (state / name).write_bytes(mutated(sound, chance))
        result = run("--dry-run", "--now", "2026-08-06T09:00Z", code=None)
        assert "1 message" in result.stdout or name in result.refusal


def test_a_line_over_the_limit_is_skipped_and_reported(claude, recap, monkeypatch):
    monkeypatch.setattr(rows, "LONGEST_LINE", 1000)
    claude.write("before", "word " * 1000, "after", name="one")
    result = recap()
    assert (result["messages"], "damaged transcript line" in result["warnings"][0]) == (2, True)
    claude.write("later", name="one", mode="a")
    assert recap()["messages"] == 3


def test_a_row_nested_too_deeply_costs_only_itself(claude, typed):
    path = claude.write("before")
    path.write_text(f'{path.read_text()}{{"a":{"[" * 200_000}{"]" * 200_000}}}\n{json.dumps(user("after"))}\n')
    assert typed() == ["before", "after"]


def test_only_the_two_ends_of_a_vast_message_are_read():
    assert light().read([Turn("word " * MOST_CHARACTERS)])[0].markers.words == MOST_CHARACTERS // 5


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "preferences.md").open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(RecapError, match="over 100 MB"):
        files.read_text(path)
