"""The agents whose histories can be read."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from emotional_recap.preferences.values import Preferences
    from emotional_recap.sources.model import Source

USUAL = "claude-code"
# Each module has `LABEL`, and `sources(preferences)`, which gives a Source for each of the agent's folders.
AGENTS = {
    "claude-code": "emotional_recap.sources.claude_code.source",
    "codex": "emotional_recap.sources.codex.source",
    "gemini": "emotional_recap.sources.gemini.source",
    "opencode": "emotional_recap.sources.opencode.source",
    "copilot": "emotional_recap.sources.copilot.source",
}


def agents_in(wanted: Collection[str]) -> list[str]:
    return [agent for agent in AGENTS if agent in wanted or "all" in wanted]


def sources_of(agent: str, preferences: Preferences) -> list[Source]:
    return list(import_module(AGENTS[agent]).sources(preferences))


def chosen_sources(agents: Sequence[str], named: Collection[str], preferences: Preferences) -> list[Source]:
    """An agent is missed only if it was `named`, and the usual one only if there is nothing else to read."""
    found = [source for agent in agents for source in sources_of(agent, preferences)]
    has_history = len(found) > 1 and any(source.exists() for source in found)
    for source in found:
        is_wanted = not has_history if source.agent == USUAL else source.agent in named
        source.is_expected |= is_wanted
    return found


def label_of(agent: str) -> str:
    return str(import_module(AGENTS[agent]).LABEL) if agent in AGENTS else agent
