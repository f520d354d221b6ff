"""Signs of how the work went, and of what it was called."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path

from emotional_recap.sources import shell
from emotional_recap.sources.json_lines import (
    Checksum,
    Lines,
    Row,
    blocks_of,
    object_of,
    objects_of,
    parsed,
    text_of,
)
from emotional_recap.sources.model import Event, WorkNames

_SHELLS = ("Bash", "PowerShell")
_CALLS_AT_ONCE = 40
_TOUCHES_A_REQUEST = re.compile(rb"gh pr |git push")
_TITLES = {"custom-title": "customTitle", "ai-title": "aiTitle", "summary": "summary"}
_TITLE_MARK = re.compile(rb'"type": ?"(?:custom-title|ai-title|summary)"')


class Calls:
    """The turn's latest replies, as they lie in the file. One is decoded only when its result is of interest."""

    def __init__(self) -> None:
        self.replies: deque[bytes] = deque(maxlen=_CALLS_AT_ONCE)

    def events(self, call_id: str, content: object, row_id: str, at: datetime, position: int) -> Iterator[Event]:
        call = self._call(call_id)
        # A result whose call is not there is judged by itself.
        if call is None or call.get("name") in _SHELLS:
            command = text_of(object_of(call.get("input")).get("command")) if call else ""
            yield from shell.events_of(command, _output(content), row_id or call_id, at, position)

    def handled_an_existing_request(self) -> bool:
        """Claude Code links a pull request that was only opened or pushed to, too."""
        touching = [reply for reply in self.replies if _TOUCHES_A_REQUEST.search(reply)]
        return bool(touching) and not any(b"gh pr create" in reply for reply in touching)

    def _call(self, call_id: str) -> Row | None:
        mark = f'"{call_id}"'.encode("utf-8", "replace")
        for reply in reversed(self.replies):
            if mark in reply and (row := parsed(reply)[0]):
                for block in objects_of(object_of(row.get("message")).get("content")):
                    if block.get("id") == call_id:
                        return block
        return None


def names_in(path: Path) -> WorkNames:
    titles: dict[str, str] = {}
    commits: dict[str, str] = {}
    branch = ""
    with closing(Lines(path, 0, Checksum())) as lines:
        for line in lines:
            is_wanted = not branch or shell.COMMIT_MARK.search(line) or _TITLE_MARK.search(line, 0, 200)
            if not is_wanted or not (row := parsed(line)[0]):
                continue
            branch, kind = text_of(row.get("gitBranch")) or branch, text_of(row.get("type"))
            # A summary row may describe an earlier conversation, which its leaf tells.
            if kind in _TITLES and (kind != "summary" or _holds(path, text_of(row.get("leafUuid")))):
                titles[kind] = text_of(row.get(_TITLES[kind]))
            for block in objects_of(object_of(row.get("message")).get("content")):
                commits |= shell.commit_subjects(_output(block.get("content")))
    return WorkNames([titles[kind] for kind in _TITLES if titles.get(kind)], branch, commits)


def _holds(path: Path, row_id: str) -> bool:
    mark = f'"uuid":"{row_id}"'.encode("utf-8", "replace")
    with closing(Lines(path, 0, Checksum())) as lines:
        return not row_id or any(mark in line for line in lines)


def _output(content: object) -> str:
    return "\n".join(text_of(block.get("text")) for block in blocks_of(content))
