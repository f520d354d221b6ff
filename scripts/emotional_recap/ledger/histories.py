"""Which history a folder holds, however it has been moved, and which stretches of it have been seen."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from emotional_recap.ledger.columns import recalled_time, stored_time
from emotional_recap.ledger.database import Ledger
from emotional_recap.ledger.migrations import ref_digest
from emotional_recap.sources.model import Span

_KEYED_BY_SOURCE = ("conversations", "seen", "readings", "screened", "private_rows")


def identify(ledger: Ledger, agent: str, folder: Path, refs: Callable[[], Iterable[str]]) -> str:
    """The name of the folder's history. Histories that turn out to be one are joined."""
    names = list(dict.fromkeys([_name_of(folder, Path.home()), _name_of(folder.resolve(), Path.home().resolve())]))
    known = dict(ledger.rows("SELECT name, source FROM source_names WHERE agent = ? ORDER BY rowid", agent))
    same = [source for name, source in known.items() if _path_of(name).resolve() == folder.resolve()]
    if not same:
        gone = [source for name, source in known.items() if not _path_of(name).exists()]
        same = _holding_any(ledger, gone, refs()) if gone else []
    source, *others = dict.fromkeys(same or names[:1])
    if others or any(known.get(name) != source for name in names):
        with ledger.change():
            for other in others:
                _join(ledger, other, source)
            ledger.write_all("REPLACE INTO source_names VALUES (?, ?, ?)", [(name, agent, source) for name in names])
    return source


def all_sources(ledger: Ledger) -> dict[str, str]:
    """The agent of each."""
    return dict(ledger.rows("SELECT source, agent FROM source_names"))


def seen(ledger: Ledger, source: str) -> list[Span]:
    """The stretches in which every message was recorded, in order and apart."""
    spans: list[Span] = []
    for stored in ledger.rows("SELECT since, until FROM seen WHERE source = ? ORDER BY since", source):
        since, until = map(recalled_time, stored)
        if spans and since <= spans[-1].until:
            spans[-1] = Span(spans[-1].since, max(until, spans[-1].until))
        else:
            spans.append(Span(since, until))
    return spans


def add_seen(ledger: Ledger, source: str, span: Span) -> None:
    if any(span.since in known and span.until in known for known in seen(ledger, source)):
        return
    with ledger.change():
        insert = "INSERT INTO seen VALUES (?, ?, ?)"
        ledger.write(insert, source, stored_time(span.since), stored_time(span.until))
        joined = seen(ledger, source)
        ledger.write("DELETE FROM seen WHERE source = ?", source)
        ledger.write_all(insert, [(source, stored_time(part.since), stored_time(part.until)) for part in joined])


def _name_of(folder: Path, home: Path) -> str:
    """Relative to home, so that the ledger still finds its history on a new computer."""
    return f"~/{folder.relative_to(home).as_posix()}" if folder.is_relative_to(home) else folder.as_posix()


def _path_of(name: str) -> Path:
    return Path(os.path.expanduser(name))  # noqa: PTH111


def _holding_any(ledger: Ledger, sources: list[str], refs: Iterable[str]) -> list[str]:
    digests = set(map(ref_digest, refs))
    holding = {
        source for source, digest in ledger.rows("SELECT source, digest FROM conversations") if digest in digests
    }
    return [source for source in sources if source in holding]


def _join(ledger: Ledger, other: str, source: str) -> None:
    for table in (*_KEYED_BY_SOURCE, "source_names"):
        ledger.write(f"UPDATE OR IGNORE {table} SET source = ? WHERE source = ?", source, other)
        ledger.write(f"DELETE FROM {table} WHERE source = ?", other)
