"""Let into the ledger what may be kept of the conversations that were read: nothing private, excluded or forgotten."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import replace

from emotional_recap.app.workspace import Workspace
from emotional_recap.ledger import decisions, erase, store, worktrees
from emotional_recap.privacy import companions
from emotional_recap.privacy.exclusion import Exclusion
from emotional_recap.sources.model import Conversation, Excerpt, MessageKey
from emotional_recap.sources.projects import Project, name_digest, project_at


class Tracer:
    """Finds the project of a folder, and notes whose each worktree is while git still says so."""

    def __init__(self, workspace: Workspace) -> None:
        self._owners = worktrees.owners(workspace.ledger)
        self._projects: dict[str, Project] = {}
        self.exclusion = Exclusion(workspace.preferences.exclude, hidden=worktrees.hidden(workspace.ledger))
        self.new_owners: dict[str, str] = {}
        self.newly_hidden: dict[str, set[str]] = {}

    def traced(self, conversation: Conversation, earlier_folder: str = "") -> Conversation:
        """With each folder replaced by its project's."""
        project = self.project(conversation.folder)
        # A repository that has been removed can no longer be traced. A file with no row yet gave no path.
        home = earlier_folder if "/" in earlier_folder and not project.is_repository else project.path

        def elsewhere(folder: str) -> str:
            return "" if (other := self.project(folder)) == project or other.path == home else other.path

        messages = [
            replace(message, folder=elsewhere(message.folder)) if message.folder else message
            for message in conversation.messages
        ]
        return replace(conversation, folder=home, messages=tuple(messages))

    def project(self, folder: str) -> Project:
        if folder not in self._projects:
            project = project_at(folder)
            if not project.is_repository and not os.path.exists(folder):  # noqa: PTH110 - pathlib raises if it is closed
                owners = (self._owners.get(around.digest) for around in Project(folder).lineage())
                project = Project(owner) if (owner := next(filter(None, owners), None)) else project
            self._projects[folder] = project
            self._note(project)
        return self._projects[folder]

    def _note(self, project: Project) -> None:
        if matched := self.exclusion.matching(project):
            names = {name_digest(name) for folder in project.lineage() for name in (*folder.answers(), *matched)}
            self.newly_hidden |= {folder.digest: names for folder in project.worktrees()}
            self.newly_hidden[project.digest] = set(map(name_digest, matched))
        else:
            self.new_owners |= {folder.digest: project.path for folder in project.worktrees()}


def remember_worktrees(workspace: Workspace, folder: str) -> None:
    """A session's worktree is often gone before its conversation is read."""
    tracer = Tracer(workspace)
    tracer.project(folder)
    if tracer.new_owners or tracer.newly_hidden:
        with workspace.ledger.change():
            worktrees.remember(workspace.ledger, tracer.new_owners, tracer.newly_hidden)


def record(
    workspace: Workspace, source: str, excerpts: Mapping[str, Excerpt], signatures: Mapping[str, str]
) -> dict[MessageKey, str]:
    """Returns the texts of the messages that were kept."""
    ledger, tracer = workspace.ledger, Tracer(workspace)
    known = store.records(ledger, source, excerpts)
    already = {ref: record.private_since for ref, record in known.items() if record.private_since}
    private = companions.private_parts(excerpts, already, store.private_rows(ledger, source))
    kept = {}
    for ref, excerpt in excerpts.items():
        whole = tracer.traced(replace(excerpt.conversation, source=source), known[ref].folder if ref in known else "")
        allowed = tracer.exclusion.allowed_part(whole)
        if allowed is not whole:  # what was stored before is only hidden, and lifting the exclusion reads it all again
            excerpt = replace(excerpt, replaces_from=None, cursor=None)
        if ref in private:
            allowed = private[ref].taken_from(allowed)
        kept[ref] = replace(excerpt, conversation=workspace.decisions.remembered(allowed))

    with ledger.change():
        current = store.records(ledger, source, excerpts)
        for ref, excerpt in kept.items():
            if current.get(ref) == known.get(ref):  # else another run has got there first
                since = private[ref].since if ref in private else None
                store.write(ledger, ref, signatures.get(ref, ""), excerpt, known.get(ref), since)
        store.add_private_rows(ledger, source, {row for part in private.values() for row in part.rows})
        worktrees.remember(ledger, tracer.new_owners, tracer.newly_hidden)
        store.drop_what_is_superseded(ledger)
        erase.drop_leftovers(ledger)
        erase.note_applied(ledger, workspace.decisions)
    if decisions.load(workspace.state).digest != workspace.decisions.digest:
        workspace.reload_decisions()
        erase.apply(ledger, workspace.decisions)
    return {
        MessageKey(source, message.id): message.text
        for excerpt in kept.values()
        for message in excerpt.conversation.messages
    }
