"""`explain`: the messages behind a card or a day."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from emotional_recap.cli.recap import json_option
from emotional_recap.cli.selection import SelectionFlags, selection_flags
from emotional_recap.core.errors import RecapError
from emotional_recap.core.paths import state_folder

if TYPE_CHECKING:
    from emotional_recap.patterns.model import Entry, Finding, Observation
    from emotional_recap.report.recap import Recap

_LONGEST_VERBATIM = 400


@click.command()
@click.argument("what", metavar="[CARD|DATE]", required=False)
@selection_flags
@click.option("--all", "everything", is_flag=True, help="With a date, the plain messages too.")
@click.option("--limit", type=click.IntRange(1), default=12, help="How many messages to show.")
@click.option("--verbatim", is_flag=True, help="Show your words as typed, with nothing masked.")
@json_option
def explain(
    flags: SelectionFlags, what: str | None, everything: bool, limit: int, verbatim: bool, as_json: bool
) -> None:
    """Show the messages behind a card or a day, and why each was read so.

    CARD is a card's number or kind in the latest recap. With neither, the cards are listed.
    """
    from emotional_recap import pipeline
    from emotional_recap.cli import home
    from emotional_recap.cli.revisiting import handle, revisited
    from emotional_recap.privacy.distress import speaks_of_self_harm
    from emotional_recap.report import explanation, phrases
    from emotional_recap.state import learning, run_log

    is_day = bool(re.fullmatch(r"\d{4}-\d\d-\d\d", what or ""))
    if is_day and (run := run_log.latest(state_folder())):
        flags = replace(flags, timezone=flags.timezone or getattr(run.selection.zone, "key", None))
    with revisited(replace(flags, window=None, since=what, until=what) if is_day else flags) as opened:
        recorder, material, _, now = opened
        chosen = learning.biased(state_folder(), home.settings())
        recap = pipeline.recap_of(recorder, material, replace(chosen, quotes=False), now, None)
        if what is None:
            cards = _cards(recap)
            lines = [f"{number}. {title} ({kind})" for number, (kind, title) in enumerate(cards, 1)]
            listing = json.dumps({"cards": [{"kind": kind, "title": title} for kind, title in cards]})
            click.echo(listing if as_json else "\n".join(lines) or "There are no cards for that selection.")
            return
        entries = recap.analysis.entries
        behind = [each for each in entries if everything or each.reading.is_charged] if is_day else _behind(recap, what)
        texts = recorder.texts([each.id for each in behind])
    behind = [each for each in behind if not speaks_of_self_harm(texts.get(each.id, ""))]

    def as_typed(text: str) -> str:
        return phrases.displayable(text, _LONGEST_VERBATIM) if verbatim else material.anonymiser.masked(text)

    rows = [
        {
            "id": handle(each.id),
            "timestamp": each.at.isoformat(timespec="seconds"),
            "project": phrases.displayable(each.project),
            "label": explanation.LABELS[each.reading.polarity],
            "why": explanation.why(each),
            "text": as_typed(texts[each.id]) if each.id in texts else None,
        }
        for each in behind[:limit]
    ]
    if as_json:
        click.echo(json.dumps({"messages": rows, "total": len(behind)}))
        return
    for each, row in zip(behind, rows, strict=False):
        when = f"{phrases.short_day(each.at.date())} {each.at:%H:%M}"
        text = f"“{row['text']}”" if row["text"] else "(its transcript is gone)"
        click.echo(f"{row['id']}  {when}  {row['project']}  {row['label']}\n  {text}\n  {row['why']}")
    if not rows:
        click.echo(
            "There is no message with feeling to show for that day." if is_day else "No reading lies behind that card."
        )
    else:
        click.echo(f"{len(rows)} of {len(behind)} shown. `correct ID plain|pleased|tense` relabels one.")


def _cards(recap: Recap) -> list[tuple[str, str]]:
    from emotional_recap.report import cards
    from emotional_recap.report.citations import Bibliography

    shown = cards.shown(recap.analysis, recap.style)
    return [(each.kind, cards.card(each, recap.style.tone, Bibliography()).title) for each in shown]


def _behind(recap: Recap, card: str) -> Sequence[Entry]:
    from emotional_recap.patterns import evidence
    from emotional_recap.patterns.model import alike
    from emotional_recap.report import cards

    analysis, wanted = recap.analysis, re.sub(r"[ -]", "_", card.strip().lower())
    numbered = {str(number): each for number, each in enumerate(cards.shown(analysis, recap.style), 1)}
    patterns: list[Finding | Observation] = [*analysis.observations, *analysis.findings]
    named = {each.kind: each for each in patterns}
    if not (pattern := numbered.get(wanted) or named.get(wanted)):
        raise RecapError(
            f"There is no card {card!r}. Give a date such as 2026-08-03, or one of: {', '.join(named) or 'none'}."
        )
    return evidence.behind(pattern, alike(analysis.entries) if pattern in analysis.findings else analysis.entries)
