"""Check the set-up, and work out the settings that this install needs. No message text is read."""

from __future__ import annotations

import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass

from emotional_recap import __version__
from emotional_recap.affect import readers
from emotional_recap.affect.installation import FULL
from emotional_recap.affect.model import ReaderFailed, Turn
from emotional_recap.app import background
from emotional_recap.app.workspace import Workspace
from emotional_recap.core import state_places
from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import writing_to
from emotional_recap.core.paths import claude_folder
from emotional_recap.ledger import decisions, recall
from emotional_recap.runs import reports
from emotional_recap.sources.claude_code.source import ClaudeCodeSource


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    found: str
    remedy: str = ""


def checks(workspace: Workspace) -> list[Check]:
    found = [Check("Version", f"{__version__}, on Python {platform.python_version()} ({sys.platform})")]
    for name, check in (
        ("Transcripts", _transcripts),
        ("State", _state),
        ("Preferences", _preferences),
        ("Ledger", _ledger),
        ("Capture", _capture),
        ("Reader", _reader),
    ):
        try:
            found += check(workspace)
        except RecapError as error:
            found.append(Check(name, "cannot be used", str(error)))
    return found


def _transcripts(_: Workspace) -> Iterator[Check]:
    source = ClaudeCodeSource(claude_folder())
    refs = source.conversations()
    remedies = list(source.problems)
    if closed := sum(not os.access(source.folder / ref, os.R_OK) for ref in refs):
        remedies.append(f"{closed} cannot be opened; check their permissions.")
    if not refs and not remedies:
        remedies.append("If Claude Code keeps its files elsewhere, set CLAUDE_CONFIG_DIR.")
    yield Check("Transcripts", f"{len(refs):,} in {source.folder}", " ".join(remedies))
    yield Check("Client versions", ", ".join(source.client_versions()) or "none seen")


def _state(workspace: Workspace) -> Iterator[Check]:
    state = workspace.state
    with writing_to(state), tempfile.TemporaryFile(dir=state):
        is_open = os.name == "posix" and state.stat().st_mode & 0o077
    remedy = f"Others on this computer can list it. Run: chmod 700 '{state}'" if is_open else ""
    yield Check("State", f"{state} (writable, {shutil.disk_usage(state).free // 10**6:,} MB free)", remedy)
    if not os.environ.get("EMOTIONAL_RECAP_HOME"):
        for other in {folder.resolve() for folder in state_places.candidates() if state_places.holds_state(folder)}:
            if other != state.resolve():
                choice = "Set EMOTIONAL_RECAP_HOME to the one to keep, and move memo/ and sheet/ into it if need be."
                yield Check("Other state", f"{other}, which is not read from here", choice)


def _preferences(workspace: Workspace) -> Iterator[Check]:
    settings = workspace.settings
    yield Check("Preferences", f"{len(settings.tiers)} set", " ".join(settings.warnings))
    yield Check("Reports", str(reports.folder_for(workspace.state, settings.chosen.report_dir)))


def _ledger(workspace: Workspace) -> Iterator[Check]:
    decisions.load(workspace.state)
    ledger = workspace.ledger
    yield Check("Ledger", " ".join([f"{len(recall.keys(ledger)):,} messages remembered.", *ledger.warnings]))


def _capture(workspace: Workspace) -> Iterator[Check]:
    waiting = "begins after your next recap" if workspace.preferences.auto_capture else "off"
    yield Check("Capture", "at the start of each session" if background.is_on(workspace) else waiting)


def _reader(workspace: Workspace) -> Iterator[Check]:
    reader, problems = readers.choose(workspace.preferences.reader, workspace.models)
    try:
        reader.read([Turn("why is this still failing?")])
    except ReaderFailed as error:
        reader, problems = readers.light(), [f"Using the light reader: {error}"]
    is_offered = FULL.condition(workspace.models) == "missing"
    offer = f" (`model install` adds the full one, {FULL.megabytes} MB)" if is_offered else ""
    yield Check("Reader", reader.name + offer, " ".join(problems))
