"""Copilot CLI's folder as a Source."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from emotional_recap.sources.copilot.events import Events
from emotional_recap.sources.draft import Draft
from emotional_recap.sources.drafted import DraftedSource
from emotional_recap.sources.json_lines import object_of, text_of
from emotional_recap.sources.listing import entries_if_any, folder_named_by, stamp_of, up_to_last_change
from emotional_recap.sources.model import Source, Span, Stamp, WorkNames

if TYPE_CHECKING:
    from emotional_recap.preferences.values import Preferences

LABEL = "Copilot CLI"

_SESSIONS = "session-state"


def sources(preferences: Preferences) -> list[Source]:
    return [CopilotSource(folder_named_by("COPILOT_HOME", Path.home() / ".copilot"), preferences.doubtful_sessions)]


class CopilotSource(DraftedSource):
    """A ref is a conversation's id."""

    agent, moved_by = "copilot", "COPILOT_HOME"

    def exists(self) -> bool:
        return os.path.lexists(self.folder / _SESSIONS)

    def listed(self) -> Mapping[str, Stamp]:
        return {ref: stamp_of(path) for ref, path in self._files().items()}

    def activity(self) -> Sequence[Span]:
        return up_to_last_change(self._files().values())

    def draft(self, ref: str) -> Draft:
        return Events(ref, self.reads_scripts).read(self._path(ref))

    def work_names(self, ref: str) -> WorkNames:
        import yaml

        events, title = Events(ref, self.reads_scripts), ""
        names = events.read(self._path(ref)).names()
        with suppress(OSError, yaml.YAMLError):
            workspace = (self.folder / _SESSIONS / ref / "workspace.yaml").read_bytes()
            title = text_of(object_of(yaml.load(workspace, Loader=yaml.BaseLoader)).get("name")).removesuffix(" (fork)")
        # Until it is given a name, a conversation goes by its first prompt.
        is_prompt = events.first_prompt.split()[:3] == title.split()[:3]
        return replace(names, titles=[title] if title and not is_prompt else [])

    def _files(self) -> dict[str, Path]:
        refs = dict.fromkeys(entry.name.removesuffix(".jsonl") for entry in entries_if_any(self.folder / _SESSIONS))
        return {ref: path for ref in refs if os.path.lexists(path := self._path(ref)) or _is_closed(path)}

    def _path(self, ref: str) -> Path:
        current, older = self.folder / _SESSIONS / ref / "events.jsonl", self.folder / _SESSIONS / f"{ref}.jsonl"
        return older if os.path.lexists(older) and not os.path.lexists(current) else current


def _is_closed(path: Path) -> bool:
    """Such a conversation is listed, so that it is counted among those that could not be read."""
    return path.parent.is_dir() and not os.access(path.parent, os.X_OK)
