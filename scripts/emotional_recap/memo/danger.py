"""Notice words about fear, control or violence, which must never enter a file that a partner can open.

This is a net under the agent's own judgement. It knows little beyond English, and it will miss things.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.core.errors import RecapError
from emotional_recap.core.support import support_note
from emotional_recap.memo.entry import Entry
from emotional_recap.memo.harm.phrases import plainly_harm
from emotional_recap.privacy.distress import speaks_of_self_harm

_plainly_harm = lru_cache(maxsize=None)(plainly_harm)


def describes_danger(prose: Sequence[str], names: tuple[str, ...], labels: Sequence[str] = ()) -> bool:
    """`labels` are feelings, triggers and cues, which are too clipped for the classifier."""
    from emotional_recap.memo.harm.classifier import likely_harm  # numpy is slow to import

    return plainly_harm([*prose, *labels], names) or likely_harm(prose, names)


def holds_danger(entry: Entry, names: tuple[str, ...]) -> bool:
    """For what is already stored. A classifier's mistake must not hide an entry, so only plain phrases count."""
    prose, labels = _unjudged(entry)
    return _plainly_harm((*prose, *labels), names)


def refuse_danger_in(entry: Entry, names: tuple[str, ...]) -> None:
    prose, labels = _unjudged(entry)
    refuse_danger(prose, names, labels)


def refuse_danger(prose: Sequence[str], names: tuple[str, ...], labels: Sequence[str] = ()) -> None:
    if describes_danger(prose, names, labels):
        despair = f" {support_note()}" if speaks_of_self_harm("\n".join([*prose, *labels])) else ""
        raise RecapError(
            "Safety first: these words may describe fear, control or violence, so nothing was written or compared. "
            f"I may have read them wrongly. {specialist_help()}{despair} "
            "Only if they say that it is long over, or was someone else's doing, or is no harm at all, give the field "
            "`harm` as past, someone_else or misread, and it is kept as private. A stored entry takes it with `edit`."
        )


def specialist_help() -> str:
    abuse = reference_yaml("support.yaml")["abuse"]
    return (
        "If someone frightens, controls or hurts you, it is not your fault. A specialist advocate will listen to you "
        f"alone, in confidence: find one at {abuse['directory']}. {'. '.join(abuse['lines'])}. "
        "In immediate danger, call your local emergency number. Anyone who uses this computer can read the notebook "
        "and this chat's history, so another device may be safer. Clearing history suddenly can be noticed too."
    )


def _unjudged(entry: Entry) -> tuple[list[str], list[str]]:
    """The prose and the labels about which the agent has made no statement."""
    notes = [note.note for note in entry.follow_ups if not note.harm]
    if entry.harm:
        return notes, []
    return [entry.event, entry.need, *notes], [*entry.emotions, *entry.triggers, *entry.cues]
