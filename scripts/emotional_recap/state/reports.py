"""Save a run's reports and its log entry under a name that no other run has."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path

from emotional_recap.core.files import write_private, writing_to

FORMATS = ("md", "html")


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
