"""Both readers, behind their one interface."""

import json
import socket
import sys
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from emotional_recap.affect import vader
from emotional_recap.affect.encoder import _windows
from emotional_recap.affect.full import ADAPTER, FullModel
from emotional_recap.affect.light import WEIGHTS, LightModel
from emotional_recap.affect.model import EMOTIONS
from emotional_recap.affect.reading import read
from emotional_recap.affect.words import feeling_words
from lab import metrics
from lab.corpus import settled

# A little under the figures in docs/accuracy.md, since processors round differently.
FLOORS = {"light": (0.03, 0.70, 0.82), "full": (0.02, 0.83, 0.90)}


@pytest.fixture(scope="module", params=["light", "full"])
def model(request):
    return LightModel() if request.param == "light" else FullModel(request.getfixturevalue("base_folder"))


def one(model, text):
    return read(model, [text])[0]


def test_held_out_writers_are_read_above_the_floor(model):
    examples = settled.examples("test")
    readings = read(model, [each.text for each in examples])
    truth = [each.polarity for each in examples]
    scores = metrics.polarity_scores(truth, [each.polarity for each in readings])
    most_false_tense, least_tense_found, least_f1 = FLOORS["light" if isinstance(model, LightModel) else "full"]
    assert scores.plain_as_tense <= most_false_tense
    assert scores.tense_found >= least_tense_found
    assert scores.macro_f1 >= least_f1
    assert metrics.valence_error(truth, [each.valence or 0 for each in readings]) < 0.03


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
    "text",
    [
        "die Datei war schon da, warum geht das nicht",
        "ça ne marche toujours pas",
        "TypeScriptの型を直して",
        "спасибо",
        "好",
    ],
)
def test_another_language_is_unscored_and_never_neutral(model, text):
    reading = one(model, text)
    assert (reading.polarity, reading.valence, reading.arousal) == ("unscored", None, None)


@pytest.mark.parametrize(
    "text", ['change the label to "Не удалось сохранить файл"', "merge", "add a café page", "set α and β to 1"]
)
def test_english_with_a_foreign_word_in_it_is_scored(model, text):
    assert one(model, text).polarity == "neutral"


def test_typography_does_not_change_a_reading(model):
    assert one(model, "I don’t\u00a0like “this”  at all\r\n") == one(model, 'I don\'t like "this" at all')


def test_a_reading_does_not_depend_on_its_neighbours(model):
    texts = [each.text for each in settled.examples("dev")[:80]]
    assert read(model, texts) == [one(model, text) for text in texts]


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
    assert (reading.quadrant is not None) == (reading.target is not None) == reading.is_charged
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
    assert {len(window) for window in windows} == {128}
    assert {token for window in windows for token in window[1:-1]} == set(range(1000, 6000))


def test_reading_needs_neither_the_network_nor_pytorch(model, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("a connection was opened"))
    assert one(model, "This sentence has quite enough words in it to be graded for readability.").markers.readability
    assert "torch" not in sys.modules


def test_the_shipped_weights_are_small():
    assert WEIGHTS.stat().st_size < 2_000_000
    assert ADAPTER.stat().st_size < 5_000_000
