"""Hand the agent the doubtful messages, masked, and take its labels back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from emotional_recap.app.latest import handle, load_again
from emotional_recap.app.selection import SelectionFlags
from emotional_recap.app.window import Loaded
from emotional_recap.app.workspace import Workspace
from emotional_recap.core.errors import RecapError
from emotional_recap.ledger import decisions
from emotional_recap.ledger.decisions import Decisions, name_of, said_of
from emotional_recap.patterns.model import Entry
from emotional_recap.privacy.anonymiser import MASK
from emotional_recap.sources.model import MessageKey

_MOST_MESSAGES = 40
_LONGEST = 240  # forty of them must fit in what Claude Code shows the model
_UNSURE_FROM = 0.2


def awaiting(loaded: Loaded, decided: Decisions) -> list[Entry]:
    """Of the readings that are charged or unsure, the least sure."""
    doubtful = [
        entry
        for entry in loaded.as_read
        if not entry.is_imported and (entry.reading.is_charged or abs(entry.reading.valence or 0) >= _UNSURE_FROM)
    ]
    doubtful.sort(key=lambda entry: abs(abs(entry.reading.valence or 0) - 0.5))
    return [
        entry
        for entry in doubtful[:_MOST_MESSAGES]
        if said_of(entry.key, decided.corrections) is None and said_of(entry.key, decided.second_look) is None
    ]


def offered(workspace: Workspace) -> dict[str, str]:
    """Masked texts, by handle."""
    return {handle(key): text for key, text in _waiting(workspace).items() if text}


def apply_labels(workspace: Workspace, labels: Any) -> int:
    """A message that is left out keeps its reading, and is not offered again."""
    from emotional_recap.core.yaml_input import problems_with

    waiting = _waiting(workspace)
    shown = {handle(key) for key, text in waiting.items() if text}
    problems = problems_with(labels, "second-look.schema.json")
    problems = problems or [f"{name}: it is not waiting for a second look" for name in labels if name not in shown]
    if problems:
        raise RecapError("\n".join(["No label was stored.", *problems]))
    with decisions.editing(workspace.state) as decided:
        decided.second_look.update({name_of(key): labels.get(handle(key), "") for key in waiting})
    return len(labels)


def _waiting(workspace: Workspace) -> Mapping[MessageKey, str]:
    """A text is empty if it cannot be shown."""
    from emotional_recap.privacy.distress import speaks_of_self_harm

    if not workspace.preferences.second_look:
        raise RecapError(
            "The second look is off, as it shows messages to the model. `config set second_look yes` allows it."
        )
    loaded = load_again(workspace, SelectionFlags())
    keys = [entry.key for entry in sorted(awaiting(loaded, workspace.decisions), key=lambda entry: entry.at)]
    texts = workspace.texts.of(keys)

    def masked(text: str) -> str:
        shown = "" if speaks_of_self_harm(text) or loaded.muting.mentions(text) else loaded.anonymiser.masked(text)
        return "" if shown == MASK else shown[:_LONGEST]

    return {key: masked(texts.get(key, "")) for key in keys}
