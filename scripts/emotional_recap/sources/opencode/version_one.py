"""Version 1's messages and parts, from files or from a database, as the rows that version 2 would have stored."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from emotional_recap.sources.json_lines import Row, object_of, objects_of, text_of

_BY_HAND = "The following tool was executed by the user"
_ABORTED = "Tool execution aborted"


def is_run(permissions: object) -> bool:
    """`opencode run` has nobody to ask, so it forbids the plan mode."""
    rules = objects_of(permissions)
    return any((rule.get("permission"), rule.get("action")) == ("plan_enter", "deny") for rule in rules)


def rows_of(message: Row, parts: Sequence[Row]) -> Iterator[Row]:
    if message.get("role") == "user":
        yield from _user_rows(message, parts)
    elif message.get("role") != "assistant":
        yield {"type": "unknown"} if message else {}
    elif message.get("summary") is not True:
        times, error = object_of(message.get("time")), object_of(message.get("error"))
        calls = [_call(part) for part in parts if part.get("type") == "tool"]
        yield {"type": "assistant", "time": times, "content": calls}
        if error or message.get("finish") == "stop":
            outcome = "interrupted" if error.get("name") == "MessageAbortedError" else "failed" if error else ""
            yield {
                "type": "idle",
                "time": {"created": times.get("completed") or times.get("created")},
                "outcome": outcome,
            }


def _user_rows(message: Row, parts: Sequence[Row]) -> Iterator[Row]:
    times, texts = message.get("time"), [part for part in parts if part.get("type") == "text"]
    typed = [text_of(part.get("text")) for part in texts if not part.get("synthetic") and not part.get("ignored")]
    if any(part.get("type") == "compaction" for part in parts):
        yield {"type": "compaction", "time": times}
    elif typed:
        yield {"type": "user", "time": times, "text": "\n".join(typed)}
    elif any(part.get("text") == _BY_HAND for part in texts):
        yield {"type": "shell", "time": times, "hasReply": True}


def _call(part: Row) -> Row:
    state = object_of(part.get("state"))
    error = {"message": state.get("error"), "type": "aborted" if state.get("error") == _ABORTED else ""}
    return {
        "type": "tool",
        "id": part.get("callID"),
        "name": part.get("tool"),
        "time": {"completed": object_of(state.get("time")).get("end")},
        "state": {**state, "content": state.get("output"), "error": error},
    }
