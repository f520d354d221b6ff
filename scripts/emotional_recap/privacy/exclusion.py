"""Keep excluded projects out, with their worktrees and the conversations that go into them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set

from emotional_recap.sources.model import Conversation
from emotional_recap.sources.projects import Project, name_digest, named, project_at


class Exclusion:
    """`hidden` is what the ledger has on folders that once belonged to an excluded project."""

    def __init__(self, names: Iterable[str], working_folder: str = "", hidden: Mapping[str, Set[str]] | None = None):
        self.names, self._working_folder, self._hidden = tuple(names), working_folder, hidden or {}
        self._matches: dict[Project, set[str]] = {}

    def matching(self, project: Project) -> set[str]:
        """The names that exclude it."""
        if project not in self._matches:
            answered_to = {name for folder in project.lineage() for name in self._hidden.get(folder.digest, ())}
            self._matches[project] = {
                name
                for name in self.names
                if name_digest(name) in answered_to or named(name, [project], self._working_folder)
            }
        return self._matches[project]

    def unmatched(self, folders: Iterable[str]) -> list[str]:
        """The names that match none of these projects, and never matched another."""
        projects = list(map(project_at, folders)) if self.names else []
        matched = {name for project in projects for name in self.matching(project)}
        once_matched = {name for names in self._hidden.values() for name in names}
        return [name for name in self.names if name not in matched and name_digest(name) not in once_matched]

    def allowed_part(self, conversation: Conversation) -> Conversation:
        """Its folders must be projects'. Once it has gone into an excluded one, the rest may be about that."""
        if not self.names:
            return conversation
        if self.matching(Project(conversation.folder)):
            return conversation.keeping(lambda _: False)
        inside = [one.timestamp for one in conversation.messages if one.folder and self.matching(Project(one.folder))]
        return conversation.before(min(inside)) if inside else conversation
