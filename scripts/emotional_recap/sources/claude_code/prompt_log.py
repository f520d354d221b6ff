"""What history.jsonl knows and the transcripts do not: side questions, where pastes began, and older months."""

from __future__ import annotations

import hashlib
import re
import zlib
from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from emotional_recap.core.bundle import COMPANIONS, RECAP
from emotional_recap.sources import markup
from emotional_recap.sources.claude_code.prose import prose_in
from emotional_recap.sources.json_lines import Row, moment, object_of, rows_in, text_of
from emotional_recap.sources.model import Conversation, Message, SetAside, made_up_id

_LOG_NAME = "history.jsonl"

_PASTE = re.compile(r"\[Pasted text #(\d+)[^\]\[\n]{0,30}\]")
_CACHE_NAME = re.compile(r"[0-9a-f]{8,64}")
_UNNAMED = "unnamed-"  # the oldest clients log no conversation id, so a project's day stands in for one


class PromptLog:
    def __init__(self, claude_folder: Path) -> None:
        self._cache = claude_folder / "paste-cache"
        self._as_displayed: dict[bytes, str] = {}
        self.side_questions: dict[str, list[tuple[datetime, str]]] = defaultdict(list)
        # The log is optional: the oldest clients keep none.
        with suppress(OSError):
            for row in rows_in(claude_folder / _LOG_NAME):
                self._add(row)

    def with_pastes_marked(self, text: str) -> str:
        """The prompt with a placeholder for each paste, as the person saw it."""
        return self._as_displayed.get(_digest(text), text) if self._as_displayed else text

    def _add(self, row: Row) -> None:
        shown = text_of(row.get("display"))
        if shown.startswith("/btw ") and (at := moment(row.get("timestamp"))):
            self.side_questions[text_of(row.get("sessionId"))].append((at, shown.removeprefix("/btw ")))
        elif pastes := object_of(row.get("pastedContents")):
            sent = _PASTE.sub(lambda mark: self._content(object_of(pastes.get(mark[1]))), shown)
            self._as_displayed[_digest(sent)] = shown
            if shown.startswith("/") and " " in shown:
                self._as_displayed[_digest(sent.partition(" ")[2])] = shown.partition(" ")[2]

    def _content(self, paste: Row) -> str:
        if _CACHE_NAME.fullmatch(name := text_of(paste.get("contentHash"))):
            with suppress(OSError):
                return (self._cache / f"{name}.txt").read_text(encoding="utf-8", errors="replace")
        return text_of(paste.get("content"))


def logged_conversations(claude_folder: Path) -> list[Conversation]:
    """The log does not say what a branch was made from, so the next conversation in that folder is taken for it."""
    messages: dict[tuple[str, str], list[Message]] = defaultdict(list)
    private: set[str] = set()
    branching_from_private: set[str] = set()
    for row in rows_in(claude_folder / _LOG_NAME):
        at, folder = moment(row.get("timestamp")), text_of(row.get("project"))
        if not at or not folder:
            continue
        shown, folder_digest = text_of(row.get("display")).strip(), zlib.crc32(folder.encode(errors="replace"))
        session = text_of(row.get("sessionId")) or f"{_UNNAMED}{at.date()}-{folder_digest:08x}"
        name, arguments = markup.command_in(shown) or ("", shown)
        if name in COMPANIONS or (folder in branching_from_private and (session, folder) not in messages):
            private.add(session)
            branching_from_private.discard(folder)
        typed = messages[session, folder]
        if session in private:
            if name in ("branch", "fork"):
                branching_from_private.add(folder)
        elif not shown.startswith("!") and name != RECAP:
            prose = prose_in(arguments)
            if not isinstance(prose, SetAside) and (not name or markup.takes_prose(name, prose)):
                typed.append(Message(made_up_id(at, prose), at, prose))
    return [
        Conversation(session, folder, tuple(typed), is_imported=True, has_own_id=not session.startswith(_UNNAMED))
        for (session, folder), typed in messages.items()
        if typed
    ]


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.strip().encode("utf-8", "replace")).digest()
