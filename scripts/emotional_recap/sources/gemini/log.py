"""Gemini CLI's log of what was typed in a project, cut into conversations."""

from __future__ import annotations

from collections import Counter, defaultdict
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from emotional_recap.sources.json_lines import document_in, moment, objects_of, text_of
from emotional_recap.sources.model import UnknownFormat

NAME = "logs.json"
_STARTS_AFRESH = ("/clear", "/new")


class Entered(NamedTuple):
    at: datetime
    text: str


def conversations_in(project_folder: Path) -> dict[str, list[Entered]]:
    """By an id of ours, since the log keeps the same one after `/clear`."""
    try:
        rows = document_in(project_folder / NAME)
    except FileNotFoundError:
        return {}
    found: dict[str, list[Entered]] = defaultdict(list)
    clearings: Counter[str] = Counter()
    for row in objects_of(rows):
        session, text = text_of(row.get("sessionId")), text_of(row.get("message")).strip()
        if row.get("type") == "user" and text and (at := moment(row.get("timestamp"))):
            found[f"{session}-{clearings[session]}" if clearings[session] else session].append(Entered(at, text))
            if text in _STARTS_AFRESH:
                clearings[session] += 1
    if rows not in (None, []) and not found:
        raise UnknownFormat
    return found
