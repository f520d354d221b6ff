"""A Source whose conversations are read whole, through a Draft, whenever they change."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from pathlib import Path

from emotional_recap.sources.draft import Draft
from emotional_recap.sources.model import Excerpt, Source, Stamp, WorkNames
from emotional_recap.sources.registry import label_of

# Raise this when the rules of extraction change, so that conversations still on disk are read again.
_RULES = 1


class DraftedSource(Source):
    """`moved_by` is the variable that says where the agent keeps its files."""

    moved_by: str

    def __init__(self, folder: Path, doubtful_sessions: str = "judge") -> None:
        super().__init__(folder)
        self.reads_scripts = doubtful_sessions == "read"

    @abstractmethod
    def listed(self) -> Mapping[str, Stamp]:
        """Raises OSError if nothing can be listed."""

    @abstractmethod
    def draft(self, ref: str) -> Draft: ...

    def conversations(self) -> Mapping[str, Stamp]:
        self.problems = []
        if not self.exists():
            if self.is_expected:
                self.problems.append(
                    f"{label_of(self.agent)} has no history in {self.folder}. "
                    f"If it keeps its files elsewhere, set {self.moved_by}."
                )
            return {}
        try:
            stamps = self.listed()
        except OSError as error:
            self.note_problem(self.folder, error)
            return {}
        rules = f"{_RULES} {self.reads_scripts}"
        return {ref: Stamp(f"{rules} {stamp.signature}", stamp.modified) for ref, stamp in stamps.items()}

    def note_problem(self, place: Path, error: OSError) -> None:
        """`place` must not name a project, which may be an excluded one."""
        problem = (
            f"{label_of(self.agent)}'s history in {place} could not be read whole ({error.strerror or error}), "
            "so some days are unknown."
        )
        if problem not in self.problems:
            self.problems.append(problem)

    def read(self, ref: str, cursor: bytes | None) -> Excerpt:
        return self.draft(ref).excerpt(cursor)

    def work_names(self, ref: str) -> WorkNames:
        return self.draft(ref).names()
