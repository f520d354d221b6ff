"""Narrow a scan to the projects and conversations that were asked for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import tzinfo
from pathlib import Path

from emotional_recap.transcripts.model import Conversation, Message, Scan, SetAside, Span
from emotional_recap.transcripts.projects import Project, project_at, readable_names


@dataclass(frozen=True, slots=True)
class Selection:
    span: Span
    zone: tzinfo
    scope: str = "all"
    exclude: tuple[str, ...] = ()
    last: int | None = None
    working_folder: str = ""


@dataclass(frozen=True, slots=True)
class History:
    """The selected conversations that hold a typed message, each with its project's name."""

    selection: Selection
    conversations: tuple[tuple[str, Conversation], ...]
    set_aside: Mapping[SetAside, int]
    starts_before_span: bool
    warnings: tuple[str, ...]

    def in_order(self) -> list[tuple[str, Conversation, Message]]:
        rows = [(project, each, message) for project, each in self.conversations for message in each.messages]
        return sorted(rows, key=lambda row: row[2].timestamp)


def select(scan: Scan, selection: Selection) -> History:
    project_of = {folder: project_at(folder) for folder in {each.folder for each in scan.conversations}}
    known = set(project_of.values())
    excluded = {name: _named(name, known, selection) for name in selection.exclude}
    in_scope = _in_scope(known, selection)
    wanted = in_scope.difference(*excluded.values())

    chosen = [each for each in scan.conversations if project_of[each.folder] in wanted]
    typed = sorted((each for each in chosen if each.messages), key=lambda each: (each.messages[-1].timestamp, each.id))
    if selection.last:
        chosen = typed = typed[-selection.last :]
    # Named after the exclusions, so that a hidden namesake leaves no trace.
    names = readable_names(project_of[each.folder] for each in typed)
    set_aside: Counter[SetAside] = Counter()
    for each in chosen:
        set_aside.update(each.set_aside)

    warnings = [f"--exclude {name} matches no project in this window." for name, found in excluded.items() if not found]
    if known and not in_scope and selection.scope != "current":
        warnings.append(f"--scope {selection.scope} matches no project in this window.")
    if damage := _damage(sum(each.damaged_lines for each in chosen), scan.unreadable_files):
        warnings.append(damage)
    if not typed and set_aside[SetAside.UNRECOGNISED]:
        warnings.append(
            "Recent transcripts hold user rows, but none was recognised as typed. "
            "Claude Code's format may have changed; a newer emotional-recap may read it."
        )
    conversations = tuple((names[project_of[each.folder]], each) for each in typed)
    return History(selection, conversations, +set_aside, scan.starts_before_span, tuple(warnings))


def _in_scope(known: set[Project], selection: Selection) -> set[Project]:
    if selection.scope == "all":
        return known
    if selection.scope != "current":
        return _named(selection.scope, known, selection)
    here = project_at(selection.working_folder)
    if here.is_repository:
        return known & {here}
    around = [project for project in known if project.contains(here)]
    return {max(around, key=lambda project: len(project.path))} if around else set()


def _named(name: str, known: set[Project], selection: Selection) -> set[Project]:
    """The projects that answer to a name or lie at a path, and those inside them."""
    roots = {project for project in known if project.answers_to(name)}
    if name.startswith((".", "/", "~")) or "\\" in name:
        folder = name if "\\" in name else str((Path(selection.working_folder) / Path(name).expanduser()).resolve())
        roots.add(project_at(folder))
    return {project for project in known if any(root.contains(project) for root in roots)}


def _damage(lines: int, files: int) -> str:
    parts = []
    if lines:
        parts.append(f"{lines} damaged transcript {'line was' if lines == 1 else 'lines were'} skipped or repaired")
    if files:
        parts.append(f"{files} transcript {'file' if files == 1 else 'files'} could not be opened")
    return " and ".join(parts) + "; everything else was read." if parts else ""
