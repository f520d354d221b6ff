"""Another agent's history may belong to an employer or another provider, so it is read only once it has been chosen.

Until then all that is known of it is that its files exist, and when they changed.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from emotional_recap.app.workspace import Mode, Workspace
from emotional_recap.core.errors import RecapError
from emotional_recap.runs import notices
from emotional_recap.sources import registry
from emotional_recap.sources.model import Source


def unread_sources(workspace: Workspace) -> list[Source]:
    """The histories on this computer that this run leaves alone."""
    found: list[Source] = []
    for agent in registry.AGENTS if workspace.mode is not Mode.DEMO else ():
        if agent not in workspace.agents:
            with suppress(RecapError):  # where its folder is cannot be told
                found += registry.sources_of(agent, workspace.preferences)
    return [source for source in found if source.exists()]


def offer(workspace: Workspace) -> str:
    """One line, once for each agent. But to someone whose only history is unread, it is said every time."""
    chosen = workspace.preferences.agents
    unread = dict.fromkeys(source.agent for source in unread_sources(workspace))
    agents = [agent for agent in unread if agent not in {*chosen, registry.USUAL} and "all" not in chosen]
    if not agents:
        return ""
    new = notices.once(workspace.state, {f"agent {agent}": agent for agent in agents}) if workspace.stores else []
    has_other_history = any(source.exists() for source in workspace.sources.values())
    return _worded(agents, chosen) if new or not has_other_history else ""


def _worded(agents: Sequence[str], chosen: Sequence[str]) -> str:
    *others, last = map(registry.label_of, agents)
    found = f"{', '.join(others)} and {last} have histories" if others else f"{last} has a history"
    return (
        f"{found} on this computer that the recap has not read. "
        f"To include {'them' if others else 'it'}, run `config set agents {','.join([*chosen, *agents])}`."
    )
