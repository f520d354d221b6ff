"""`explain`: the messages behind a card or a day."""

from __future__ import annotations

import json

import click

from emotional_recap.app.selection import SelectionFlags
from emotional_recap.cli import terminal
from emotional_recap.cli.options import json_option, selection_options
from emotional_recap.report import phrases


@click.command()
@click.argument("what", metavar="[CARD|DATE]", required=False)
@selection_options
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
    from emotional_recap.app import explain

    with terminal.workspace(flags=flags) as workspace:
        if what is None:
            cards = explain.listed_cards(workspace, flags)
            lines = [f"{number}. {card.title} ({card.kind})" for number, card in enumerate(cards, 1)]
            listing = json.dumps({"cards": [{"kind": card.kind, "title": card.title} for card in cards]})
            click.echo(listing if as_json else "\n".join(lines) or "There are no cards for that selection.")
            return
        if day := explain.day_named(what, workspace.now.date()):
            behind = explain.behind_day(workspace, flags, day, everything, verbatim)
        else:
            behind = explain.behind_card(workspace, flags, what, verbatim)
    rows = [
        {
            "id": one.id,
            "timestamp": one.entry.at.isoformat(timespec="seconds"),
            "project": phrases.displayable(one.entry.project),
            "label": one.label,
            "why": one.why,
            "text": one.text,
        }
        for one in behind[:limit]
    ]
    if as_json:
        click.echo(json.dumps({"messages": rows, "total": len(behind)}))
        return
    for one, row in zip(behind, rows, strict=False):
        when = f"{phrases.short_day(one.entry.at.date())} {one.entry.at:%H:%M}"
        text = f"“{row['text']}”" if row["text"] else "(its transcript is gone)"
        click.echo(f"{row['id']}  {when}  {row['project']}  {row['label']}\n  {text}\n  {row['why']}")
    if not rows:
        click.echo(
            "There is no message with feeling to show for that day." if day else "No reading lies behind that card."
        )
    else:
        click.echo(f"{len(rows)} of {len(behind)} shown. `correct ID plain|pleased|tense` relabels one.")
