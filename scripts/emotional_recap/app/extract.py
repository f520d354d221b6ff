"""Exactly what a recap would read."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from emotional_recap.app.capture import capture_unread
from emotional_recap.app.choosing import choose
from emotional_recap.app.selection import SelectionFlags
from emotional_recap.app.travel import as_lived
from emotional_recap.app.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Typed:
    id: str
    timestamp: datetime
    project: str
    conversation: str
    text: str
    agent: str


def extract(workspace: Workspace, flags: SelectionFlags) -> list[Typed]:
    selection = flags.with_defaults(workspace.preferences).resolve(workspace.now)
    capture_unread(workspace)
    chosen, _ = choose(workspace, as_lived(workspace, selection))
    texts = workspace.texts.of(chosen.keys())
    found = [
        Typed(
            id=message.id,
            timestamp=message.timestamp.astimezone(selection.zone) if selection.zone else message.timestamp,
            project=chosen.project_name(conversation),
            conversation=conversation.id,
            text=texts[key],
            agent=workspace.sources[key.source].agent,
        )
        for conversation in chosen.conversations
        for key, message in zip(conversation.keys(), conversation.messages, strict=True)
        if key in texts
    ]
    return sorted(found, key=lambda typed: typed.timestamp.timestamp())
