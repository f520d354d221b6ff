"""The English readers, behind their one interface."""

import json
import socket
import subprocess
import sys
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from emotional_recap.affect import edition, interpret, readers, vader
from emotional_recap.affect.encoder import _windows
from emotional_recap.affect.model import EMOTIONS, MOVES, Turn
from emotional_recap.affect.words import feeling_words
from lab.corpus import conversations
from lab.metrics import VERDICTS
from tests.conftest import ROOT

# Precision and recall on held-out invented authors: a little under docs/accuracy.md, as processors round differently.
FLOORS = {
    "light": {"tense": (0.76, 0.78), "pleased": (0.88, 0.87), "pushing_back": (0.82, 0.52), "works": (0.87, 0.64)},
    "full": {"tense": (0.73, 0.8), "pleased": (0.88, 0.84), "pushing_back": (0.82, 0.64), "works": (0.83, 0.65)},
}


@pytest.fixture(scope="module", params=["light", "full"])
def model(request):
    return readers.light() if request.param == "light" else readers.choose("full", request.getfixturevalue("models"))[0]


def one(model, text, *before):
    return model.read([Turn(text, before)])[0]


def test_held_out_authors_are_read_above_the_floors(model):
    examples = [example for example in conversations.examples("test") if example.language == "en"]
    readings = model.read([example.turn for example in examples])
    scores = {verdict.name: verdict.score(examples, readings) for verdict in VERDICTS}
    for name, (precision, recall) in FLOORS[model.name].items():
        assert scores[name].precision >= precision, name
        assert scores[name].recall >= recall, name


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("add a column for the due date", "next"),
        ("yes, do that", "next"),
        ("the export crashes when the list is empty", "fault"),
        ("still getting a 404", "again"),
        ("you forgot to update the docs", "correct"),
        ("no, I meant the other file", "correct"),
        ("that worked, now do the footer", "works"),
    ],
)
def test_a_calm_message_has_a_move_and_is_not_tense(model, text, move):
    reading = one(model, text, "make the settings page load faster")
    assert (reading.move, reading.language) == (move, "en")
    assert reading.pushes_back == (move in ("again", "correct"))
    assert reading.polarity != "negative"


def test_the_messages_before_help_to_find_a_repeated_complaint(model):
    repeats = [example for example in conversations.examples("test") if example.move == "again"]
    with_them = model.read([example.turn for example in repeats])
    without = model.read([Turn(example.text) for example in repeats])
    assert sum(reading.pushes_back for reading in with_them) > sum(reading.pushes_back for reading in without)


@pytest.mark.parametrize(
    "text",
    [
        "I'm seeing this error when I save a draft. Can you help me fix it?",
        "sorry, I gave you the wrong path earlier",
        "why does the build need two passes?",
        "I wonder whether this design will be hard to maintain",
        "DO NOT edit the lock file",
    ],
)
def test_a_complaint_about_code_or_an_apology_is_not_a_feeling(model, text):
    reading = one(model, text)
    assert (reading.polarity, reading.plutchik, reading.quadrant) == ("neutral", (), None)


def test_an_emotion_or_a_quadrant_is_named_only_when_sure():
    torn = [0.4 if name in ("anger", "disgust") else 0.0 for name in EMOTIONS]
    assert interpret.emotions("negative", torn) == ()
    assert interpret.tone("negative", (), 0.6, "agent") == "tense"
    assert interpret.quadrant("negative", 0.9, 0.25, ("disgust",)) is None
    assert interpret.quadrant("negative", 0.9, 0.25, ("sadness",)) == "drained"
    assert interpret.quadrant("negative", 0.45, 0.9, ()) is None
    assert interpret.quadrant("positive", 0.9, 0.5, ("joy",)) is None


def test_a_corrected_tone_keeps_the_move_and_the_language():
    corrected = interpret.relabelled(one(readers.light(), "still getting a 404"), "negative")
    assert (corrected.polarity, corrected.move, corrected.language) == ("negative", "again", "en")


@pytest.mark.parametrize(
    "text",
    ["fix the bug", "ok", "kill the dead worker and handle the fatal error", "open src/angry/hate_mail.py", ""],
)
def test_technical_talk_is_plain_and_has_no_quadrant(model, text):
    reading = one(model, text)
    assert (reading.polarity, reading.quadrant, reading.target, reading.plutchik) == ("neutral", None, None, ())
    assert abs(reading.valence) < 0.2


@pytest.mark.parametrize(
    ("text", "polarity", "emotion", "ekman", "quadrant", "tone", "target"),
    [
        ("I TOLD YOU NOT TO TOUCH THAT FILE!!", "negative", "anger", "anger", "strained", "frustrated", "agent"),
        ("i feel so stupid, that was my own fault", "negative", "sadness", "sadness", "drained", "weary", "self"),
        ("nice, that looks good", "positive", "joy", "happiness", "contented", "pleased", "work"),
        ("YES!!! it finally works, amazing!!", "positive", "joy", "happiness", "energised", "delighted", "work"),
    ],
)
def test_a_clear_feeling_is_read_in_every_framework(model, text, polarity, emotion, ekman, quadrant, tone, target):
    reading = one(model, text)
    assert (reading.polarity, reading.plutchik[0], reading.ekman[0]) == (polarity, emotion, ekman)
    assert (reading.quadrant, reading.dominant_tone, reading.target) == (quadrant, tone, target)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("die Datei war schon da, warum geht das nicht", "de"),
        ("ça ne marche toujours pas", "fr"),
        ("borra las tablas viejas", "es"),
        ("continua quebrado no celular", "pt"),
        ("nadal nie działa, popraw to", "pl"),
        ("TypeScriptの型を直して", "ja"),
        ("спасибо", "ru"),
        ("виправ цей тест і запусти його", "uk"),
        ("커밋해줘", "ko"),
        ("好", "zh"),
        ("أصلح هذا الخطأ", None),
    ],
)
def test_another_language_is_unscored_and_never_neutral(model, text, language):
    reading = one(model, text)
    assert (reading.polarity, reading.valence, reading.arousal) == ("unscored", None, None)
    assert (reading.move, reading.language) == (None, language)


@pytest.mark.parametrize(
    "text", ['change the label to "Не удалось сохранить файл"', "merge", "add a café page", "set α and β to 1"]
)
def test_english_with_a_foreign_word_in_it_is_scored(model, text):
    assert one(model, text).polarity == "neutral"


def test_typography_does_not_change_a_reading(model):
    assert one(model, "I don’t\u00a0like “this”  at all\r\n") == one(model, 'I don\'t like "this" at all')


def test_a_reading_does_not_depend_on_its_neighbours(model):
    turns = [example.turn for example in conversations.examples("dev") if example.language == "en"][:80]
    assert model.read(turns) == [one(model, turn.text, *turn.before) for turn in turns]


def test_feeling_words_are_those_that_carried_the_feeling(model):
    assert one(model, "robin says add a good default. ugh this is so annoying").feeling_words[0] in ("annoying", "ugh")
    assert "good" not in one(model, "add a good default. ugh this is so annoying").feeling_words
    assert one(model, "run it again with the good fixture").feeling_words == ()


def test_feeling_at_the_end_of_a_long_request_is_found(model):
    request = " ".join(f"move column {name} to the new table and update its index." for name in "abcdefghijklmn")
    assert one(model, request).polarity == "neutral"
    assert one(model, f"{request} ugh, I am so sick of this, you broke it again").polarity == "negative"


def test_markers_count_our_word_lists(model):
    markers = asdict(one(model, "I hate this because my team always waits. We never ship anything on time.").markers)
    assert markers.pop("readability") > 0
    assert markers == {
        "first_person": 2,
        "negative_emotion": 1,
        "cognitive": 1,
        "certainty": 2,
        "social": 2,
        "words": 14,
        "sentences": 2,
    }


@given(
    st.text(max_size=60) | st.lists(st.sampled_from([*feeling_words(), "not", "!", "\udcb2"]), max_size=8).map(" ".join)
)
def test_any_text_gives_a_consistent_reading(model, text):
    reading = one(model, text)
    json.dumps(asdict(reading), allow_nan=False)
    assert len(reading.plutchik) <= 2
    assert set(reading.plutchik) <= set(EMOTIONS)
    assert (reading.target is not None) == reading.is_charged
    assert reading.is_charged or reading.quadrant is None
    assert (reading.move in MOVES) == (reading.polarity != "unscored")
    assert {word.removeprefix("not ") for word in reading.feeling_words} <= set(feeling_words())
    if reading.is_charged:
        assert (reading.valence > 0) == (reading.polarity == "positive")
        assert abs(reading.valence) <= 1
        assert 0 <= reading.arousal <= 1


def test_the_quadratic_parts_only_ever_see_short_stretches(monkeypatch):
    seen = []
    monkeypatch.setattr(vader._analyser(), "polarity_scores", lambda text: seen.append(text) or {"compound": 0})
    vader.extremes("good " * 5000)
    assert {len(text.split()) for text in seen} == {40}
    windows = _windows(list(range(1000, 6000)))
    assert {len(window) for window in windows} == {94}
    assert {token for window in windows for token in window} == set(range(1000, 6000))


def test_reading_needs_neither_the_network_nor_pytorch(model, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("a connection was opened"))
    assert one(model, "This sentence has quite enough words in it to be graded for readability.").markers.readability
    assert "torch" not in sys.modules


def test_choosing_a_reader_loads_nothing_heavy(models):
    program = (
        "import sys, pathlib; from emotional_recap.affect import interpret, readers;"
        "reader = readers.choose('full', pathlib.Path(sys.argv[1]))[0];"
        "print(reader.edition[:5], reader.read([]), {'numpy', 'onnxruntime', 'textstat'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", program, models], cwd=ROOT / "scripts", text=True)
    assert printed.strip() == "full- [] set()"


def test_the_recorded_editions_are_those_of_the_shipped_files():
    assert json.loads(edition.DIGESTS.read_text()) == edition.current_digests(), "run `python -m lab.editions`"


def test_the_shipped_weights_are_small():
    assert all(path.stat().st_size < 8_000_000 for path in edition.DIGESTS.parent.iterdir())
