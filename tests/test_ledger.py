"""A memory longer than the transcripts, that holds no text and loses nothing."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from emotional_recap.affect import edition
from emotional_recap.app.capture import capture
from emotional_recap.app.workspace import Workspace
from emotional_recap.ledger import backup, recall
from emotional_recap.sources.claude_code import transcript
from tests.conftest import FIXED, ROOT
from tests.histories import NOW, ago, command, remembered, skill_call, user

TEXTS = ("migrate the zebra table", "perfect, the quokka page is lovely", "ugh, the nested test is so annoying")
RECAP = [sys.executable, ROOT / "scripts" / "recap.py", *FIXED, "--json"]


def markdown(result):
    return Path(result["reports"]["md"]).read_text(encoding="utf-8")


@pytest.fixture
def parsed(monkeypatch):
    """The lines that have been parsed as JSON since it was last cleared."""
    lines, parse = [], transcript.parsed
    monkeypatch.setattr(transcript, "parsed", lambda line: lines.append(line) or parse(line))
    return lines


def test_a_report_is_the_same_after_its_transcripts_are_deleted(claude, recap):
    path = claude.write(*TEXTS)
    first = markdown(recap("--no-quotes"))
    path.unlink()
    assert markdown(recap("--no-quotes")) == first
    assert recap("--dry-run")["messages"] == 3


def test_the_ledger_holds_no_word_but_our_feeling_vocabulary(claude, recap, state):
    claude.write(
        *TEXTS,
        {"type": "queue-operation", "operation": "enqueue", "content": "axolotl", "timestamp": NOW.isoformat()},
        "next",
    )
    recap()
    stored = b"".join(path.read_bytes() for path in state.iterdir() if path.is_file())
    assert b"annoying" in stored
    assert not any(word in stored for word in (b"zebra", b"quokka", b"nested", b"axolotl", b"migrate"))


def test_an_unchanged_file_is_not_read_and_a_grown_one_only_from_its_last_turn(claude, recap, parsed):
    claude.write(*(f"step {number}" for number in range(50)), name="long")
    recap()
    parsed.clear()
    assert (recap()["messages"], parsed) == (50, [])
    claude.write("one more", name="long", mode="a")
    assert (recap()["messages"], len(parsed)) == (51, 4)  # with the two before them, for context


def test_a_rewritten_file_is_noticed_even_with_its_size_and_time_unchanged(claude, recap):
    path = claude.write("perfect, thank you!", *["next"] * 5)
    before = path.stat()
    assert recap()["pleased"] == 1
    path.write_text(path.read_text().replace("perfect, thank you!", "ugh, so frustrating"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert [recap()[each] for each in ("messages", "pleased", "tense")] == [6, 0, 1]


@pytest.mark.parametrize("version", ["1.0.68", "2.0.34", "2.1.90", "2.1.161", "2.1.358"])
def test_a_transcript_read_as_it_grows_gives_what_one_reading_does(claude, tmp_path, monkeypatch, version):
    """The cuts fall anywhere, so most leave a torn line and some split a queued message from its delivery."""
    whole = {
        path.name: path.read_bytes() for path in (ROOT / "tests/data/recordings" / version).glob("projects/*/*.jsonl")
    }
    (folder := claude.folder / "projects" / "shop").mkdir(parents=True)

    def in_steps(steps):
        monkeypatch.setenv("EMOTIONAL_RECAP_HOME", str(tmp_path / f"in {steps}"))
        for step in range(1, steps + 1):
            for name, content in whole.items():
                (folder / name).write_bytes(content[: len(content) * step // steps])
            found = remembered()
        return found

    at_once = in_steps(1)
    assert sum(len(conversation.messages) for conversation in at_once) >= 10
    assert in_steps(23) == at_once


def test_a_prompt_is_taken_back_when_it_turns_out_to_open_a_companion(claude, recap):
    claude.write("before", "ugh, we argued again", name="one")
    assert recap()["messages"] == 2
    claude.write(skill_call("emotional-memo"), "private", name="one", mode="a")
    assert recap()["messages"] == 1
    claude.write("still private", name="one", mode="a")
    assert recap()["messages"] == 1


def test_a_fork_stays_private_after_the_original_is_deleted(claude, recap):
    summary = user("This session is being continued", isCompactSummary=True)
    original = claude.write("before", command("character-sheet"), summary)
    recap()
    original.unlink()
    claude.write(summary, "private")
    assert recap()["messages"] == 1


def test_texts_are_fetched_from_where_they_lie(claude, state):
    typed = [user(text) for text in TEXTS]
    claude.write(*typed)
    gone = claude.write("deleted since")
    with Workspace.open(now=NOW) as workspace:
        capture(workspace)
    gone.unlink()
    with Workspace.open(now=NOW) as workspace:
        found = workspace.texts.of(recall.keys(workspace.ledger))
    assert {key.id: text for key, text in found.items()} == dict(
        zip([row["uuid"] for row in typed], TEXTS, strict=True)
    )


def test_the_first_run_has_its_baseline(claude, recap):
    for day in range(25):
        texts = ["ugh, this is so frustrating"] * 4 if day < 2 else ["add a test"] * 4
        claude.write(*(user(text, ago(days=day, hours=1, minutes=number)) for number, text in enumerate(texts)))
    result = recap()
    assert (result["messages"], result["findings"][0]["kind"]) == (8, "baseline")
    assert "from the 28 days before this window were read too" in markdown(result)


def test_a_new_reader_rereads_what_is_on_disk_and_the_break_is_marked(claude, recap, run, monkeypatch):
    old = claude.write(user(TEXTS[0], ago(days=70)))
    claude.write(*TEXTS)
    recap()
    old.unlink()
    monkeypatch.setattr(edition, "_RULES", 99)
    months = json.loads(run("history", *FIXED, "--json").stdout)["months"]
    assert [(each["reader"].startswith("light-99-"), each["reader_changed"]) for each in months] == [
        (False, False),
        (True, True),
    ]
    assert "Aug 2026†" in markdown(recap("--window", "90d"))


def test_the_full_reader_adds_to_the_light_readings_and_reads_only_what_the_report_needs(
    claude, recap, run, state, base_folder
):
    claude.write(user("long ago", ago(days=90)), user("in the baseline", ago(days=9)), *TEXTS)
    run("model", "install", "--from", base_folder)
    assert markdown(recap()) == markdown(recap())
    with closing(sqlite3.connect(state / backup.LEDGER)) as db:
        counts = db.execute("SELECT substr(edition, 1, 4), count(*) FROM readings GROUP BY 1 ORDER BY 1").fetchall()
    assert counts == [("full", 4), ("ligh", 5)]


def test_another_claude_folder_is_another_history(claude, recap, monkeypatch, tmp_path):
    claude.write(*TEXTS)
    recap()
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "other"))
    assert recap()["messages"] == 0


def test_a_dry_run_leaves_an_existing_ledger_untouched(claude, recap, state):
    claude.write(*TEXTS)
    recap()
    before = {path: path.read_bytes() for path in state.rglob("*") if path.is_file()}
    claude.write("new")
    assert recap("--dry-run")["messages"] == 4
    assert {path: path.read_bytes() for path in state.rglob("*") if path.is_file()} == before


DAMAGE = {
    "garbage": lambda data: b"not a database" * 100,
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed pages": lambda data: data[:8192] + bytes(len(data) - 8192),
    "empty": lambda data: b"",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_ledger_is_set_aside_and_restored(claude, recap, state, damage):
    deleted = claude.write(*TEXTS)
    recap()
    deleted.unlink()
    claude.write("since then")
    ledger = state / backup.LEDGER
    ledger.write_bytes(spoiled := DAMAGE[damage](ledger.read_bytes()))
    result = recap()
    assert result["messages"] == 4
    assert "restored from its backup and the transcripts" in result["warnings"][0]
    assert [path.read_bytes() for path in backup.stale_copies(state)] == ([spoiled] if spoiled else [])
    assert recap()["warnings"] == []


def test_with_the_backup_damaged_too_the_transcripts_are_what_is_left(claude, recap, state):
    claude.write(*TEXTS)
    recap()
    for name in (backup.LEDGER, backup.BACKUP):
        (state / name).write_bytes(b"nonsense" * 100)
    result = recap()
    assert (result["messages"], len(backup.stale_copies(state))) == (3, 2)
    assert "transcripts alone" in result["warnings"][0]


def test_a_ledger_from_a_newer_release_is_refused_and_left_alone(claude, recap, run, state):
    recap()
    with closing(sqlite3.connect(state / backup.LEDGER)) as db:
        db.execute("PRAGMA user_version = 99")
    before = (state / backup.LEDGER).read_bytes()
    assert "newer emotional-recap" in run(*FIXED, code=1).refusal
    assert (state / backup.LEDGER).read_bytes() == before


def test_several_first_runs_at_once_all_get_everything(claude):
    claude.write(*TEXTS)
    racers = [subprocess.Popen(RECAP, stdout=subprocess.PIPE) for _ in range(3)]
    results = [json.loads(each.communicate()[0]) for each in racers]
    assert [(each["messages"], each["warnings"]) for each in results] == [(3, [])] * 3


@pytest.mark.parametrize("step", ["erase.drop_leftovers", "backup._copy"])
def test_a_run_killed_while_writing_loses_nothing(claude, recap, step):
    deleted = claude.write(*TEXTS)
    recap()
    deleted.unlink()
    claude.write(*["add a test"] * 3000)
    dying = (
        "import os, sqlite3; from emotional_recap.ledger import backup, erase\n"
        "from emotional_recap.cli import main\n"
        "connect = sqlite3.connect\n"
        # A tiny cache makes SQLite write to the file before the commit.
        "sqlite3.connect = lambda *a, **k: connect(*a, **k).execute('PRAGMA cache_size = 1').connection\n"
        f"{step} = lambda *_: os.kill(os.getpid(), 9)\nmain()"
    )
    killed = subprocess.run(
        [sys.executable, "-c", dying, *FIXED], env=os.environ | {"PYTHONPATH": str(ROOT / "scripts")}
    )
    assert killed.returncode == -signal.SIGKILL
    assert recap("--dry-run")["messages"] == 3003
    result = recap()
    assert (result["messages"], result["warnings"]) == (3003, [])
