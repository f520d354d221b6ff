"""Read a source's files, keeping private conversations private and counting copies once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta, timezone

from emotional_recap.core.progress import Progress
from emotional_recap.sources.model import Conversation, Excerpt, Scan, SetAside, Skipped, Source

_CLOCK_SKEW = timedelta(days=1)


def scan(source: Source, since: datetime, progress: Progress) -> Scan:
    """Straight from the files that may hold a message from `since` on."""
    files = source.files()
    cutoff = min(since, datetime.now(timezone.utc)) - _CLOCK_SKEW
    recent = [file for file, stamp in files.items() if stamp.modified >= cutoff]
    excerpts = read_all(source, dict.fromkeys(recent, ""), frozenset(), progress)
    # A fork that opens with a summary may continue a private conversation that has long been idle.
    if any(each.inherited_ids and each.conversation.messages for each in excerpts.values()):
        older = read_all(source, dict.fromkeys(files.keys() - recent, ""), frozenset(), progress)
        excerpts = _kept_private(source, excerpts, {row for each in older.values() for row in each.private_ids})
    conversations = tuple(without_copies(each.conversation for each in excerpts.values()))
    return Scan(conversations, unreadable_files=len(recent) - len(excerpts))


def read_all(
    source: Source, bookmarks: Mapping[str, str], private_ids: Set[str], progress: Progress
) -> dict[str, Excerpt]:
    """Each file from its bookmark. One that cannot be read is left out."""
    excerpts = {}
    for number, (file, bookmark) in enumerate(bookmarks.items()):
        progress("Reading transcripts", number, len(bookmarks))
        with suppress(OSError):
            excerpts[file] = source.read(file, bookmark, private_ids)
    return _kept_private(source, excerpts, {row for each in excerpts.values() for row in each.private_ids})


def _kept_private(source: Source, excerpts: Mapping[str, Excerpt], private_ids: Set[str]) -> dict[str, Excerpt]:
    kept = {}
    for file, excerpt in excerpts.items():
        shared = {*excerpt.inherited_ids, *(each.id for each in excerpt.conversation.messages)} & private_ids
        with suppress(OSError):
            kept[file] = (
                excerpt if shared <= excerpt.private_ids else source.read(file, "", private_ids | excerpt.private_ids)
            )
    return kept


def without_copies(conversations: Iterable[Conversation]) -> Iterator[Conversation]:
    seen_messages: set[str] = set()
    seen_events: set[str] = set()
    for each in sorted(conversations, key=lambda each: (each.precedence, each.id, each.folder)):
        messages, copies = [], []
        for message in each.messages:
            ids = {message.id, message.alias or message.id}
            if seen_messages.isdisjoint(ids):
                messages.append(message)
            else:
                copies.append(Skipped(message.timestamp, SetAside.COPY, 1))
            seen_messages |= ids
        events = {event.id: event for event in each.events if event.id not in seen_events}
        seen_events |= events.keys()
        yield replace(each, messages=tuple(messages), events=tuple(events.values()), skipped=(*each.skipped, *copies))
