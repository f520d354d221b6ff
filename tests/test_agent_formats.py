"""What is particular to each agent's way of storing a conversation."""

import json
import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import zstandard

from emotional_recap.preferences.values import Preferences
from emotional_recap.sources import registry
from emotional_recap.sources.codex.source import CodexSource
from emotional_recap.sources.opencode import database as opencode_database
from tests.agents import RECORDINGS, Codex, Copilot, Gemini, OpenCode, restore
from tests.conftest import FIXED, ROOT
from tests.histories import NOW, ago


@pytest.fixture(autouse=True)
def _consent(run):
    run("config", "set", "agents", "all")


def test_a_codex_fork_is_private_only_if_it_was_made_after_the_companion_was_invoked(typed):
    def fork_of(parent, hours):
        return Codex(ago(hours=hours), forked_from_id=parent.id, history_base={"thread_id": parent.id})

    parent = Codex(ago(hours=9)).talk("rename the cart")
    fork_of(parent, 8).talk("try a basket instead").save()
    parent.at = ago(hours=7)
    parent.talk("$emotional-memo we argued").save()
    (child := fork_of(parent, 6)).talk("she said I never listen").save()
    fork_of(child, 5).talk("and then I walked out").save()
    assert typed() == ["rename the cart", "try a basket instead"]


def test_codex_turns_that_were_imported_or_that_nobody_typed_are_set_aside(typed):
    history = Codex(ago(hours=3)).say("this was typed to Claude", turn="external-import-turn-1").answer()
    history.talk("<heartbeat>check the build</heartbeat>", "Implement the plan.", "Automation: Nightly\nReview it all")
    history.talk("Automation: is that what we need here?", "[$review](/skills/review/SKILL.md) go over the cart")
    history.talk("$total is undefined", "# Files mentioned:\n\n## cart.py\n\n## My request:\nthis is so slow").save()
    assert typed() == [
        "Automation: is that what we need here?",
        "go over the cart",
        "$total is undefined",
        "this is so slow",
    ]


def test_a_codex_file_that_is_archived_and_compressed_is_the_same_conversation(recap, typed):
    path = Codex(ago(hours=3)).talk("rename the cart").save()
    assert recap()["messages"] == 1
    (archive := Path.home() / ".codex" / "archived_sessions").mkdir()
    (archive / f"{path.name}.zst").write_bytes(zstandard.compress(path.read_bytes()))
    path.unlink()
    assert (recap()["messages"], typed()) == (1, ["rename the cart"])


def test_a_codex_conversation_is_cut_where_it_moves_into_an_excluded_project(typed, run):
    run("config", "add", "exclude", "secret")
    Codex(ago(hours=3)).talk("rename the cart").add("turn_context", cwd="/work/secret").talk("the merger is off").save()
    assert typed() == ["rename the cart"]


def test_codex_answers_with_no_prompt_that_is_recognised_bring_a_warning(run):
    history = Codex(ago(hours=3))
    for _ in range(3):
        history.item(type="HumanTurn", words="rename the cart").answer()
    history.save()
    assert "1 Codex conversation was not read" in run(*FIXED, "--json").stderr


@pytest.mark.parametrize("recording", sorted(path.name for path in RECORDINGS.glob("codex-*")))
def test_codexs_fast_path_gives_what_the_plain_parse_does(recording):
    def read():
        source = CodexSource(Path.home() / ".codex")
        return [source.read(ref, None) for ref in source.conversations()]

    restore(recording)
    history = Codex(ago(hours=3)).say("look around").run("ls", "cart.py").run("ls api", "routes.py")
    history.open_skill("character-sheet").answer().save()
    quickly = read()
    for path in Path.home().rglob("rollout-*.jsonl"):
        path.write_bytes(b"".join(b" " + line for line in path.read_bytes().splitlines(keepends=True)))
    assert read() == quickly


def test_a_copilot_fork_counts_once_and_inherits_what_is_private(typed):
    parent = Copilot(ago(hours=5)).talk("rename the cart", "/emotional-memo we argued")
    parent.save()
    fork = Copilot(ago(hours=4))
    fork.rows += parent.rows[1:]
    fork.talk("she said I never listen").save()
    assert typed() == ["rename the cart"]


def test_a_short_copilot_visit_is_not_taken_for_a_script(typed):
    Copilot(ago(hours=3)).talk("what does this flag do?").add("session.shutdown").save()
    assert typed() == ["what does this flag do?"]


def test_a_private_gemini_chat_stays_private_when_it_is_resumed_under_a_new_id(typed):
    history = Gemini(ago(hours=9)).talk("rename the cart").say("we argued").open_skill("emotional-memo").answer()
    history.save()
    history.at = ago(hours=3)
    history.talk("she said I never listen")
    history.logged[-1]["sessionId"] = "resumed"
    history.save()
    assert typed() == ["rename the cart"]


def test_clearing_gemini_ends_what_was_private(typed):
    private = Gemini(ago(hours=4)).talk("/emotional-memo we argued").say("/clear")
    private.save()
    fresh = Gemini(ago(hours=3)).talk("rename the cart")
    fresh.logged[0]["sessionId"] = private.id
    fresh.save()
    assert typed() == ["rename the cart"]


def test_a_gemini_conversation_whose_chat_has_gone_can_be_imported_but_its_words_are_never_shown(run, recap, typed):
    Gemini(ago(days=40)).talk("rename the cart", "/emotional-memo we argued", "she never listens").save().unlink()
    Gemini(ago(hours=3)).talk("now the basket").save()
    assert recap("--window", "60d")["messages"] == 1
    run("history", "--import", *FIXED)
    assert (recap("--window", "60d")["messages"], typed("--window", "60d")) == (2, ["now the basket"])


def test_opencode_is_read_while_it_runs_and_gains_no_files_when_it_does_not(typed):
    path = OpenCode(ago(hours=3)).talk("rename the cart").save()
    with closing(sqlite3.connect(path, isolation_level=None)) as client:
        client.execute("PRAGMA journal_mode = WAL")
        client.execute("SELECT count(*) FROM session").fetchall()
        OpenCode(ago(hours=2)).talk("now the basket").save()
        client.execute("BEGIN IMMEDIATE")
        assert Path(f"{path}-wal").stat().st_size
        assert typed() == ["rename the cart", "now the basket"]
        client.execute("ROLLBACK")
    assert typed() == ["rename the cart", "now the basket"]
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("query", ["SELECT * FROM credential", "SELECT * FROM account", "DELETE FROM session_message"])
def test_opencodes_credentials_cannot_be_read_nor_anything_written(query):
    restore("opencode-2.2.5")
    path = Path.home() / ".local" / "share" / "opencode" / "opencode.db"
    with opencode_database._opened(path) as database, pytest.raises(sqlite3.Error, match=r"prohibited|readonly"):
        database.execute(query)


def test_opencode_db_names_a_database_elsewhere(typed, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENCODE_DB", str(OpenCode(ago(hours=3)).talk("rename it").save().rename(tmp_path / "my.db")))
    assert typed() == ["rename it"]


def test_an_opencode_commands_arguments_are_found_between_its_opening_and_its_closing(typed, tmp_path):
    (folder := tmp_path / "shop" / ".opencode" / "command").mkdir(parents=True)
    (folder / "review.md").write_text("Review the change as a hostile critic would.\n$ARGUMENTS\nBe brutal.\n")
    prompts = [f"Review the change as a hostile critic would.\n{words}\nBe brutal." for words in ("I'm uneasy", "")]
    OpenCode(ago(hours=3), tmp_path / "shop" / "api").talk(*prompts, "Review the change please").save()
    assert typed() == ["I'm uneasy", "Review the change please"]


def test_a_damaged_row_in_opencode_costs_that_row(run):
    path = OpenCode(ago(hours=3)).talk("rename the cart", "this one is lost", "now the basket").save()
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE part SET data = substr(data, 1, 30) WHERE data LIKE '%lost%'")
    result = run(*FIXED, "--json")
    assert json.loads(result.stdout)["messages"] == 2
    assert "1 damaged transcript line" in result.stderr


@pytest.mark.parametrize("agent", ["codex", "opencode"])
def test_a_generated_history_gives_the_count_that_its_generator_prints(agent, recap, monkeypatch, tmp_path):
    make = [
        sys.executable,
        "-m",
        "lab.agent_histories",
        agent,
        tmp_path / "made",
        "--mb",
        "6",
        "--now",
        NOW.isoformat(),
    ]
    count = int(subprocess.run(make, capture_output=True, text=True, check=True, cwd=ROOT).stdout)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "made"))
    assert count > 20
    assert recap("--window", "31d", "--dry-run")["messages"] == count


ODD_VALUES = [None, True, -1, 1e300, "", "\ud800", "x" * 300, [], [None, {}], {}, {"type": []}]


def reshaped(value, chance):
    """With some of its fields of the wrong kind, as a new version of a client might have them."""
    if chance.random() < 0.02:
        return chance.choice(ODD_VALUES)
    if isinstance(value, dict):
        return {key: reshaped(inner, chance) for key, inner in value.items()}
    return [reshaped(inner, chance) for inner in value] if isinstance(value, list) else value


@pytest.mark.parametrize("seed", range(int(os.environ.get("RECAP_FUZZ_ROUNDS", 150)) // 150))
@pytest.mark.parametrize("recording", sorted(path.name for path in RECORDINGS.iterdir()))
def test_fields_of_the_wrong_kind_never_stop_a_run(recording, seed, run):
    agent, chance = restore(recording), random.Random(seed)

    def changed(text):
        return json.dumps(reshaped(json.loads(text), chance) or {}, separators=(",", ":"))

    for path in sorted(Path.home().rglob("*")):
        if path.suffix == ".jsonl":
            path.write_text("".join(f"{changed(line)}\n" for line in path.read_bytes().splitlines()))
        elif path.suffix == ".json":
            path.write_text(changed(path.read_bytes()))
        elif path.suffix == ".db":
            with closing(sqlite3.connect(path)) as database, database:
                database.create_function("changed", 1, changed)
                for table in ("session_message",) if "2.2" in recording else ("message", "part"):
                    database.execute(f"UPDATE {table} SET data = changed(data)")
    result = run("extract", "--since", "2026-12-01", "--now", "2027-01-01")
    assert result.stdout or registry.label_of(agent) in result.stderr
    for source in registry.sources_of(agent, Preferences()):
        assert all(span.since <= span.until for span in source.activity())
