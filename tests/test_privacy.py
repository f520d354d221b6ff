"""What may be quoted, and what never is."""

import json
from pathlib import Path

import pytest

from emotional_recap.privacy.anonymiser import Anonymiser
from tests.conftest import FIXED

HARMLESS = [
    "perfect, thank you!",
    "Great, that will fix it.",
    "I LOVE it, the page looks sooo good :)",
    "ugh, the tests are failing again",
    "nice, that’s much better",
    "finally, all 12 tests pass",
]
TELLING = [
    "great, Priya will love this",
    "great, priya will love this",
    "thanks mark, that works",
    "perfect, send it to grace",
    "perfect, will said it looks good",
    "nice, tell hope it works",
    "lovely, the stripe part works",
    "great, northwind is happy",
    "great, the client Lantern is happy",
    "great, our client lantern is happy",
    "love the very Modern Table",
    "perfect, josé is pleased",
    "great, the NHS loves it",
    "great, mail it to ana@example.com",
    "great, see https://example.com/a",
    "great, see example.com",
    "nice, it is in /home/ana/app",
    r"nice, it is in C:\Users\ana",
    "great, call 555 010 9999",
    "great, call 06 12 34 56 78",
    "great, ship it to 12 long street",
    "great, the key is sk-abc123def456ghi789",
    "great, the password is correct horse table",
    "great, thanks @ana",
    "great, `run()` works",
    "great\nnow the next one",
    "great " * 30,
]


@pytest.mark.parametrize("text", HARMLESS)
def test_ordinary_words_are_quoted(text):
    assert Anonymiser().quote(text) == text.replace("’", "'")


@pytest.mark.parametrize("text", TELLING)
def test_anything_in_doubt_is_not(text):
    assert Anonymiser().quote(text) is None


@pytest.mark.parametrize("text", ["the blue table looks great", "BLUE-TABLE looks great", "great, blue table's done"])
def test_the_deny_list_holds_however_a_name_is_written(text):
    assert Anonymiser(["Blüe Table"]).quote(text) is None
    assert "table" not in Anonymiser(["Blüe Table"]).masked(text).lower()


def test_masking_keeps_the_tone_and_loses_the_names():
    masked = Anonymiser().masked("ugh, priya's patch to /srv/app.py broke it again, call 555 010 9999")
    assert masked == "ugh, […] patch to […] broke it again, call […]"


def test_a_projects_name_is_not_quoted_even_if_the_project_is_left_out(claude, recap):
    claude.write("add a test", cwd="/work/kettle")
    claude.write("perfect, the kettle looks great", "perfect, the table looks great")
    report = Path(recap("--exclude", "kettle")["reports"]["md"]).read_text(encoding="utf-8")
    assert ("the table looks great" in report, "kettle" in report) == (True, False)


def everything(result):
    reports = [Path(path).read_text(encoding="utf-8").rpartition("</style>")[2] for path in result["reports"].values()]
    return " ".join([*reports, json.dumps(result)]).lower()


def test_quotes_appear_unless_they_are_turned_off_or_shared(claude, recap, run):
    claude.write("perfect, that looks lovely", "you keep doing this, so frustrating", "great, priya will love this")
    run("checkin", "awful", *FIXED)
    usual, bare, shared = (everything(recap(*flags)) for flags in ((), ["--no-quotes"], ["--share"]))
    assert ("that looks lovely" in usual, "called wednesday awful" in usual) == (True, True)
    assert "priya" not in usual
    assert not any(words in text for words in ("looks lovely", "so frustrating") for text in (bare, shared))
    assert "awful" not in shared


def test_the_deny_list_covers_project_names_word_weather_the_summary_and_the_json(claude, recap, run):
    claude.write("brilliant, thank you!", *["ugh, so frustrating"] * 3, cwd="/work/BrilliantLabs-site")
    assert "brilliantlabs" in json.dumps(recap()).lower()
    run("config", "add", "deny_list", "Brilliant")
    text = everything(recap())
    assert ("brilliant" in text, "unnamed project 1" in text) == (False, True)


def test_a_highlight_whose_transcript_is_gone_leaves_no_placeholder(claude, recap):
    transcript = claude.write("perfect, that looks right")
    assert "that looks right" in everything(recap())
    transcript.unlink()
    later = recap()
    assert ("that looks right" in everything(later), later["highlights"]) == (False, [])


@pytest.mark.parametrize(
    ("framework", "shown", "absent"),
    [("plutchik", "anger: 16", "ekman"), ("ekman", "happiness", "plutchik"), ("russell", "1. strained", "plutchik")],
)
def test_the_framework_changes_the_emotions_section(claude, recap, run, framework, shown, absent):
    claude.write(*["perfect, thank you!"] * 8, *["WHY did you delete that?? i told you not to"] * 16)
    run("config", "set", "framework", framework)
    text = Path(recap()["reports"]["md"]).read_text(encoding="utf-8").lower()
    assert (shown in text, absent in text) == (True, False)
