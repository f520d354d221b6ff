"""What history.jsonl knows and the transcripts do not: side questions, and where pastes began."""

from __future__ import annotations

import hashlib
import re
from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from emotional_recap.sources.claude_code.rows import Row, moment, object_of, rows_in, text_of

LOG_NAME = "history.jsonl"

_PASTE = re.compile(r"\[Pasted text #(\d+)[^\]\[\n]{0,30}\]")
_CACHE_NAME = re.compile(r"[0-9a-f]{8,64}")


class PromptLog:
    def __init__(self, claude_folder: Path) -> None:
        self._cache = claude_folder / "paste-cache"
        self._as_displayed: dict[bytes, str] = {}
        self.side_questions: dict[str, list[tuple[datetime, str]]] = defaultdict(list)
        # The log is optional: the oldest clients keep none.
        with suppress(OSError):
            for row in rows_in(claude_folder / LOG_NAME):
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


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.strip().encode("utf-8", "replace")).digest()
