"""Add what an agent's log of prompts remembers of conversations that were never seen.

The log cannot show that the agent opened a companion. So nothing of an imported prompt's words is kept or ever shown.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from emotional_recap.affect import readers
from emotional_recap.affect.model import turns_of
from emotional_recap.app.reading import read_with_care
from emotional_recap.app.recording import record
from emotional_recap.app.workspace import Workspace
from emotional_recap.ledger import histories, readings, recall, screening
from emotional_recap.sources.model import Conversation, Excerpt, MessageKey, Span
from emotional_recap.sources.projects import project_at

_SAME_MOMENT = timedelta(minutes=1)
# The log leaves out editors and wrappers. It speaks for a person's days only if it holds this much of what they do.
_NEARLY_ALL = 0.9


def import_older(workspace: Workspace) -> int:
    """Returns how many messages that added."""
    before = len(recall.keys(workspace.ledger))
    for name, source in workspace.sources.items():
        _import(workspace, name, source.logged_conversations())
    return len(recall.keys(workspace.ledger)) - before


def fill_gap(workspace: Workspace, name: str, gap: Span) -> None:
    """The days between two runs whose conversations were cleared out before either could read them."""
    try:
        logged = workspace.sources[name].logged_conversations()
    except OSError:
        return
    _import(workspace, name, [conversation.keeping(gap.__contains__) for conversation in logged])
    ids = {conversation.id for conversation in logged}
    own = [(known in ids, span) for known, _, span in recall.own_conversations(workspace.ledger, name) if span]
    sides = (
        [is_logged for is_logged, span in own if span.until <= gap.since],
        [is_logged for is_logged, span in own if span.until > gap.since],
    )
    if all(side and sum(side) >= _NEARLY_ALL * len(side) for side in sides):
        histories.add_seen(workspace.ledger, name, gap)


def _import(workspace: Workspace, name: str, logged: Sequence[Conversation]) -> None:
    own = recall.own_conversations(workspace.ledger, name)
    ids = {known for known, _, _ in own}

    def unseen_part(conversation: Conversation) -> Conversation:
        """Without an id to go by, a prompt is taken to be known if it falls within a known conversation."""
        if conversation.has_own_id:
            return conversation
        project = project_at(conversation.folder).path
        spans = [span for _, folder, span in own if span and folder == project]
        return conversation.keeping(
            lambda at: not any(span.since - _SAME_MOMENT <= at <= span.until + _SAME_MOMENT for span in spans)
        )

    new = [unseen_part(conversation) for conversation in logged if conversation.id not in ids]
    excerpts = {f"imported {one.id} {one.folder}": Excerpt(one) for one in new if one.messages}
    if not (kept := record(workspace, name, excerpts, {}) if excerpts else {}):
        return
    turns, recent = {}, set()
    for conversation in new:
        texts = [message.text for message in conversation.messages]
        for message, turn in zip(conversation.messages, turns_of(texts), strict=True):
            if (key := MessageKey(name, message.id)) in kept:
                turns[key] = turn
                recent |= {key} if workspace.now - message.timestamp <= screening.PENDING_FOR else set()
    light = readers.light()
    found = read_with_care(light, list(turns.values()), workspace.progress)
    with workspace.ledger.change():
        wordless = [replace(reading, feeling_words=()) for reading in found]
        readings.store(workspace.ledger, light.edition, dict(zip(turns, wordless, strict=True)))
    if recent := recent & screening.unscreened(workspace.ledger, workspace.now - screening.PENDING_FOR):
        from emotional_recap.privacy.distress import in_distress

        is_due = any(in_distress([kept[key] for key in recent]))
        screening.mark_screened(workspace.ledger, recent, workspace.now if is_due else None)
