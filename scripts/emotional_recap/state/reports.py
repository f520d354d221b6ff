"""Save a run's reports and its log entry under a name that no other run has."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path

from emotional_recap.core.files import write_private, writing_to

FOLDER = "reports"
FORMATS = ("md", "html")
STAMP = r"\d{4}-\d\d-\d\d-\d{4}(?:-\d+)?"


def folder_for(state: Path, preference: str) -> Path:
    return Path(preference).expanduser() if preference else state / FOLDER


def is_ours(path: Path) -> bool:
    return bool(re.fullmatch(rf"{STAMP}-(?:recap|shared)\.(?:md|html)", path.name))


def made_in(folder: Path) -> list[Path]:
    return sorted(filter(is_ours, folder.glob("*")))


@contextmanager
def claimed_names(made_at: datetime, folder: Path, label: str, log_folder: Path | None) -> Iterator[dict[str, Path]]:
    """Reserve a path for each format, and `log`, as empty files. Those left empty are released."""
    for number in count(1):
        stamp = f"{made_at:%Y-%m-%d-%H%M}" + (f"-{number}" if number > 1 else "")
        paths = {name: folder / f"{stamp}-{label}.{name}" for name in FORMATS}
        paths |= {"log": log_folder / f"{stamp}.md"} if log_folder else {}
        claimed = []
        try:
            for path in paths.values():
                if not _claim(path):
                    break
                claimed.append(path)
            else:
                yield paths
                return
        finally:
            for path in claimed:
                if path.exists() and not path.stat().st_size:
                    path.unlink()


def write_all(paths: Mapping[str, Path], contents: Mapping[str, str]) -> dict[str, Path]:
    for name, content in contents.items():
        write_private(paths[name], content)
    return {name: paths[name] for name in contents}


def _claim(path: Path) -> bool:
    with writing_to(path.parent):
        try:
            path.touch(mode=0o600, exist_ok=False)
        except FileExistsError:
            return False
    return True
