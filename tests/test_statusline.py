"""The status line. Most tests take the glance in this process; one lets the real second process do it."""

import json
import subprocess
import sys
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from emotional_recap.app import host_settings, statusline
from emotional_recap.runs import glances
from tests.conftest import ROOT
from tests.histories import command, result, row, skill_call, user

STUCK = ("add a login form", "it's still not working", "still broken, same error")


def ago(minutes):
    return datetime.now(timezone.utc) - timedelta(minutes=minutes, seconds=1)


def typed(*texts, every=10, until=0):
    return [user(text, ago(until + every * (len(texts) - number))) for number, text in enumerate(texts, 1)]


@pytest.fixture
def asked(run, monkeypatch):
    """The transcripts for which a glance was asked. Each is taken at once."""
    transcripts = []

    def take(transcript, state, waits=False):
        transcripts.append(transcript)
        run("statusline", "--read", transcript)

    monkeypatch.setattr(statusline, "_ask_for_a_glance", take)
    return transcripts


@pytest.fixture
def line(run, claude, asked):
    """Adds rows to a conversation, and gives the line at the refresh after next."""

    def after(*rows, name="one", **where):
        status = json.dumps({"transcript_path": str(claude.write(*rows, name=name, mode="a", **where))})
        return [run("statusline", input=status).stdout.strip() for _ in range(2)][-1]

    return after


def test_it_gives_the_time_since_a_break_and_the_tries_and_keeps_no_words(claude, state):
    transcript = claude.write(user("set up the repo", ago(200)), *typed(*STUCK, every=15))
    status = json.dumps({"transcript_path": str(transcript)}).encode()
    launcher = [sys.executable, "-X", "importtime", ROOT / "scripts" / "recap.py", "statusline"]
    subprocess.run(launcher, input=status, capture_output=True, check=True)
    for _ in range(600):
        if (said := subprocess.run(launcher, input=status, capture_output=True, check=True)).stdout:
            break
    assert said.stdout.decode() == "30m since a break · try 3 on this one\n"
    assert [heavy for heavy in (b" click", b" numpy", b" msgspec", b" sqlite3") if heavy in said.stderr] == []
    (saved,) = glances.paths(state)
    assert [word for word in ("login", "broken", "shop") if word in saved.read_text() + saved.name] == []


def test_tries_count_up_from_the_second_push_and_end_when_it_works(line):
    assert line(*typed(*STUCK[:2], until=20)) == "20m since your last message"
    assert line(user(STUCK[2], ago(15))) == "30m since a break · try 3 on this one"
    assert line(user("no, still failing", ago(10))).endswith("try 4 on this one")
    assert line(user("perfect, that works now", ago(5))) == "30m since a break"


def test_a_commit_ends_it(line):
    assert "try 3" in line(*typed(*STUCK, until=2))
    call = {"type": "tool_use", "id": "t", "name": "Bash", "input": {"command": "git commit -m 'Mend the form'"}}
    reply = row("assistant", ago(1), message={"role": "assistant", "content": [call]})
    assert line(reply, result("[main 1a2b3c4] Mend the form\n 1 file changed", ago(1))) == "22m since a break"


def test_other_work_or_a_long_break_ends_it(line):
    others = [f"add a test for the {part}" for part in ("cart", "footer", "header", "menu")]
    assert line(*typed(*STUCK, *others, every=1)) == "6m since a break"
    assert "try" not in line(*typed(*STUCK, until=50), name="left")


def test_a_second_window_is_no_break(line):
    line(*typed(*["add a test"] * 9, until=5))
    assert line(user("add a footer", ago(0)), name="two") == "1h 25m since a break"


def test_a_tools_output_asks_for_no_new_reading(line, asked):
    line(*typed(*STUCK))
    assert ("try 3" in line(result("a file's text", ago(0))), len(asked)) == (True, 1)


@pytest.mark.parametrize("opening", [command("emotional-recap:emotional-memo"), skill_call("character-sheet")])
def test_a_companions_conversation_shows_nothing_however_far_back_it_began(line, run, claude, opening):
    assert line(*typed(*STUCK))
    status = json.dumps({"transcript_path": str(claude.write(opening, name="one", mode="a"))})
    assert run("statusline", input=status).stdout == ""
    assert line(*typed(*STUCK)) == ""
    assert line(opening, *[result("x" * 100_000)] * 30, *typed(*STUCK), name="long") == ""


def test_an_exclusion_takes_effect_at_once_and_can_be_lifted(line, run):
    assert line(*typed(*STUCK))
    run("config", "add", "exclude", "shop")
    assert line() == ""
    assert line(*typed(*STUCK), user("look here", ago(0), cwd="/work/shop"), name="two", cwd="/work/blog") == ""
    run("config", "remove", "exclude", "shop")
    assert "try 3" in line()


def test_forgetting_clears_what_it_saved(line, run, state):
    line(*typed(*STUCK))
    run("forget", "--all", "--yes")
    assert glances.paths(state) == []


def test_a_conversation_not_yet_on_disk_is_blank_and_other_input_is_refused(run, tmp_path):
    assert run("statusline", input=json.dumps({"transcript_path": str(tmp_path / "new.jsonl")})).output == ""
    assert "status JSON" in run("statusline", input="hello", code=1).output


@pytest.mark.skipif(sys.platform == "win32", reason="It runs a POSIX shell.")
@pytest.mark.parametrize("next_version", ["marketplaces/a market", "cache/a market/emotional-recap/def456"])
def test_the_setting_outlasts_an_update_of_the_plugin(run, tmp_path, monkeypatch, next_version):
    def install(folder: Path):
        (folder / "scripts").mkdir(parents=True)
        (folder / "scripts" / "recap.py").write_text("print(__file__)")

    install(root := tmp_path / "plugins/cache/a market/emotional-recap/abc123")
    install(tmp_path / "plugins" / next_version)
    monkeypatch.setattr(host_settings, "ROOT", root)
    setting = json.loads(run("statusline", "--setup").stdout)["statusLine"]
    root.rename(tmp_path / "swept away")
    assert next_version in subprocess.check_output(setting["command"], shell=True, text=True)
