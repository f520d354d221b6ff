"""Narrow a scan to the projects and conversations that were asked for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from pathlib import Path

from emotional_recap.sources.model import Conversation, Message, Scan, SetAside, Span
from emotional_recap.sources.projects import Project, project_at, readable_names


@dataclass(frozen=True, slots=True)
class Selection:
    span: Span
    zone: tzinfo
    scope: str = "all"
    exclude: tuple[str, ...] = ()
    last: int | None = None
    working_folder: str = ""
    always_exclude: tuple[str, ...] = ()
    left_out_digests: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class History:
    """The selected conversations that hold a typed message, each with its project's name."""

    selection: Selection
    conversations: tuple[tuple[str, Conversation], ...]
    projects: frozenset[Project]
    left_out: frozenset[Project]
    set_aside: Mapping[SetAside, int]
    earliest: datetime | None
    warnings: tuple[str, ...]

    def in_order(self) -> list[tuple[str, Conversation, Message]]:
        rows = [(project, each, message) for project, each in self.conversations for message in each.messages]
        return sorted(rows, key=lambda row: row[2].timestamp)


def select(scan: Scan, selection: Selection) -> History:
    project_of = {folder: project_at(folder) for folder in {each.folder for each in scan.conversations}}
    known = set(project_of.values())
    excluded = {
        name: named(name, known, selection.working_folder) for name in (*selection.exclude, *selection.always_exclude)
    }
    in_scope = _in_scope(known, selection)
    wanted = {each for each in in_scope.difference(*excluded.values()) if each.digest not in selection.left_out_digests}

    chosen = [
        keeping(each, selection.span.__contains__) for each in scan.conversations if project_of[each.folder] in wanted
    ]
    typed = sorted((each for each in chosen if each.messages), key=lambda each: (each.messages[-1].timestamp, each.id))
    if selection.last and typed:
        chosen = typed = typed[-selection.last :]
    # Named after the exclusions, so that a hidden namesake leaves no trace.
    names = readable_names(project_of[each.folder] for each in typed)
    set_aside: Counter[SetAside] = Counter()
    for skipped in (skipped for each in chosen for skipped in each.skipped):
        set_aside[skipped.reason] += skipped.count

    warnings = [
        f"--exclude {name} matches no project in this window." for name in selection.exclude if not excluded[name]
    ]
    if known and not in_scope and selection.scope != "current":
        warnings.append(f"--scope {selection.scope} matches no project in this window.")
    if damage := _damage(set_aside.pop(SetAside.DAMAGED, 0), scan.unreadable_files):
        warnings.append(damage)
    if not typed and set_aside[SetAside.UNRECOGNISED]:
        warnings.append(
            "Recent transcripts hold user rows, but none was recognised as typed. "
            "Claude Code's format may have changed; a newer emotional-recap may read it."
        )
    conversations = tuple((names[project_of[each.folder]], each) for each in typed)
    projects = frozenset(names), frozenset(known - wanted)
    return History(selection, conversations, *projects, +set_aside, scan.earliest, tuple(warnings))


def keeping(conversation: Conversation, wanted: Callable[[datetime], bool]) -> Conversation:
    """The conversation with only what happened at a wanted time."""
    return replace(
        conversation,
        messages=tuple(each for each in conversation.messages if wanted(each.timestamp)),
        events=tuple(each for each in conversation.events if wanted(each.timestamp)),
        skipped=tuple(each for each in conversation.skipped if wanted(each.timestamp)),
    )


def _in_scope(known: set[Project], selection: Selection) -> set[Project]:
    if selection.scope == "all":
        return known
    if selection.scope != "current":
        return named(selection.scope, known, selection.working_folder)
    here = project_at(selection.working_folder)
    if here.is_repository:
        return known & {here}
    around = [project for project in known if project.contains(here)]
    return {max(around, key=lambda project: len(project.path))} if around else set()


def named(name: str, known: set[Project], working_folder: str) -> set[Project]:
    """The projects that answer to a name or lie at a path, and those inside them."""
    roots = {project for project in known if any(folder.answers_to(name) for folder in project.lineage())}
    if name.startswith((".", "/", "~")) or "\\" in name:
        folder = name if "\\" in name else str((Path(working_folder) / Path(name).expanduser()).resolve())
        roots.add(project_at(folder))
    return {project for project in known if any(root.contains(project) for root in roots)}


def _damage(lines: int, files: int) -> str:
    parts = []
    if lines:
        parts.append(f"{lines} damaged transcript {'line was' if lines == 1 else 'lines were'} skipped or repaired")
    if files:
        parts.append(f"{files} transcript {'file' if files == 1 else 'files'} could not be opened")
    return " and ".join(parts) + "; everything else was read." if parts else ""
