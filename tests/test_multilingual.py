"""The multilingual reader. Its base model is too large to fetch on every run, so it is used only if present."""

import json

import pytest

from emotional_recap.affect import loading, readers, reading
from emotional_recap.affect.installation import FULL, MULTILINGUAL
from emotional_recap.affect.model import ReaderFailed, Turn
from lab.corpus import conversations
from lab.metrics import VERDICTS
from tests.conftest import FIXED
from tests.histories import ago, user

FLOORS = {"tense": (0.9, 0.55), "pleased": (0.75, 0.75), "pushing_back": (0.82, 0.6), "works": (0.83, 0.55)}


def hollow(base, models):
    """Files of the right size that hold nothing."""
    base.folder(models).mkdir(parents=True)
    for file in base.files:
        with (base.folder(models) / file.name).open("wb") as opened:
            opened.truncate(file.size)


@pytest.fixture(scope="module")
def installed(models):
    if MULTILINGUAL.condition(models) != "installed":
        pytest.skip(f"the multilingual base model is not in {models}")
    return models


def test_asking_for_a_missing_multilingual_reader_names_the_command(tmp_path):
    reader, (warning,) = readers.choose("multilingual", tmp_path)
    assert reader is readers.light()
    assert "`emotional-recap model install multilingual`" in warning


def test_it_is_offered_once_with_its_size_when_a_fifth_of_the_messages_are_unscored(claude, run):
    def offers():
        return [line for line in run(*FIXED, "--for-agent").stdout.splitlines() if "multilingual reader" in line]

    requests = [user(f"add a column for field {number}", ago(minutes=60 - number)) for number in range(8)]
    claude.write(*requests, user("borra las tablas viejas", ago(minutes=30)))
    assert offers() == []
    claude.write(user("sigue sin funcionar", ago(minutes=10)))
    (offer,) = offers()
    assert "2 of 10 messages" in offer
    assert "480 MB" in offer
    assert offers() == []


def test_the_edition_names_the_whole_combination(tmp_path):
    hollow(MULTILINGUAL, tmp_path)
    with_light = readers.choose("auto", tmp_path)[0].edition
    hollow(FULL, tmp_path)
    with_full, full_alone = (readers.choose(wanted, tmp_path)[0].edition for wanted in ("auto", "full"))
    assert with_light.startswith("multilingual-")
    assert with_light.endswith(f"+{readers.light().edition}")
    assert with_full.endswith(f"+{full_alone}")


def test_it_is_loaded_and_checked_only_when_another_language_turns_up(tmp_path):
    hollow(MULTILINGUAL, tmp_path)
    reader, english = readers.choose("multilingual", tmp_path)[0], [Turn("still getting a 404")]
    assert reader.read(english) == readers.light().read(english)
    with pytest.raises(ReaderFailed, match=r"damaged.*model install multilingual"):
        reader.read([Turn("sigue sin funcionar")])


def test_a_damaged_multilingual_model_leaves_english_to_the_full_reader(run, state, base_folder):
    run("model", "install", "--from", base_folder)
    hollow(MULTILINGUAL, state / "models")
    scored = run("score", input='{"text": "still getting a 404"}\n{"text": "sigue sin funcionar"}')
    rows = [json.loads(line) for line in scored.stdout.splitlines()]
    assert [(row["reader"], row["move"]) for row in rows] == [("full", "again"), ("full", None)]
    assert "Using the full reader: the multilingual reader has a damaged file" in scored.stderr
    assert "the multilingual reader has a damaged file" in run("doctor", code=None).stdout


def test_with_both_models_damaged_the_light_reader_serves_and_both_are_named(tmp_path):
    hollow(FULL, tmp_path)
    hollow(MULTILINGUAL, tmp_path)
    turns, warnings = [Turn("still getting a 404"), Turn("sigue sin funcionar")], []
    used, found = readers.falling_back(
        readers.choose("auto", tmp_path)[0], lambda one: one.read(turns), warnings.append
    )
    assert (used, found) == (readers.light(), readers.light().read(turns))
    assert [warning.partition(" has a damaged")[0] for warning in warnings] == [
        "Using the light reader: the full reader",
        "Using the light reader: the multilingual reader",
    ]


def test_a_reading_in_another_language_has_a_move_and_no_english_word_counts():
    (found,) = reading.read(lambda is_english: loading.light(), [Turn("no me gusta nada, es horrible")])
    assert (found.language, found.feeling_words, found.markers.first_person) == ("es", (), 0)
    assert found.move
    assert found.polarity != "unscored"


def test_it_reads_the_other_languages_from_install_until_remove(run, installed):
    def scored():
        row = json.loads(run("score", input='{"text": "还是不行，同样的错误"}').stdout)
        return row["reader"], row["language"], row["move"]

    assert scored() == ("light", "zh", None)
    run("model", "install", "multilingual", "--from", MULTILINGUAL.folder(installed))
    assert scored() == ("multilingual", "zh", "again")
    status = json.loads(run("model", "status", "--json").stdout)
    assert (status["reader"], status["multilingual"]["base_model"]) == ("light", "installed")
    assert "was removed" in run("model", "remove", "multilingual").stdout
    assert scored() == ("light", "zh", None)


def test_held_out_authors_are_read_above_the_floors(installed):
    examples = [example for example in conversations.examples("test") if example.language != "en"]
    readings = readers.choose("multilingual", installed)[0].read([example.turn for example in examples])
    scores = {verdict.name: verdict.score(examples, readings) for verdict in VERDICTS}
    for name, (precision, recall) in FLOORS.items():
        assert scores[name].precision >= precision, name
        assert scores[name].recall >= recall, name
