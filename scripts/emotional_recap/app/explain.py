"""The messages behind a card or a day, and why each was read as it was."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from emotional_recap.app.latest import handle, load_again
from emotional_recap.app.recap import recap_of
from emotional_recap.app.selection import SelectionFlags
from emotional_recap.app.window import Loaded
from emotional_recap.app.workspace import Workspace
from emotional_recap.core.errors import RecapError, WrongUsage
from emotional_recap.patterns import evidence
from emotional_recap.patterns.model import Entry, Finding, Observation, alike
from emotional_recap.preferences import learning
from emotional_recap.privacy.distress import in_distress
from emotional_recap.report import cards, explanation, phrases
from emotional_recap.report.citations import Bibliography
from emotional_recap.report.recap import Recap

_LONGEST_VERBATIM = 400


@dataclass(frozen=True, slots=True)
class Explained:
    """`text` is None when it cannot be fetched."""

    id: str
    entry: Entry
    label: str
    why: str
    text: str | None


def day_named(what: str, today: date) -> date | None:
    if not re.fullmatch(r"\d{4}-\d\d?-\d\d?", what):
        return None
    try:
        day = date(*map(int, what.split("-")))
    except ValueError:
        raise WrongUsage.of("DATE", what, "a real date, such as 2026-08-03") from None
    if day > today or day.year < 1971:
        raise WrongUsage.of("DATE", what, "today or an earlier day")
    return day


def listed_cards(workspace: Workspace, flags: SelectionFlags) -> list[cards.Card]:
    recap = _recap(workspace, load_again(workspace, flags))
    return [cards.card(one, recap.style.tone, Bibliography()) for one in cards.shown(recap.analysis, recap.style)]


def behind_card(workspace: Workspace, flags: SelectionFlags, card: str, verbatim: bool) -> list[Explained]:
    loaded = load_again(workspace, flags)
    recap = _recap(workspace, loaded)
    analysis, wanted = recap.analysis, re.sub(r"[ -]", "_", card.strip().lower())
    numbered = {str(number): pattern for number, pattern in enumerate(cards.shown(analysis, recap.style), 1)}
    patterns: list[Finding | Observation] = [*analysis.observations, *analysis.findings]
    named = {pattern.kind: pattern for pattern in patterns}
    if not (pattern := numbered.get(wanted) or named.get(wanted)):
        raise RecapError(
            f"There is no card {card!r}. Give a date such as 2026-08-03, or one of: {', '.join(named) or 'none'}."
        )
    entries = alike(analysis.entries) if pattern in analysis.findings else analysis.entries
    return _explained(workspace, loaded, evidence.behind(pattern, entries), verbatim)


def behind_day(
    workspace: Workspace, flags: SelectionFlags, day: date, everything: bool, verbatim: bool
) -> list[Explained]:
    loaded = load_again(workspace, replace(flags, window=None, since=day.isoformat(), until=day.isoformat()))
    entries = [entry for entry in loaded.window.entries if everything or entry.reading.is_charged]
    return _explained(workspace, loaded, entries, verbatim)


def _recap(workspace: Workspace, loaded: Loaded) -> Recap:
    return recap_of(workspace, loaded, replace(learning.biased(workspace.state, workspace.settings), quotes=False))


def _explained(workspace: Workspace, loaded: Loaded, entries: Sequence[Entry], verbatim: bool) -> list[Explained]:
    """A message in distress, or on a muted topic, is left out whole."""
    texts = workspace.texts.of([entry.key for entry in entries])
    heavy = dict(zip(texts, in_distress(list(texts.values())), strict=True))

    def shown(text: str) -> str:
        return phrases.displayable(text, _LONGEST_VERBATIM) if verbatim else loaded.anonymiser.masked(text)

    return [
        Explained(
            id=handle(entry.key),
            entry=entry,
            label=explanation.LABELS[entry.reading.polarity],
            why=explanation.why(entry),
            text=shown(texts[entry.key]) if entry.key in texts else None,
        )
        for entry in entries
        if not heavy.get(entry.key) and not loaded.muting.mentions(texts.get(entry.key, ""))
    ]
