from pathlib import Path

from tests.conftest import FIXED
from tests.histories import ago, user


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
