"""Open again the messages of the latest recap."""

from __future__ import annotations

import hashlib
from dataclasses import replace

from emotional_recap.app.selection import Selection, SelectionFlags
from emotional_recap.app.window import Loaded, load
from emotional_recap.app.workspace import Workspace
from emotional_recap.runs import log
from emotional_recap.sources.model import MessageKey


def load_again(workspace: Workspace, flags: SelectionFlags) -> Loaded:
    """Flags that choose nothing mean the latest recap, if there is one. Its reader, zone and `--agent` carry over."""
    preferences = workspace.preferences
    if not (run := log.latest(workspace.state)):
        return load(workspace, flags.with_defaults(preferences).resolve(workspace.now))
    workspace.agents_asked_for = workspace.agents_asked_for or run.agents
    if flags.choose_nothing:
        workspace.now = run.made_at
        selection = Selection(run.span, run.zone, last=run.last, left_out_digests=run.left_out)
        return load(workspace, replace(selection, was_scoped=run.scope != "all"), run.reader)
    zoned = replace(flags, timezone=flags.timezone or (run.zone.key if run.zone else None))
    return load(workspace, zoned.with_defaults(preferences).resolve(workspace.now), run.reader)


def handle(key: MessageKey) -> str:
    """A short name for a message. It starts with a letter, so that YAML takes it for text."""
    return "m" + hashlib.sha256(f"{key.source} {key.id}".encode("utf-8", "surrogatepass")).hexdigest()[:8]
