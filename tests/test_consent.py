"""Other agents are read only once they are chosen, and until then their days are not called days off."""

import json
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from emotional_recap.app.selection import SelectionFlags
from emotional_recap.app.window import load
from emotional_recap.app.workspace import Workspace
from tests.agents import OTHER_AGENTS, Codex, Copilot, touch
from tests.conftest import FIXED
from tests.histories import NOW, ago, user

_opened = []


@pytest.fixture(scope="module")
def opened():
    """Every file and database that Python opens. A hook cannot be removed, so it only listens while these tests run."""
    listening = ["open", "sqlite3.connect"]
    sys.addaudithook(lambda event, arguments: event in listening and _opened.append(str(arguments[0])))
    yield _opened
    listening.clear()


@pytest.fixture
def no_claude(monkeypatch):
    monkeypatch.delenv("CLAUDE_CONFIG_DIR")


def unknown_days_ago(window="7d"):
    with Workspace.open(now=NOW) as workspace:
        flags = SelectionFlags(window=window, timezone="UTC").with_defaults(workspace.preferences)
        unknown = load(workspace, flags.resolve(NOW)).window.unknown_days
    return sorted(days for day in unknown if (days := (NOW.date() - day).days) < int(window[:-1]))


def claude_on(claude, *days):
    for number in days:
        touch(claude.write(user("rename the cart", ago(days=number, hours=1))), ago(days=number, hours=1))


@pytest.mark.parametrize("agent", OTHER_AGENTS)
def test_no_file_of_an_agent_is_opened_until_it_is_chosen(agent, claude, run, recap, opened):
    claude.write("rename the cart")
    agent(ago(hours=2)).talk("now the basket").save()
    opened.clear()
    assert recap("--for-agent")["messages"] == 1
    assert "and not read" in run("doctor").stdout
    assert not [path for path in opened if str(Path.home()) in path]
    assert recap("--agent", "all")["messages"] == 2
    assert [path for path in opened if str(Path.home()) in path]
    assert recap()["messages"] == 1


def test_each_agent_is_offered_once_with_a_command_that_works(claude, run, recap):
    claude.write("rename the cart")
    Codex(ago(hours=2)).talk("now the basket").save()
    assert "Note: other agents. Codex has a history" in run(*FIXED, "--no-open", "--for-agent").stdout
    assert "Codex" not in run(*FIXED, "--no-open", "--for-agent").output + run(*FIXED, "--no-open").stderr

    Copilot(ago(hours=1)).talk("and the till").save()
    assert run(*FIXED, "--json").stderr == ""
    (offer,) = run(*FIXED, "--no-open").stderr.splitlines()
    assert offer.startswith("Codex and Copilot CLI have histories")
    run(*offer.split("`")[1].split())
    assert recap()["messages"] == 3


def test_the_offer_is_repeated_to_someone_who_has_no_other_history(run, no_claude):
    Codex(ago(hours=2)).talk("now the basket").save()
    for _ in range(2):
        assert "config set agents claude-code,codex" in run(*FIXED, "--no-open").stderr


@pytest.mark.parametrize("choice", ["codex", "claude-code,codex", "all"])
def test_someone_with_no_claude_folder_gets_a_clean_recap(run, no_claude, choice):
    Codex(ago(hours=2)).talk("now the basket", "thanks, lovely").save()
    run("config", "set", "agents", choice)
    result = run(*FIXED, "--json")
    assert (json.loads(result.stdout)["messages"], result.stderr) == (2, "")
    checks = {check["name"]: check for check in json.loads(run("doctor", "--json").stdout)["checks"]}
    assert checks["Codex"]["found"].startswith("1 conversation in")
    assert not [check for check in checks.values() if check["remedy"]]


def test_an_agent_that_was_named_and_is_not_there_is_reported(claude, run):
    claude.write("rename the cart")
    assert run(*FIXED, "--json", "--agent", "all").stderr.count("Warning") == 0
    assert "set CODEX_HOME" in run(*FIXED, "--json", "--agent", "claude-code", "--agent", "codex").stderr


@pytest.mark.parametrize(
    ("agent", "variable", "usual"),
    list(
        zip(
            OTHER_AGENTS,
            ["CODEX_HOME", "GEMINI_CLI_HOME", "XDG_DATA_HOME", "COPILOT_HOME"],
            [".codex", ".", ".local/share", ".copilot"],
            strict=True,
        )
    ),
)
def test_a_folder_that_has_been_moved_is_found_by_its_variable(agent, variable, usual, typed, monkeypatch, tmp_path):
    agent(ago(hours=2)).talk("now the basket").save()
    monkeypatch.setenv(variable, str((Path.home() / usual).resolve().rename(tmp_path / "moved #1 100%?")))
    assert typed("--agent", agent.agent) == ["now the basket"]


@pytest.mark.parametrize("agent", OTHER_AGENTS)
def test_a_day_with_an_unread_agent_is_unknown_and_the_days_since_are_not(agent, claude, run):
    claude_on(claude, 8, 0)
    assert unknown_days_ago() == []
    agent(ago(days=3)).talk("now the basket").save()
    assert 3 in unknown_days_ago()
    assert min(unknown_days_ago()) == 3
    run("config", "set", "agents", "all")
    assert unknown_days_ago() == []


def test_codexs_file_names_say_which_days_it_cannot_have_been_used(claude):
    claude_on(claude, 8, 0)
    resumed = Codex(ago(days=4)).talk("now the basket")
    resumed.at += timedelta(days=1)
    resumed.talk("where were we").save()
    assert unknown_days_ago() == [3, 4]


@pytest.mark.parametrize("agent", OTHER_AGENTS)
def test_a_day_in_a_store_that_cannot_be_read_is_unknown(agent, claude, run):
    claude_on(claude, 8, 0)
    run("config", "set", "agents", "all")
    path = agent(ago(days=3)).talk("now the basket", "and the till").save()
    agent(ago(days=1)).talk("this one can be read").save()
    path.write_text("not what it was\n" * 20)
    touch(path, ago(days=3) + timedelta(minutes=1))
    assert 3 in unknown_days_ago()


def test_an_agent_that_keeps_everything_does_not_vouch_for_days_that_claude_has_cleared_out(claude, run):
    run("config", "set", "agents", "all")
    claude_on(claude, 25, 0)
    Codex(ago(days=50)).talk("now the basket").save()
    assert unknown_days_ago("40d") == list(range(30, 40))


def test_explain_does_not_open_an_agent_that_has_since_been_taken_out(claude, run, recap):
    claude.write("rename the cart")
    Codex(ago(hours=2)).talk("now the basket").save()
    run("config", "set", "agents", "claude-code,codex")
    assert recap()["messages"] == 2
    run("config", "set", "agents", "claude-code")
    assert json.loads(run("explain", "friction", "--json").stdout)["messages"] == 1
