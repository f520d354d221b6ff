import json
import shutil
from pathlib import Path

import pytest

from emotional_recap.cli import terminal
from emotional_recap.ledger import backup
from tests.conftest import FIXED
from tests.histories import ago, user


@pytest.fixture
def two_projects(claude):
    claude.write("add a test", user("older work", ago(days=3)), name="work")
    return claude.write("ugh, so frustrating", user("older secret", ago(days=3)), cwd="/home/dev/diary", name="private")


@pytest.fixture
def forget(run):
    return lambda *flags, **options: run("forget", *FIXED, *flags, **options)


def traces(state, *words):
    return [
        path.name for path in state.rglob("*") if path.is_file() and any(word in path.read_bytes() for word in words)
    ]


def test_a_forgotten_project_leaves_no_trace_and_stays_forgotten(two_projects, claude, recap, typed, forget, state):
    recap("--scope", "diary")
    unconcerned = recap("--scope", "shop")["reports"]["md"]
    shutil.copy(state / backup.LEDGER, state / "ledger.damaged-1")
    assert (
        "Forgotten: 2 messages in /home/dev/diary, and 1 run log"
        in forget("--project", "diary", "--yes", "--delete-reports").stdout
    )
    assert traces(state, b"diary", b"frustrating") == []
    assert Path(unconcerned).exists()

    shutil.copy(two_projects, two_projects.with_name("a-fork.jsonl"))
    two_projects.touch()
    assert recap("--window", "9d")["messages"] == 2
    assert traces(state, b"diary", b"frustrating") == []
    for name in (backup.LEDGER, backup.BACKUP):
        (state / name).unlink()
    assert recap("--window", "9d")["messages"] == 2
    assert typed() == ["add a test"]


def test_an_old_copy_of_the_ledger_brings_nothing_back(two_projects, recap, forget, state):
    recap("--format", "md", "--scope", "shop")
    old = (state / backup.LEDGER).read_bytes()
    forget("--project", "diary", "--yes")
    (state / backup.LEDGER).write_bytes(old)
    assert recap()["messages"] == 1
    assert traces(state, b"diary") == []


def test_what_is_typed_after_forgetting_is_read(two_projects, claude, recap, forget):
    forget("--all", "--yes")
    claude.write(user("a fresh start", ago(hours=-1)), cwd="/home/dev/diary", name="private", mode="a")
    assert recap("--now", ago(hours=-2).isoformat(), "--window", "9d")["messages"] == 1


def test_a_range_of_days_is_forgotten_in_every_project(two_projects, recap, forget, state):
    recap()
    recap("--window", "9d")
    output = forget("--since", "2026-08-02", "--until", "2026-08-02", "--yes").stdout
    assert "2 messages, and 1 run log" in output
    assert [path.name for path in (state / "sessions").iterdir()] == ["2026-08-05-1200.md"]
    assert "1200-2-recap.md" in output.partition("--delete-reports deletes them")[2]
    assert recap("--window", "9d")["days"] == [{"date": "2026-08-05", "messages": 2}]


def test_without_yes_it_says_what_would_go_and_changes_nothing(two_projects, recap, forget):
    report = recap()["reports"]["html"]
    refusal = forget("--all", code=1).refusal
    assert "4 messages" in refusal
    assert report in refusal
    assert recap()["messages"] == 2


def test_on_a_terminal_it_asks_first_and_then_about_the_reports(two_projects, recap, forget, monkeypatch):
    report = Path(recap()["reports"]["html"])
    monkeypatch.setattr(terminal, "can_ask", lambda: True)
    forget("--all", input="n\n", code=1)
    assert report.exists()
    forget("--all", input="y\ny\n")
    assert not report.exists()


@pytest.mark.parametrize("flags", [(), ("--all", "--project", "diary"), ("--since", "last week")])
def test_an_unclear_request_is_wrong_usage(forget, flags, state):
    forget(*flags, "--yes", code=2)
    assert not state.exists()


def test_a_mistyped_project_forgets_nothing(two_projects, forget):
    assert "No remembered project is called dairy" in forget("--project", "dairy", "--yes", code=1).refusal


def test_a_damaged_list_of_decisions_stops_everything_from_being_read(two_projects, forget, run, state):
    forget("--project", "diary", "--yes")
    (state / "decisions.json").write_text('{"format_version": 1, "forgo')
    for command in ((), ("extract",), ("history",)):
        assert "decisions.json is damaged" in run(*command, *FIXED, code=1).refusal


def test_a_standing_exclusion_keeps_a_project_out_of_the_ledger_until_it_is_lifted(
    two_projects, claude, run, recap, typed, state
):
    claude.write("nested", cwd="/home/dev/diary/notes")
    run("config", "set", "exclude", "diary")
    result = recap()
    assert (result["messages"], result["warnings"], typed()) == (1, [], ["add a test"])
    assert "1 message from the 28 days" in Path(result["reports"]["md"]).read_text(encoding="utf-8")
    assert traces(state, b"diary", b"frustrating") == ["preferences.md"]
    run("config", "remove", "exclude", "diary")
    assert recap()["messages"] == 3
    run("config", "set", "exclude", "diary")
    assert json.loads(run("history", *FIXED, "--json").stdout)["months"][0]["messages"] == 2
