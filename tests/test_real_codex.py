"""The skills in the real Codex."""

from contextlib import closing
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from tests.agents import Codex
from tests.client import launching
from tests.codex_client import CodexClient


@pytest.fixture
def codex(tmp_path, run):
    run("skills", "install")
    with closing(CodexClient(tmp_path)) as started:
        yield started


def test_codex_lists_the_three_skills_and_runs_a_recap(codex, state):
    Codex(datetime.now(timezone.utc) - timedelta(hours=2)).talk("rename the cart", "thanks, lovely").save()
    turn = codex.say("$emotional-recap", *map(launching, ["--for-agent", "config set agents codex", "--for-agent"]))
    for name in ("emotional-recap", "emotional-memo", "character-sheet"):
        assert turn.prompt.count(f"\n- {name}: ") == 1
    assert "CLAUDE_SKILL_DIR" not in turn.prompt
    before_consent, _, recap = turn.results
    assert "Note: other agents. Codex has a history" in before_consent
    assert "Note: capture" not in before_consent + recap
    assert "2 messages" in recap
    assert "Warning" not in recap
    assert len(list((state / "reports").glob("*-recap.html"))) == 1


def test_a_conversation_in_which_codex_opens_the_memo_by_itself_is_private(codex, run):
    run("config", "set", "agents", "codex", "doubtful_sessions", "read")
    codex.say("rename the cart", lambda _: "ls")
    page = Path.home() / ".agents" / "skills" / "emotional-memo" / "SKILL.md"
    turn = codex.say(
        "my partner and I argued", lambda _: f"cat {page}", lambda _: launching("people")(page.read_text())
    )
    assert ["Process exited with code 0" in result for result in turn.results] == [True, True]
    extracted = run("extract").stdout
    assert "rename the cart" in extracted
    assert "partner" not in extracted
