"""The agents whose histories can be read."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from emotional_recap.preferences.values import Preferences
    from emotional_recap.sources.model import Source

# Each module has `LABEL`, and `sources(preferences)`, which gives a Source for each of the agent's folders.
AGENTS = {
    "claude-code": "emotional_recap.sources.claude_code.source",
}


def sources_of(agent: str, preferences: Preferences) -> list[Source]:
    return list(import_module(AGENTS[agent]).sources(preferences))


def label_of(agent: str) -> str:
    return str(import_module(AGENTS[agent]).LABEL) if agent in AGENTS else agent
