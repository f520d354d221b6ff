"""OpenCode's oldest store: a JSON file for each session, message and part."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from emotional_recap.sources.json_lines import Row, document_in, moment, object_of, text_of
from emotional_recap.sources.listing import entries_if_any, stamp_of
from emotional_recap.sources.model import Stamp, UnknownFormat
from emotional_recap.sources.opencode import version_one
from emotional_recap.sources.opencode.sessions import Session


def session_files(storage: Path) -> list[Path]:
    projects = entries_if_any(storage / "session")
    return [Path(file) for project in projects for file in entries_if_any(project.path) if file.name.endswith(".json")]


def sessions_in(storage: Path, wanted: Callable[[str], bool], on_error: Callable[[OSError], None]) -> Iterator[Session]:
    for path in session_files(storage):
        try:
            if wanted(path.stem) and (session := object_of(document_in(path))):
                yield _session(storage, path, session)
        except OSError as error:
            on_error(error)


def _session(storage: Path, path: Path, session: Row) -> Session:
    if not text_of(session.get("directory")):
        raise UnknownFormat
    times, stamp = object_of(session.get("time")), stamp_of(path)
    latest = [stamp_of(file).signature for file in entries_if_any(storage / "message" / path.stem)[-1:]]
    return Session(
        id=path.stem,
        folder=session["directory"],
        title=text_of(session.get("title")),
        began=moment(times.get("created")),
        stamp=Stamp(" ".join([stamp.signature, *latest]), moment(times.get("updated")) or stamp.modified),
        rows=partial(_rows, storage, path.stem),
        is_subagent=bool(session.get("parentID")),
        is_run=version_one.is_run(session.get("permission")),
    )


def _rows(storage: Path, session: str) -> Iterator[Row]:
    """Ids are in order of time only until their counter wraps."""
    messages = [(Path(file).stem, _object_in(Path(file))) for file in entries_if_any(storage / "message" / session)]
    for name, message in sorted(messages, key=lambda named: str(object_of(named[1].get("time")).get("created"))):
        parts = [_object_in(Path(file)) for file in entries_if_any(storage / "part" / name)]
        yield from version_one.rows_of(message, parts)
        if not all(parts):
            yield {}


def _object_in(path: Path) -> Row:
    """Empty if it is damaged."""
    try:
        return object_of(document_in(path))
    except UnknownFormat:
        return {}
