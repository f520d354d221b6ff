"""`explain` and `compare`: questions about a recap."""

from __future__ import annotations

import json
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from emotional_recap.app.selection import SelectionFlags
from emotional_recap.cli import terminal
from emotional_recap.cli.options import json_option, selection_options
from emotional_recap.report import phrases

if TYPE_CHECKING:
    from emotional_recap.app.explain import Explanation, Friction


@click.command()
@click.argument("words", metavar="[CARD|DAY|friction]", nargs=-1)
@selection_options
@click.option("--all", "everything", is_flag=True, help="With a day, list its plain messages too.")
@click.option("--limit", type=click.IntRange(1), default=12, help="How many messages to show.")
@click.option("--verbatim", is_flag=True, help="Show your words as typed, with nothing masked.")
@json_option
def explain(
    flags: SelectionFlags, words: tuple[str, ...], everything: bool, limit: int, verbatim: bool, as_json: bool
) -> None:
    """Tell a day in order, show the messages behind a card, or say what got in the way.

    DAY is a date, a weekday, today or yesterday. CARD is a card's number or kind in the latest recap.
    With nothing, the cards are listed.
    """
    from emotional_recap.app import explain

    what, showing = " ".join(words).strip(), explain.Showing(limit, verbatim)
    with terminal.workspace(flags=flags) as workspace:
        if not what:
            cards = explain.listed_cards(workspace, flags)
            lines = [f"{number}. {card.title} ({card.kind})" for number, card in enumerate(cards, 1)]
            listing = json.dumps({"cards": [{"kind": card.kind, "title": card.title} for card in cards]})
            click.echo(listing if as_json else "\n".join(lines) or "There are no cards for that selection.")
        elif what.lower() == "friction":
            found = explain.in_the_way(workspace, flags, verbatim)
            click.echo(json.dumps(asdict(found)) if as_json else _friction_as_text(found))
        elif day := explain.day_named(workspace, what):
            _print(explain.behind_day(workspace, flags, day, everything, showing), as_json)
        else:
            _print(explain.behind_card(workspace, flags, what, showing), as_json)


@click.command()
@selection_options
@json_option
def compare(flags: SelectionFlags, as_json: bool) -> None:
    """Set a window beside the one before it, as plain differences."""
    from emotional_recap.app.compare import compare

    with terminal.workspace(flags=flags) as workspace:
        comparison = compare(workspace, flags)
    click.echo(json.dumps(comparison.as_json()) if as_json else comparison.as_text())


def _print(found: Explanation, as_json: bool) -> None:
    rows = [
        {
            "id": message.id,
            "timestamp": message.entry.at.isoformat(timespec="seconds"),
            "project": phrases.displayable(message.entry.project),
            "label": message.label,
            "move": message.entry.reading.move,
            "why": message.why,
            "text": message.text,
        }
        for message in found.messages
    ]
    if as_json:
        click.echo(json.dumps({"story": found.story, "messages": rows, "total": found.total}))
        return
    lines = [*found.story, ""] if found.story else []
    for message, row in zip(found.messages, rows, strict=True):
        when = f"{phrases.short_day(message.entry.day)} {message.entry.at:%H:%M}"
        text = f"“{message.text}”" if message.text else "(its words are not at hand)"
        lines += [f"{message.id}  {when}  {row['project']}  {message.label}", f"  {text}", f"  {message.why}"]
    if rows:
        lines.append(f"{len(rows)} of {found.total} shown. `correct ID LABEL` sets the tone or the move of one.")
    elif len(found.story) > 1:
        lines.append("No message that day read as pleased, tense or pushing back. --all lists the plain ones.")
    elif not found.story:
        lines.append("No reading lies behind that card.")
    click.echo("\n".join(lines).rstrip())


def _friction_as_text(found: Friction) -> str:
    extent = f"{found.period}, in {phrases.counted(found.messages, 'message')}"
    if not found.causes and not found.repeated:
        return f"Nothing that can be seen got in the way: {extent}."
    stuck = f" Things stuck {phrases.times(found.sticking_points)}." if found.sticking_points else ""
    lines = [f"What got in the way: {extent}.{stuck}", ""]
    for cause in found.causes:
        lines += [f"{cause.count:>5,}  {cause.meaning}", *(f"{'':7}“{example}”" for example in cause.examples)]
    if found.repeated:
        lines += ["", "What you keep asking for:"]
    for request in found.repeated:
        kind = ", a correction" if request.is_correction else ""
        lines.append(f"{request.times:>5,}  “{request.text}” (in {request.conversations} conversations{kind})")
    return "\n".join(lines)
