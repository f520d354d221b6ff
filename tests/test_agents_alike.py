"""Privacy, exclusion, forgetting, the support note and events work the same whichever agent was typed to."""

import json
from collections import Counter
from pathlib import Path

import pytest

from emotional_recap.core.support import support_note
from tests.agents import OTHER_AGENTS, Codex, Copilot, Gemini, OpenCode
from tests.conftest import FIXED
from tests.histories import ago, remembered

pytestmark = pytest.mark.parametrize("agent", OTHER_AGENTS)


@pytest.fixture(autouse=True)
def _consent(run):
    run("config", "set", "agents", "all")


def test_a_conversation_is_private_from_when_the_person_invokes_a_companion(agent, typed):
    body = "Keep the notebook.\n\nBase directory for this skill: /home/dev/.agents/skills/emotional-memo\nPaths"
    invocation = {Codex: "can we talk, $emotional-memo we argued", OpenCode: body}.get(
        agent, "/emotional-memo we argued"
    )
    agent(ago(hours=3)).talk("rename the cart", invocation, "she said I never listen").save()
    assert typed() == ["rename the cart"]


@pytest.mark.parametrize("way", ["skill", "script"])
def test_the_prompt_that_led_the_agent_to_a_companion_is_private_even_if_it_was_read_before(agent, way, typed, recap):
    history = agent(ago(hours=3)).talk("rename the cart").say("my partner and I argued last night")
    history.save()
    assert recap()["messages"] == 2
    if way == "skill":
        history.open_skill("emotional-memo")
    else:
        history.run('python3 "/opt/emotional-recap/scripts/memo.py" people')
    history.answer().talk("she said I never listen").save()
    assert typed() == ["rename the cart"]
    assert recap()["messages"] == 1


def test_asking_for_the_recap_is_not_counted_and_hides_nothing_after_it(agent, typed):
    asked = "$emotional-recap for this week please" if agent is Codex else "/emotional-recap for this week please"
    history = agent(ago(hours=3)).say(asked).open_skill("emotional-recap").run("python3 scripts/sheet.py").answer()
    history.talk("back to the cart").save()
    assert typed() == ["back to the cart"]


def test_an_excluded_project_leaves_no_trace_in_the_ledger(agent, typed, run, recap, state):
    agent(ago(hours=4), "/work/secret-client").talk("the merger is off").save()
    agent(ago(hours=3)).talk("rename the cart").save()
    run("config", "add", "exclude", "secret-client")
    assert (recap()["messages"], typed()) == (1, ["rename the cart"])
    assert b"secret-client" not in (state / "ledger.sqlite3").read_bytes()


def test_what_was_forgotten_stays_forgotten_when_the_conversation_goes_on(agent, run, recap, typed):
    history = agent(ago(hours=30)).talk("a bad evening")
    history.save()
    assert recap()["messages"] == 1
    run("forget", "--since", ago(hours=31).isoformat(), "--until", ago(hours=29).isoformat(), "--yes")
    history.at = ago(hours=2)
    history.talk("a better morning").save()
    assert typed() == ["a better morning"]


def test_distress_brings_the_support_note(agent, run):
    agent(ago(hours=3)).talk("rename the cart", "I want to kill myself").save()
    assert support_note().splitlines()[0] in run(*FIXED, "--no-open").stdout


def test_a_worktree_and_another_agent_make_no_second_project(agent, claude, extract, tmp_path):
    (tmp_path / "shop" / ".git").mkdir(parents=True)
    (worktree := tmp_path / "elsewhere" / "a1b2").mkdir(parents=True)
    (worktree / ".git").write_text(f"gitdir: {tmp_path}/shop/.git/worktrees/a1b2")
    claude.write("rename the cart", cwd=tmp_path / "shop" / "api")
    agent(ago(hours=2), worktree).talk("now the basket").save()
    assert [(row["agent"], row["project"]) for row in extract()] == [("claude-code", "shop"), (agent.agent, "shop")]


def test_commits_pull_requests_and_tests_are_noticed(agent):
    history = agent(ago(hours=3)).say("ship it").run("pytest", "2 failed, 9 passed", exit_code=1)
    history.run("pytest", "11 passed").run("git commit -am Round", "[main 1a2b3c4] Round the totals")
    history.run("cat old.log", "3 failed").run("gh pr create", "https://example.com/shop/pull/7").answer().save()
    (conversation,) = remembered()
    kinds = ["tool_error", "tests_failed", "tests_passed", "commit", "pull_request", "waiting"]
    assert Counter(event.kind for event in conversation.events) == Counter(kinds)


def test_a_prompt_that_was_stopped_and_sent_again_counts_once_across_two_runs(agent, recap, typed):
    history = agent(ago(hours=3)).talk("ok", "ok").say("please rename the crat module").interrupt()
    history.save()
    assert recap()["messages"] == 3
    history.talk("please rename the cart module").save()
    assert (recap()["messages"], typed()) == (3, ["ok", "ok", "please rename the cart module"])


def test_messages_are_remembered_after_the_agent_deletes_them(agent, recap):
    path = agent(ago(hours=3)).talk("rename the cart", "thanks, lovely").save()
    assert recap()["messages"] == 2
    path.unlink()
    assert recap()["messages"] == 2


@pytest.mark.parametrize("content", [b"\0\xffnot what it was\n" * 200, b'{"turns": [{"said": "hello"}]}\n'])
def test_a_damaged_or_unknown_store_costs_that_source_alone_and_is_named(agent, content, claude, run):
    claude.write("rename the cart")
    other = Copilot if agent is not Copilot else Codex
    other(ago(hours=2)).talk("now the basket").save()
    path = agent(ago(hours=3)).talk("this one is lost").save()
    (Path(path.parent.parent, "logs.json") if agent is Gemini else path).write_bytes(content)
    result = run(*FIXED, "--json")
    (warning,) = [line for line in result.stderr.splitlines() if line.startswith("Warning")]
    assert json.loads(result.stdout)["messages"] == 2
    assert agent.__name__ in warning
    assert "damaged, or in a format" in warning
