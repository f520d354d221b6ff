"""Which rows are the person's own typing."""

import json
import os
from dataclasses import fields

import pytest

from tests.histories import ago, answer, command, queued, remembered, result, row, skill_call, user

ANGRY = "this is useless and I hate it"
REJECTED = "The user doesn't want to proceed with this tool use."


@pytest.mark.parametrize(
    ("machine_row", "reason"),
    [
        (user(ANGRY, isSidechain=True), "subagent"),
        (user(ANGRY, entrypoint="sdk-py"), "headless"),
        (user(ANGRY, isCompactSummary=True), "summary"),
        (user(f"Stop hook feedback:\n{ANGRY}", isMeta=True), "automatic"),
        (user(f"<task-notification>{ANGRY}</task-notification>"), "automatic"),
        (user(ANGRY, origin={"kind": "peer"}), "automatic"),
        (user(ANGRY, promptSource="suggestion_accepted"), "automatic"),
        (user(f'<scheduled-task name="x">{ANGRY}</scheduled-task>', origin={"kind": "human"}), "automatic"),
        (user(f'Another Claude session sent a message:\n<teammate-message teammate_id="a">{ANGRY}'), "automatic"),
        (user(f"Implement the following plan:\n\n{ANGRY}"), "automatic"),
        (user(f"<system_instruction>{ANGRY}</system_instruction>"), "automatic"),
        (user("Tool loaded."), "automatic"),
        (queued(ANGRY, commandMode="task-notification"), "automatic"),
        (user(f"<bash-stdout>{ANGRY}</bash-stdout>"), "tool_output"),
        (result(f"the user said:\n{ANGRY}", is_error=True), "tool_output"),
        (answer("Postgres"), "tool_output"),
        (user("<bash-input>git status</bash-input>"), "command"),
        (command("model", "opus four"), "command"),
        (command("review", "1234 --strict"), "command"),
        (queued("/compact"), "command"),
        (user([{"type": "image"}]), "paste"),
        (command("emotional-recap:emotional-recap", "how was my week"), "own_skill"),
    ],
)
def test_a_row_that_was_not_typed_is_set_aside_with_its_reason(claude, recap, typed, machine_row, reason):
    claude.write("add a test", machine_row)
    assert typed() == ["add a test"]
    assert recap("--dry-run")["set_aside"] == {reason: 1}


@pytest.mark.parametrize(
    ("typed_row", "text"),
    [
        (user("from the editor", entrypoint="claude-vscode", promptSource="sdk"), "from the editor"),
        (user("<system_instruction>be brief</system_instruction>\nadd a test"), "add a test"),
        (user("look<system-reminder>\nx\n</system-reminder>"), "look"),
        (user("what does <system-reminder> mean?"), "what does <system-reminder> mean?"),
        (user("<channel> goes first in the feed"), "<channel> goes first in the feed"),
        (user("/login returns a blank page"), "/login returns a blank page"),
        (user('a <pasted_content id="1">x</pasted_content> y</pasted_content id="1">b'), "a b"),
        (user("<user-memory-input>never use tabs</user-memory-input>"), "never use tabs"),
        (result(f"{REJECTED} To tell you how to proceed, the user said:\nnot that one", is_error=True), "not that one"),
        (answer("Postgres, SQLite, or neither, honestly", several=True), "or neither, honestly"),
        (answer("Postgres, I suppose"), "Postgres, I suppose"),
        (command("review", "the refund path worries me"), "the refund path worries me"),
    ],
)
def test_typed_prose_is_kept(claude, typed, typed_row, text):
    claude.write(typed_row)
    assert typed() == [text]


def test_a_message_typed_while_claude_worked_counts_once(claude, typed):
    queue = [row("queue-operation", operation=step, content="hurry up") for step in ("enqueue", "remove")]
    claude.write(user("start"), *queue, queued("hurry up"))
    assert typed() == ["start", "hurry up"]


def test_a_queued_message_has_the_time_it_was_typed(claude, extract):
    claude.write(user("later", ago(hours=1), promptSource="queued", sentAtMs=ago(hours=2).timestamp() * 1000))
    assert extract()[0]["timestamp"] == "2026-08-05T10:00:00.000+00:00"


def test_a_fork_copy_counts_once_for_the_original_and_two_oks_are_two(claude, extract):
    shared = [user("ok"), user("ok")]
    claude.write(*shared, name="z-original")
    claude.write(*shared, "in the fork", name="a-fork")
    assert [(each["conversation"], each["text"]) for each in extract()] == [
        ("z-original", "ok"),
        ("z-original", "ok"),
        ("a-fork", "in the fork"),
    ]


def test_the_prompt_log_marks_a_paste_that_reads_like_prose(claude, typed):
    claude.write("reply to this: I am furious about the refund")
    entry = {"display": "reply to this: [Pasted text #1]", "timestamp": ago(hours=3).timestamp() * 1000}
    entry["pastedContents"] = {"1": {"content": "I am furious about the refund"}}
    (claude.folder / "history.jsonl").write_text(json.dumps(entry))
    assert typed() == ["reply to this:"]


@pytest.mark.parametrize("name", ["emotional-memo", "character-sheet", "emotional-recap:emotional-memo"])
def test_nothing_is_read_after_a_companion_starts_in_the_conversation_or_its_fork(claude, typed, name):
    rows = [user("before"), command(name, "we argued"), user("private"), queued("private too"), answer("private also")]
    claude.write(*rows)
    claude.write(*rows, "private in the fork")
    claude.write(rows[0], "forked before it")
    assert typed() == ["before", "forked before it"]


def test_the_prompt_that_made_the_agent_open_a_companion_is_private(claude, typed):
    claude.write("before", "note that we argued last night", skill_call("emotional-memo"), "private")
    assert typed() == ["before"]


def test_a_fork_of_a_compacted_private_conversation_is_private_however_old_the_original(claude, typed):
    summary = user("This session is being continued", ago(days=9), isCompactSummary=True)
    original = claude.write(command("emotional-memo", at=ago(days=10)), summary)
    os.utime(original, (ago(days=9).timestamp(),) * 2)
    claude.write(summary, "still private")
    claude.write(user("summary", isCompactSummary=True), "another conversation")
    assert typed() == ["another conversation"]


def test_merely_naming_a_companion_hides_nothing(claude, typed):
    claude.write("what is /emotional-memo for?", result("Launching skill: emotional-memo"), "thanks")
    assert typed() == ["what is /emotional-memo for?", "thanks"]


def test_answers_to_the_recap_are_dropped_until_the_next_prompt(claude, typed):
    body = user("Base directory for this skill: /skills/emotional-recap\n", isMeta=True)
    claude.write(
        command("emotional-recap", "feedback"), body, answer("too preachy"), user("back to work"), answer("neither")
    )
    assert typed() == ["back to work", "neither"]


def test_events_come_once_each_and_hold_no_text(claude):
    rows = [
        user("go"),
        result("boom", is_error=True),
        result(REJECTED, is_error=True),
        result(REJECTED, is_error=True, toolCallEnded="stopped_during_run"),
        user("[Request interrupted by user for tool use]"),
        row("system", subtype="compact_boundary"),
        user("summary", isCompactSummary=True),
        result("boom", is_error=True, isSidechain=True),
    ]
    claude.write(*rows)
    claude.write(*rows)
    events = [event for conversation in remembered() for event in conversation.events]
    assert [event.kind for event in events] == ["tool_error", "rejection", "interruption", "compaction"]
    assert [each.name for each in fields(events[0])] == ["id", "timestamp", "kind", "position", "seconds"]
