"""Who wrote a row, judged by its fields, and the words of a person inside a tool result."""

from __future__ import annotations

from emotional_recap.sources import markup
from emotional_recap.sources.json_lines import Row, blocks_of, object_of, objects_of, text_of
from emotional_recap.sources.model import EventKind, SetAside

_MACHINE_ORIGINS = {"task-notification", "peer", "coordinator", "channel", "auto-continuation", "unclassified"}
_MACHINE_ORIGINS |= {"observer", "observer-activity"}
_REJECTED = "The user doesn't want to "
_FEEDBACK_FOLLOWS = ("the user said:\n", "The user provided the following reason for the rejection:")


def not_typed_because(row: Row) -> SetAside | None:
    origin = text_of(object_of(row.get("origin")).get("kind")) or "human"
    if row.get("isSidechain"):
        return SetAside.SUBAGENT
    if row.get("isCompactSummary"):
        return SetAside.SUMMARY
    if (
        row.get("isMeta")
        or row.get("hostSaysNotTyped")
        or row.get("planContent")
        or row.get("promptSource") in ("system", "suggestion_accepted")
        or row.get("commandMode", "prompt") != "prompt"
        or origin in _MACHINE_ORIGINS
    ):
        return SetAside.AUTOMATIC
    return None if origin == "human" else SetAside.UNRECOGNISED


def opens_turn(blocks: list[Row]) -> bool:
    """Whether a user row is a prompt or a command, as against something that comes in the course of a turn."""
    return bool(blocks) and not any(
        block.get("type") == "tool_result" or markup.machine_reason(text_of(block.get("text"))) for block in blocks
    )


def result_event(row: Row, result: Row) -> EventKind | None:
    if not result.get("is_error"):
        return None
    text = _text_in(result)
    # Esc during a tool is stored as a rejection and then as an interruption; it is only the latter.
    if row.get("toolCallEnded") == "stopped_during_run" or text.startswith("[Request interrupted"):
        return None
    rejected = row.get("toolDenialKind") == "user-rejected" or text.startswith(_REJECTED)
    return "rejection" if rejected else "tool_error"


def rejection_note(row: Row, results: list[Row]) -> str:
    if note := text_of(row.get("userFeedback")):
        return note
    for result in results:
        # Any tool can print the phrase; only a rejection starts with these words.
        if result.get("is_error") and (text := _text_in(result)).startswith(_REJECTED):
            for phrase in _FEEDBACK_FOLLOWS:
                if phrase in text:
                    return text.partition(phrase)[2]
    return ""


def free_answers(row: Row) -> list[str]:
    """Answers to the agent's questions, less the options that the agent itself worded."""
    outcome = object_of(row.get("toolUseResult"))
    questions = {text_of(each.get("question")): each for each in objects_of(outcome.get("questions"))}
    typed = []
    for asked, answer in object_of(outcome.get("answers")).items():
        if asked not in questions:
            continue
        labels = [text_of(option.get("label")) for option in objects_of(questions[asked].get("options"))]
        for part in answer if isinstance(answer, list) else [answer]:
            typed.append(_after_labels(text_of(part), labels, several=bool(questions[asked].get("multiSelect"))))
        typed.append(text_of(object_of(object_of(outcome.get("annotations")).get(asked)).get("notes")))
    return [text for text in typed if text.strip()]


def _after_labels(answer: str, labels: list[str], several: bool) -> str:
    if answer in labels:
        return ""
    remaining = f", {answer}, "
    for label in sorted(labels, key=len, reverse=True) if several else []:
        remaining = remaining.replace(f", {label}, ", ", ", 1)
    return remaining[2:-2]


def _text_in(result: Row) -> str:
    return "\n".join(text_of(block.get("text")) for block in blocks_of(result.get("content")))
