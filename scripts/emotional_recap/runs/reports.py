"""Save a run's reports and its log entry under a name that no other run has."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from datetime import datetime
from itertools import count
from pathlib import Path

from emotional_recap.core.files import locked, write_private, writing_to

FOLDER = "reports"
FORMATS = ("md", "html")
STAMP = r"\d{4}-\d\d-\d\d-\d{4}(?:-\d+)?"


def folder_for(state: Path, preference: str) -> Path:
    return Path(preference).expanduser() if preference else state / FOLDER


def folders(state: Path, preference: str) -> list[Path]:
    """Where to look for reports of which there is no record."""
    return [state / FOLDER, folder_for(state, preference)]


def is_ours(path: Path) -> bool:
    return bool(re.fullmatch(rf"{STAMP}-(?:recap|shared)\.(?:md|html)", path.name))


def is_shared(path: Path) -> bool:
    return path.stem.endswith("-shared")


def order(path: Path) -> list[int]:
    """By when it was made."""
    return [int(part) for part in path.stem.split("-") if part.isdigit()]


def made_in(folder: Path) -> list[Path]:
    return sorted(filter(is_ours, folder.glob("*")))


@contextmanager
def claimed_names(made_at: datetime, folder: Path, label: str, log_folder: Path | None) -> Iterator[dict[str, Path]]:
    """A free path for each format, and `log`. Runs that keep a log take turns here."""
    with locked(log_folder.parent / "reports.lock") if log_folder else nullcontext():
        for number in count(1):
            stamp = f"{made_at:%Y-%m-%d-%H%M}" + (f"-{number}" if number > 1 else "")
            paths = {name: folder / f"{stamp}-{label}.{name}" for name in FORMATS}
            paths |= {"log": log_folder / f"{stamp}.md"} if log_folder else {}
            if not any(map(os.path.lexists, paths.values())):
                yield paths
                return


def write_all(paths: Mapping[str, Path], contents: Mapping[str, str]) -> dict[str, Path]:
    for name, content in contents.items():
        write_private(paths[name], content)
    return {name: paths[name] for name in contents}


def delete(paths: Iterable[Path]) -> None:
    from emotional_recap.core.browser import drop_copies

    drop_copies()
    for path in paths:
        with writing_to(path.parent):
            path.unlink(missing_ok=True)
