"""`correct` and `checkin`: what the person says outranks what was read."""

from __future__ import annotations

from datetime import date, datetime

import click

from emotional_recap.cli import home
from emotional_recap.cli.selection import SelectionFlags
from emotional_recap.core.errors import RecapError
from emotional_recap.core.paths import state_folder
from emotional_recap.state import decisions

_LABELS = {"plain": "plain", "pleased": "pleased", "tense": "tense"}
_LABELS |= {"neutral": "plain", "joke": "plain", "positive": "pleased", "negative": "tense"}


@click.command()
@click.argument("message", metavar="ID")
@click.argument(
    "label", type=click.Choice([*_LABELS, "undo"], case_sensitive=False), metavar="plain|pleased|tense|undo"
)
def correct(message: str, label: str) -> None:
    """Relabel one message for good. ID is from `explain` or `extract`."""
    from emotional_recap.cli.memory import remembering
    from emotional_recap.cli.revisiting import handle
    from emotional_recap.state.ledger import recall

    with remembering(state_folder(), home.settings().chosen.exclude, store=True) as recorder:
        recorder.update()
        found = [each for each in recall.message_ids(recorder.ledger) if message.strip() in (each, handle(each))]
        if len(found) != 1:
            cause = "More than one message has" if found else "No remembered message has"
            raise RecapError(f"{cause} the id {message!r}. `explain` and `extract` show ids.")
        decisions.change(state_folder(), corrections={found[0]: _LABELS.get(label)})
    click.echo("The reader's own label is back." if label == "undo" else f"It counts as {_LABELS[label]} from now on.")


@click.command()
@click.argument("rating", metavar="awful|low|okay|good|great|undo")
@click.option("--date", "day", type=click.DateTime(["%Y-%m-%d"]), metavar="DATE", help="An earlier day.")
@click.option("--timezone", metavar="ZONE", help="The zone for today.")
@click.option("--now", metavar="ISO", help="Treat this as the present moment.")
def checkin(rating: str, day: datetime | None, timezone: str | None, now: str | None) -> None:
    """Record how a day really felt, as a word or from 1 to 5. A second check-in for a day replaces the first."""
    from emotional_recap.core.support import support_line
    from emotional_recap.patterns.checkins import RATINGS
    from emotional_recap.patterns.model import day_of
    from emotional_recap.report.phrases import short_day

    numbers = {name: number for number, word in enumerate(RATINGS, 1) for name in (word, str(number))}
    numbers |= {"ok": 3, "bad": 2}
    if (rating := rating.strip().lower()) not in (*numbers, "undo"):
        raise click.BadParameter(f"{rating!r}. It accepts {', '.join(RATINGS)}, 1 to 5, or undo.", param_hint="RATING")
    selection, moment = SelectionFlags(timezone=timezone, now=now).resolve()
    local = moment.astimezone(selection.zone)
    when: date = day.date() if day else day_of(local, home.settings().chosen.day_starts)
    if when > local.date():
        raise click.BadParameter(f"{when} has not come yet.", param_hint="'--date'")
    decisions.change(state_folder(), checkins={when.isoformat(): numbers.get(rating)})
    if rating == "undo":
        click.echo(f"There is now no check-in for {short_day(when)}.")
    else:
        offer = f" {support_line()}" * (numbers[rating] == 1)
        click.echo(f"Noted for {short_day(when)}: {RATINGS[numbers[rating] - 1]}.{offer}")
