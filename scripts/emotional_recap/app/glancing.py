"""Read the end of a conversation for the status line, by the same rules as a recap."""

from __future__ import annotations

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from emotional_recap.affect import readers
from emotional_recap.affect.model import turns_of
from emotional_recap.app.reading import read_with_care
from emotional_recap.app.recording import Tracer
from emotional_recap.app.workspace import Workspace
from emotional_recap.core.files import write_private
from emotional_recap.ledger import store
from emotional_recap.patterns import episodes
from emotional_recap.patterns.clock import minutes_between
from emotional_recap.patterns.days import BREAK_MINUTES
from emotional_recap.patterns.model import Entry
from emotional_recap.privacy import companions
from emotional_recap.runs import glances
from emotional_recap.runs.glances import Glance
from emotional_recap.sources.claude_code.source import ClaudeCodeSource
from emotional_recap.sources.model import ELSEWHERE, Conversation, Excerpt, Message

_MOST_MESSAGES, _MOST_STRETCHES = 60, 20
_SECONDS_KEPT = 24 * 3600


def take_glance(workspace: Workspace, transcript: Path) -> None:
    """The first reads the whole file, since a companion may have been invoked anywhere in it."""
    saved = glances.path_for(workspace.state, transcript)
    blank = Glance(_whole_lines(transcript), glances.settings_stamp(workspace.state), break_seconds=BREAK_MINUTES * 60)
    earlier = glances.load(saved)
    if not earlier or earlier.settings != blank.settings or earlier.size > blank.size or earlier.is_hidden:
        earlier = blank
    source = ClaudeCodeSource(transcript.parent.parent.parent, workspace.preferences.doubtful_sessions)
    excerpt = source.read_from(str(transcript), earlier.position)
    if _is_hidden(workspace, excerpt):
        glance = blank._replace(is_hidden=True)
    else:
        glance = _brought_up_to_date(earlier._replace(size=blank.size), excerpt.conversation)
    write_private(saved, json.dumps(glance._asdict()))
    saved.with_suffix(".asked").unlink(missing_ok=True)
    for path in saved.parent.iterdir():
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _SECONDS_KEPT:
                path.unlink()


def _whole_lines(transcript: Path) -> int:
    """Their size. A row that is still being written must be looked at again from its start."""
    with transcript.open("rb") as file:
        start = file.seek(max(file.seek(0, 2) - 1_000_000, 0))
        return start + file.read().rfind(b"\n") + 1


def _is_hidden(workspace: Workspace, excerpt: Excerpt) -> bool:
    private_rows = {row for name in workspace.sources for row in store.private_rows(workspace.ledger, name)}
    tracer = Tracer(workspace)
    whole = tracer.traced(excerpt.conversation)
    is_excluded = tracer.exclusion.allowed_part(whole) is not whole
    return is_excluded or bool(companions.private_parts({"": excerpt}, {}, private_rows))


def _brought_up_to_date(glance: Glance, conversation: Conversation) -> Glance:
    typed = [message for message in conversation.messages if message.position != ELSEWHERE]
    if not typed:
        return glance
    times = [(message.timestamp.timestamp(),) * 2 for message in typed]
    stretches = glances.joined([*glance.stretches, *times], glance.break_seconds)[-_MOST_STRETCHES:]
    recent = _since_a_long_pause(typed[-_MOST_MESSAGES:])
    point = episodes.present_sticking_point(_entries(recent, conversation), conversation.events)
    until = point.pushes[-1].at.timestamp() + episodes.CLOSE_MINUTES * 60 if point else 0
    return glance._replace(
        position=recent[0].position, stretches=stretches, tries=point.tries if point else 0, tries_until=until
    )


def _since_a_long_pause(typed: Sequence[Message]) -> Sequence[Message]:
    """No sticking point goes back further."""
    pauses = [minutes_between(earlier.timestamp, later.timestamp) for earlier, later in pairwise(typed)]
    return typed[max((index + 1 for index, pause in enumerate(pauses) if pause > episodes.CLOSE_MINUTES), default=0) :]


def _entries(typed: Sequence[Message], conversation: Conversation) -> list[Entry]:
    if len(typed) < 2:  # too few to be stuck, so the reader need not load
        return []
    turns = turns_of([message.text for message in typed])
    entries = [
        Entry(message.timestamp, message.timestamp.date(), "", conversation.id, reading, None)
        for message, reading in zip(typed, read_with_care(readers.light(), turns), strict=True)
    ]
    return episodes.without_outages(entries, {conversation.id: conversation.events})
