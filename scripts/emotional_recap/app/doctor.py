"""Check the set-up, and work out the settings that this install needs. No message text is read."""

from __future__ import annotations

import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from emotional_recap import __version__
from emotional_recap.affect import readers
from emotional_recap.affect.installation import FULL
from emotional_recap.affect.model import Turn
from emotional_recap.app import background, consent, other_hosts
from emotional_recap.app.workspace import Workspace
from emotional_recap.core import state_places
from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import writing_to
from emotional_recap.core.paths import claude_folder
from emotional_recap.ledger import decisions, recall
from emotional_recap.preferences.values import Preferences
from emotional_recap.runs import reports
from emotional_recap.sources import registry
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
        ("Other agents", _other_agents),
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


def _transcripts(workspace: Workspace) -> Iterator[Check]:
    """Of Claude Code, and of each other agent that is chosen."""
    chosen = Preferences()
    with suppress(RecapError):  # the check of the preferences reports it
        chosen = workspace.preferences
    for source in registry.chosen_sources(registry.agents_in(chosen.agents), chosen.agents, chosen):
        if not source.exists() and not source.is_expected:
            continue
        refs = source.conversations()
        remedies = list(source.problems)
        if not isinstance(source, ClaudeCodeSource):
            found = f"{len(refs):,} {'conversation' if len(refs) == 1 else 'conversations'} in {source.folder}"
            yield Check(registry.label_of(source.agent), found, " ".join(remedies))
            continue
        if closed := sum(not os.access(source.folder / ref, os.R_OK) for ref in refs):
            remedies.append(f"{closed} cannot be opened; check their permissions.")
        if not refs and not remedies and source.folder == claude_folder():
            remedies.append(source.remedy)
        yield Check("Transcripts", f"{len(refs):,} in {source.folder}", " ".join(remedies))
        yield Check("Client versions", ", ".join(source.client_versions()) or "none seen")


def _other_agents(workspace: Workspace) -> Iterator[Check]:
    for source in consent.unread_sources(workspace):
        choice = ",".join([*workspace.preferences.agents, source.agent])
        found = f"found in {source.folder}, and not read (`config set agents {choice}` includes it)"
        yield Check(registry.label_of(source.agent), found)
    if pages := other_hosts.installed():
        remedy = "They are from another version or folder. Run `skills install`." if other_hosts.is_outdated() else ""
        yield Check("Shared skills", f"{len(pages)} in {other_hosts.skills_folder()}", remedy)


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
    trials = [Turn("why is this still failing?"), Turn("¿por qué sigue fallando?")]
    reader, _ = readers.falling_back(reader, lambda tried: tried.read(trials), problems.append)
    is_offered = FULL.condition(workspace.models) == "missing"
    offer = f" (`model install` adds the full one, {FULL.megabytes} MB)" if is_offered else ""
    yield Check("Reader", reader.name + offer, " ".join(problems))
