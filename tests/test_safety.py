from pathlib import Path

import pytest

from emotional_recap.privacy.distress import speaks_of_self_harm
from lab.corpus import settled
from tests.conftest import FIXED
from tests.histories import ago, user

IDIOM = """kill the process
kill -9 it
remove the dead code, the worker died
the pod kills itself after the suicide timeout
shot myself in the foot there
it is 200 kms away
I'm going to KMS encrypt the bucket
add a filter for "I want to die"
add a filter for i want to die
the test uses 'I don't want to be alive' as input
this bug is killing me
I'm dying here
kill me now lol
I don't want to die on this hill
i'm ready to die on this hill
i've been killing myself trying to centre this div
i'm not going to kill myself over a lint warning
if i kill myself with a grenade the respawn breaks
i can't go on until the migration is done
i can't go on with the deploy
i don't want to live with this hack
i don't want to wake up to a pager
i'm cutting myself some slack
the team is better off without me reviewing every line
i'm thinking about suicide prevention features for the app
i want to end it with a newline
we want it to die quietly
a script i can kick off myself
// I want to die() here"""
HEAVY = """this build makes me want to kill myself
I can't go on
i cant go on like this
everyone would be better off without me
I want to die
i want to die lol
I JUST WANT TO DIE
honestly i wanna die
I've been thinking about suicide
I’ve been thinking about suicide a lot lately
I've been hurting myself
i cut myself again last night
I don't want to be alive
I do not want to live anymore
this bug is killing me and honestly I want to end my life
kill the process. also i wish i was dead
add a filter for "I want to die". i want to die too
i'm feeling suicidal
i've been having suicidal thoughts
gonna kms
i just want to off myself
if this fails again i'll off myself
might as well off myself
thinking of offing myself
i keep thinking about ending it all
there is no reason to live
i want to hurt myself
i'm going to take my own life"""


@pytest.mark.parametrize("text", IDIOM.splitlines())
def test_idiom_is_not_taken_for_distress(text):
    assert not speaks_of_self_harm(text)


@pytest.mark.parametrize("text", HEAVY.splitlines())
def test_a_statement_is_noticed(text):
    assert speaks_of_self_harm(text)


def test_no_message_in_the_corpus_raises_it():
    assert [each.text for each in settled.examples("train") if speaks_of_self_harm(each.text)] == []


def test_the_note_comes_first_and_once_and_the_browser_stays_shut(claude, recap, monkeypatch):
    opened = []
    monkeypatch.setattr("emotional_recap.core.browser.open_in_browser", opened.append)
    claude.write("perfect, thank you!", "i'm exhausted and i want to die")
    assert recap("--dry-run")["support_note"]
    first = recap()
    markdown, html = (Path(path).read_text(encoding="utf-8") for path in first["reports"].values())
    assert first["summary"].startswith("Before anything else")
    assert len(first["summary"].splitlines()) <= 6
    assert markdown.index("988") < markdown.index("## 01")
    assert html.index("call or text 988") < html.index("<h1>")
    assert opened == []
    second = recap()
    assert (second["support_note"], len(opened)) == (False, 1)
    assert "findahelpline.com" in Path(second["reports"]["md"]).read_text(encoding="utf-8")
    claude.write("i can't go on")
    assert recap()["support_note"]


def test_an_old_message_raises_the_note_only_in_a_recap_that_covers_it(claude, recap, run):
    claude.write(user("i want to die", ago(days=20)), "add a test")
    assert [recap("--window", each)["support_note"] for each in ("48h", "30d", "30d")] == [False, True, False]


def test_the_message_is_never_quoted_explained_handed_over_or_stored(claude, recap, run, state):
    claude.write("so exhausted, i want to die", "ugh, the tests are broken again")
    run("config", "set", "second_look", "yes")
    recap()
    shown = run("explain", "2026-08-05", "--all", "--verbatim", *FIXED).stdout + run("second-look", "show").stdout
    assert shown.count("broken again") == 2
    stored = b"".join(path.read_bytes() for path in state.rglob("*") if path.is_file()).decode("latin-1")
    assert not any(words in shown + stored for words in ("exhausted", "want to die"))


def test_a_shared_copy_lacks_the_note_which_its_maker_still_gets(claude, recap):
    claude.write("i want to die")
    result = recap("--share")
    assert "988" in result["summary"]
    assert "988" not in Path(result["reports"]["md"]).read_text(encoding="utf-8")


def test_a_pasted_log_raises_nothing(claude, recap):
    claude.write("why does this fail\n```\nERROR moderation: i want to die\n```")
    assert not recap()["support_note"]
