"""Whether a prompt came from a person or a script, when both reach Claude Code through its SDK."""

from __future__ import annotations

from datetime import datetime, timedelta

from emotional_recap.sources import markup
from emotional_recap.sources.claude_code.bookmark import Bookmark
from emotional_recap.sources.json_lines import Row, object_of, text_of

_SDK = ("sdk-", "claude-code-github-action")
_USED_BY_WRAPPERS = ("sdk-ts", "")
# With no entrypoint, `claude -p --continue` looks like a wrapper, but a script does not stop to read.
_PAUSE = timedelta(seconds=30)


class Attendance:
    """A session that bears no mark either way is doubtful. It is taken for a script until it shows a sign of a person.

    `is_doubtful` means that prompts have been set aside which such a sign would bring back.
    """

    def __init__(self, known: Bookmark) -> None:
        self._known = known
        self._first_prompt: tuple[str, datetime] | None = None
        self.is_doubtful = False
        self.turn_is_scripted = False

    def judge(self, row: Row, text: str, at: datetime) -> None:
        """Called with each row that opens a turn."""
        known, entrypoint = self._known, text_of(row.get("entrypoint"))
        is_marked_typed = object_of(row.get("origin")).get("kind") == "human"
        self.turn_is_scripted = bool(row.get("entrypointInherited"))
        if self.turn_is_scripted or not self.came_through_sdk(row):
            return
        if is_marked_typed:
            known.host_marks_typing = True
        elif known.doubtful_sessions == "read":
            self.turn_is_scripted = known.host_marks_typing
        elif known.host_marks_typing or known.doubtful_sessions == "skip" or entrypoint not in _USED_BY_WRAPPERS:
            self.turn_is_scripted = True
        else:
            known.is_attended |= markup.has_host_context(text) or self._is_another_prompt(text, at, entrypoint)
            self.turn_is_scripted = not known.is_attended
            self.is_doubtful |= self.turn_is_scripted

    def came_through_sdk(self, row: Row) -> bool:
        """Before `entrypoint` existed, only such a session's first prompt came through the queue."""
        if "entrypoint" in row:
            return text_of(row["entrypoint"]).startswith(_SDK)
        return self._known.began_in_queue and "thinkingMetadata" not in row

    def note_a_person(self) -> None:
        """An interruption, a refusal or an answer to a question."""
        self._known.is_attended |= self.is_doubtful

    def _is_another_prompt(self, text: str, at: datetime, entrypoint: str) -> bool:
        if markup.command_in(text):  # wrappers send commands of their own
            return False
        first, first_at = self._first_prompt = self._first_prompt or (text, at)
        return text != first and (bool(entrypoint) or at - first_at >= _PAUSE)
