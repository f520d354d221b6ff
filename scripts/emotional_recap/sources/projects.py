"""Which project a working directory belongs to, and what to call it."""

from __future__ import annotations

import hashlib
import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

_WINDOWS = re.compile(r"[A-Za-z]:(?:[\\/]|$)|\\\\")
_HOME = re.compile(r"(?:[a-z]:)?/(?:home|users)/[^/]+|/root", re.IGNORECASE)
_WORKTREES = re.compile(r"/(?:\.claude/worktrees|\.worktrees)/")
# Conductor keeps a repository's worktrees together, away from it.
_WORKSPACES = re.compile(r"(.*/conductor/workspaces/[^/]+)(?:/.*)?")
_WORKTREE_LINK = re.compile(r"gitdir: *(.+?)(?:/\.git|\.git|/\.bare)/worktrees/[^/]+/?")


@dataclass(frozen=True, slots=True, eq=False)
class Project:
    """A project's root folder, with forward slashes whichever system it is on."""

    path: str
    is_repository: bool = False

    @property
    def key(self) -> str:
        return self.path.casefold() if _WINDOWS.match(self.path) else self.path

    @property
    def digest(self) -> str:
        """Stands for the project where its name must not be kept."""
        return hashlib.sha256(self.key.encode("utf-8", "replace")).hexdigest()[:16]

    @property
    def is_home(self) -> bool:
        return bool(_HOME.fullmatch(self.path)) or self.path in ("", _normal(str(Path("~").expanduser())))

    @property
    def is_workspaces(self) -> bool:
        """Whether this is only where the worktrees of a repository of the same name once lay."""
        return bool(_WORKSPACES.fullmatch(self.path))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Project) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def contains(self, other: Project) -> bool:
        return self == other or (not self.is_home and other.key.startswith(self.key + "/"))

    def lineage(self) -> list[Project]:
        """This project, and the folders around it that could be one."""
        if self.is_home:
            return [self]
        parts = self.path.split("/")
        around = (Project("/".join(parts[:length])) for length in range(len(parts) - 1, 1, -1))
        return [self, *takewhile(lambda folder: not folder.is_home, around)]

    def name(self, depth: int = 1) -> str:
        # A home folder is named after the person.
        if self.is_home:
            return "home folder" if self.path else "top folder"
        below_home = self.path[home.end() :] if (home := _HOME.match(self.path)) else ""
        parts = (f"~{below_home}" if below_home.startswith("/") else self.path).strip("/").split("/")
        return "/".join(parts[-depth:])

    def answers(self) -> set[str]:
        """Its name, each end of its path, and Claude Code's slug for it, as `_as_asked` spells them."""
        path = self.path.casefold()
        parts = path.split("/")
        ends = {"/".join(parts[start:]) for start in range(len(parts))}
        return {*ends, re.sub(r"[^a-z0-9]", "-", path), self.name().casefold(), self.name(len(parts)).casefold()} - {""}

    def worktrees(self) -> list[Project]:
        """Those that git still lists, whether or not they are still there."""
        found = []
        for link in Path(self.path).glob(".git/worktrees/*/gitdir") if self.is_repository else ():
            with suppress(OSError, ValueError):
                marker = os.path.normpath(link.parent / link.read_text(encoding="utf-8").strip())
                found.append(Project(_normal(str(Path(marker).parent))))
        return found


def name_digest(name: str) -> str:
    """Stands for a name that was asked for, or that a project answers to."""
    return hashlib.sha256(_as_asked(name).encode("utf-8", "replace")).hexdigest()[:16]


def project_at(folder: str) -> Project:
    """The repository that holds `folder`, or the folder itself. A worktree belongs to its repository."""
    path = _WORKTREES.split(_normal(folder) + "/")[0].rstrip("/")
    start = Path(path)
    if start.is_absolute():
        for candidate in (start, *start.parents):
            if Project(_normal(str(candidate))).is_home:
                break  # a repository of dotfiles does not make everything one project
            if root := _repository_root(candidate):
                return Project(_normal(str(root)), is_repository=True)
    return Project(workspaces[1] if (workspaces := _WORKSPACES.fullmatch(path)) else path)


def with_workspaces_joined(projects: Mapping[str, Project]) -> dict[str, Project]:
    """Removed workspaces go to the one other project of their name, if there is just one."""
    namesakes = defaultdict(set)
    for project in projects.values():
        if not project.is_workspaces:
            namesakes[project.name()].add(project)
    return {
        folder: next(iter(namesakes[project.name()]))
        if project.is_workspaces and len(namesakes[project.name()]) == 1
        else project
        for folder, project in projects.items()
    }


def named(name: str, known: Iterable[Project], working_folder: str = "") -> set[Project]:
    """The projects that answer to a name or lie at a path, and those inside them."""
    place = None
    if name.startswith((".", "/", "~")) or "\\" in name:
        folder = name if "\\" in name else str((Path(working_folder) / os.path.expanduser(name)).resolve())  # noqa: PTH111
        place = project_at(folder)
    return {
        project
        for project in known
        if any(_as_asked(name) in folder.answers() for folder in project.lineage())
        or (place and (place.contains(project) or (project.is_workspaces and project.name() == place.name())))
    }


def readable_names(projects: Iterable[Project]) -> dict[Project, str]:
    """Each project's folder name, with as many parents as it takes to tell namesakes apart."""
    depths = dict.fromkeys(projects, 1)
    for _ in range(max((project.path.count("/") for project in depths), default=0)):
        namesakes = defaultdict(list)
        for project, depth in depths.items():
            namesakes[project.name(depth)].append(project)
        for group in namesakes.values():
            depths.update({project: depths[project] + 1 for project in group if len(group) > 1})
    return {project: project.name(depth) for project, depth in depths.items()}


def _as_asked(name: str) -> str:
    return _normal(os.path.expanduser(name).replace("\\", "/")).casefold()  # noqa: PTH111


def _normal(folder: str) -> str:
    folder = unicodedata.normalize("NFC", folder)
    return (folder.replace("\\", "/") if _WINDOWS.match(folder) else folder).rstrip("/")


def _repository_root(folder: Path) -> Path | None:
    marker = folder / ".git"
    try:
        if not marker.is_file():
            return folder if marker.is_dir() else None
        link = _WORKTREE_LINK.fullmatch(marker.read_text(encoding="utf-8").strip().replace("\\", "/"))
    except (OSError, ValueError):
        return None
    return Path(os.path.normpath(folder / link[1])) if link else folder
