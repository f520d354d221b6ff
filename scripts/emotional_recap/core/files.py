"""Reading text, and writing and locking files that only their owner can read."""

from __future__ import annotations

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from emotional_recap.core.errors import RecapError

_DRAFT = ".emotional-recap-draft"
_ABANDONED_SECONDS = 600
_MOST_BYTES = 100_000_000
LOCK_SECONDS = 30.0


def decoded(data: bytes, name: object) -> str:
    """UTF-8, or what a byte order mark says. Any other encoding would be a guess."""
    import webencodings

    try:
        return str(webencodings.decode(data, "utf-8", "strict")[0])
    except UnicodeError as error:
        raise RecapError(
            f"{name} is not UTF-8 text. Save it as UTF-8 and try again; it has not been changed."
        ) from error


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Create a private folder, and turn a failure to write there into a refusal with a remedy."""
    try:
        for missing in [each for each in (folder, *folder.parents) if not each.exists()][::-1]:
            missing.mkdir(mode=0o700, exist_ok=True)
        yield
    except OSError as error:
        remedy = ""
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            remedy = " If Claude Code's sandbox is on, add that folder to sandbox.filesystem.allowWrite."
        raise RecapError(f"Cannot write to {folder}: {error.strerror or error}.{remedy}") from error


class Busy(RecapError):
    """Another run kept a lock for too long."""


@contextmanager
def locked(lock: Path, seconds: float | None = None) -> Iterator[None]:
    """Keeps two writers apart. The system lets go of the lock if its holder is killed."""
    from filelock import FileLock, Timeout

    turn = FileLock(lock, timeout=LOCK_SECONDS if seconds is None else seconds, mode=0o600)
    with writing_to(lock.parent):
        try:
            turn.acquire()
        except Timeout:
            raise Busy(f"Another run is holding {lock}. Let it finish or stop it, and try again.") from None
    try:
        yield
    finally:
        turn.release()


def write_private(path: Path, content: str | bytes) -> None:
    """Replace the file in one step, so that nobody sees half of it."""
    import tempfile

    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    with writing_to(path.parent):
        remove_drafts(path.parent, _ABANDONED_SECONDS)
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=_DRAFT)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)


def remove_drafts(folder: Path, older_than_seconds: float | None = None) -> None:
    """A run killed in mid-write leaves a hidden draft, which may hold the person's words."""
    for draft in folder.glob(f".*{_DRAFT}"):
        with suppress(OSError):
            if older_than_seconds is None or time.time() - draft.stat().st_mtime >= older_than_seconds:
                draft.unlink()


def read_text(path: Path) -> str | None:
    """A small file however it was saved, with its own line endings. None if it is not there."""
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise RecapError(f"{path} is over {_MOST_BYTES // 10**6} MB, which is more than can be opened.")
        return decoded(path.read_bytes(), path)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise RecapError(f"Cannot read {path}: {error.strerror}.") from error
