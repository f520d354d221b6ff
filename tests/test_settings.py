"""Preferences at work: tiers, muting, the old location, the agent's notes and doctor."""

import json
from pathlib import Path

import pytest

from emotional_recap.cli import terminal
from tests.conftest import FIXED
from tests.histories import ago, user

OLD = """# /emotional-recap preferences
Updated: 2026-05-13

## Defaults
- Window: 7 days
- scope: All projects
- format: MD only
- report_dir: ~/.claude/skills/emotional-recap/reports/
- auto_open: No
- framework: Russell circumplex

## Profile (optional)
- avoid mentioning sleep; I work nights by choice
- keep it brief on Mondays

## Learned
- (nothing yet)
"""


@pytest.fixture
def shown(run):
    return lambda: json.loads(run("config", "show", "--json").stdout)


@pytest.fixture
def write(state):
    state.mkdir()
    return (state / "preferences.md").write_text


def test_each_knob_reaches_the_recap_and_its_flag_beats_it(claude, run, recap, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("emotional_recap.core.browser.open_in_browser", opened.append)
    monkeypatch.chdir(tmp_path)
    claude.write(user("hi", ago(days=5)), cwd=tmp_path)
    claude.write("hello")
    run("config", "set", "window", "7d", "scope", "current", "format", "html", "report_dir", "out", "auto_open", "no")
    result = recap()
    assert (result["messages"], result["reports"]["md"], opened) == (1, None, [])
    assert Path(result["reports"]["html"]).parent == tmp_path / "out"
    assert (recap("--scope", "all")["messages"], recap("--window", "48h")["messages"]) == (2, 0)
    assert recap("--format", "md")["reports"]["html"] is None


def test_the_scope_ask_asks(claude, run, monkeypatch):
    claude.write("hello")
    run("config", "set", "scope", "Ask each time")
    assert "--scope all or --scope current" in run(*FIXED, code=1).refusal
    assert "1 message" in run(*FIXED, "--scope", "all").stdout
    monkeypatch.setattr(terminal, "can_ask", lambda: True)
    assert "No typed messages" in run(*FIXED, input="current\n").stdout


def test_comments_and_misspelt_keys_set_nothing(write, run, shown):
    write("<!--\n- tone: direct\n-->\n- windw: 7d\n- format: md  # for the terminal\n")
    assert [shown()[key] for key in ("tone", "window", "format")] == ["warm", "48h", "md"]
    assert "line 4: this sets nothing. Did you mean window?" in run("config", "show").stderr


def test_one_bad_pair_stores_none(run, state):
    run("config", "set", "tone", "direct", "window", "soon", code=2)
    assert not state.exists()


def test_old_files_are_imported_once_and_left_in_place(claude, run, shown, state):
    old = claude.folder / "skills" / "emotional-recap"
    (old / "sessions").mkdir(parents=True)
    (old / "preferences.md").write_text(OLD)
    (old / "sessions" / "2026-05-13-1150.md").write_text("# Session\n- window: 48h\n")
    claude.write(user("hi", ago(days=5)))
    assert "1 message" in run(*FIXED, "--dry-run").stdout
    assert not state.exists()
    assert shown() == shown() | {"window": "7d", "format": "md", "auto_open": False, "framework": "russell"}
    assert [shown()[key] for key in ("report_dir", "muted")] == [str(state / "reports"), ["sleep"]]
    assert (state / "sessions" / "2026-05-13-1150.md").exists()
    run("reset", "--yes")
    assert (shown()["window"], (old / "preferences.md").read_text()) == ("48h", OLD)


def test_a_muted_topic_is_nowhere_in_the_report(claude, recap, run):
    for day in range(12):
        for hours, text in ((13, "ugh, so sleepy and so frustrated"), (2, "add a test")):
            claude.write(*(user(text, ago(days=day, hours=hours)) for _ in range(4)))
    assert "time_of_day" in [each["kind"] for each in recap("--window", "14d")["findings"]]
    run("config", "add", "muted", "Sleep")
    run("config", "add", "muted", "walking")
    result = recap("--window", "14d")
    report = Path(result["reports"]["md"]).read_text(encoding="utf-8").lower()
    assert [each for each in ("sleep", "late night", "ten at night", "walk", "time of day") if each in report] == []
    assert "days in a row" in report


def test_each_note_for_the_agent_comes_once(claude, run, state):
    def notes():
        return [line for line in run(*FIXED, "--for-agent").stdout.splitlines() if line.startswith("Note:")]

    assert [note.partition(".")[0] for note in notes()] == ["Note: first time", "Note: full reader", "Note: capture"]
    (state / "preferences.md").write_text(OLD)
    assert (notes(), notes()) == (["Note: profile line: keep it brief on Mondays"], [])


def test_help_lists_the_preferences_but_not_the_private_names(run):
    run("config", "set", "tone", "direct", "deny_list", "Priya, Northwind")
    shown = run("help").stdout
    assert ("tone: direct" in shown, "deny_list: 2 listed" in shown, "Priya" in shown) == (True, True, False)


def test_doctor_reports_versions_remedies_and_settings_but_no_text(claude, run, write, state):
    claude.write(user("a private thought", version="2.1.90"))
    claude.write(user("another", version="2.1.358"))
    write("- tone: grumpy\n")
    (state / "decisions.json").write_text("{")
    printed = run("doctor").stdout
    assert "2.1.90, 2.1.358" in printed
    assert ("line 1: tone" in printed, "decisions.json is damaged" in printed, "private" in printed) == (
        True,
        True,
        False,
    )
    settings = json.loads(printed[printed.index("\n{") :])
    assert settings["sandbox"]["filesystem"]["allowWrite"] == [str(state)]
    assert len(settings["permissions"]["allow"]) == 3


def test_a_folder_that_the_sandbox_guards_names_the_setting(claude, run, monkeypatch):
    def read_only(*_, **__):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr(Path, "mkdir", read_only)
    assert "sandbox.filesystem.allowWrite" in run(*FIXED, code=1).refusal
    assert "sandbox.filesystem.allowWrite" in run("doctor").stdout
