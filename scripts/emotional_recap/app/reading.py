"""Have messages read, with care over what is kept of them. No lock is held while a reader works."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from emotional_recap.affect import readers
from emotional_recap.affect.interpret import relabelled
from emotional_recap.affect.model import Reader, Reading, Turn
from emotional_recap.app.workspace import Workspace
from emotional_recap.core.progress import Progress, silent
from emotional_recap.ledger import readings
from emotional_recap.sources.model import MessageKey

_SAVED_EVERY = 1000


def read_with_care(reader: Reader, turns: Sequence[Turn], progress: Progress = silent) -> list[Reading]:
    """Only a message about the work keeps its feeling words, and one in distress is never a bright moment."""
    from emotional_recap.privacy.distress import in_distress
    from emotional_recap.privacy.quoting import is_about_work

    found = reader.read(turns, progress)
    telling = [
        index
        for index, reading in enumerate(found)
        if reading.feeling_words or reading.polarity == "positive" or reading.move == "works"
    ]
    for index, is_heavy in zip(telling, in_distress([turns[index].text for index in telling]), strict=True):
        reading = found[index]
        if is_heavy:
            reading = relabelled(reading, "neutral") if reading.polarity == "positive" else reading
            found[index] = replace(reading, feeling_words=(), move=reading.move and "next")
        elif reading.feeling_words and not is_about_work(turns[index].text):
            found[index] = replace(reading, feeling_words=())
    return found


def read_and_store(workspace: Workspace, reader: Reader, turns: Mapping[MessageKey, Turn]) -> None:
    keys = list(turns)
    for start in range(0, len(keys), _SAVED_EVERY):
        batch = keys[start : start + _SAVED_EVERY]

        def overall(task: str, done: int, _: int, start: int = start) -> None:
            workspace.progress(task, start + done, len(keys))

        found = read_with_care(reader, [turns[key] for key in batch], overall)
        with workspace.ledger.change():
            readings.store(workspace.ledger, reader.edition, dict(zip(batch, found, strict=True)))


def have_read(workspace: Workspace, wanted: str, keys: Collection[MessageKey]) -> Reader:
    """With as much of the wanted reader as loads. Returns the one whose readings to go by."""

    def catch_up(reader: Reader) -> None:
        if reader is not readers.light() and keys:
            unread = readings.unread(workspace.ledger, reader.edition).intersection(keys)
            read_and_store(workspace, reader, workspace.texts.turns(unread))

    chosen, warnings = readers.choose(wanted, workspace.models)
    workspace.warn(*warnings)
    return readers.falling_back(chosen, catch_up, workspace.warn)[0]
