"""Conversations rebuilt from history.jsonl, which outlives the transcripts."""

from __future__ import annotations

import zlib
from collections import defaultdict
from pathlib import Path

from emotional_recap.sources.claude_code import markup, own_skills
from emotional_recap.sources.claude_code.prompt_log import LOG_NAME
from emotional_recap.sources.claude_code.prose import made_up_id, prose_in
from emotional_recap.sources.claude_code.rows import moment, rows_in, text_of
from emotional_recap.sources.model import Conversation, Message, SetAside

_UNNAMED = "unnamed-"  # the oldest clients log no conversation id, so a project's day stands in for one


def logged_conversations(claude_folder: Path) -> list[Conversation]:
    messages: dict[tuple[str, str], list[Message]] = defaultdict(list)
    private: set[str] = set()
    branching_from_private: set[str] = set()
    for row in rows_in(claude_folder / LOG_NAME):
        at, shown, folder = (
            moment(row.get("timestamp")),
            text_of(row.get("display")).strip(),
            text_of(row.get("project")),
        )
        if not at or not folder:
            continue
        session = (
            text_of(row.get("sessionId")) or f"{_UNNAMED}{at.date()}-{zlib.crc32(folder.encode(errors='replace')):08x}"
        )
        name, arguments = markup.command_in(shown) or ("", shown)
        if name in own_skills.COMPANIONS or (folder in branching_from_private and (session, folder) not in messages):
            private.add(session)
            branching_from_private.discard(folder)
        typed = messages[session, folder]
        if session in private:
            if name in ("branch", "fork"):
                branching_from_private.add(folder)
        elif not shown.startswith("!") and name != own_skills.RECAP:
            prose = prose_in(arguments)
            if not isinstance(prose, SetAside) and (not name or markup.takes_prose(name, prose)):
                typed.append(Message(made_up_id(at, prose), at, prose))
    return [
        Conversation(session, folder, tuple(typed), is_imported=True, has_own_id=not session.startswith(_UNNAMED))
        for (session, folder), typed in messages.items()
        if typed
    ]
