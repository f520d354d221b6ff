"""`correct` and `checkin`: what the person says outranks what was read."""

from __future__ import annotations

from datetime import datetime

import click

from emotional_recap.affect.model import MOVES
from emotional_recap.app import corrections
from emotional_recap.app.selection import SelectionFlags
from emotional_recap.cli import terminal
from emotional_recap.cli.options import now_option, one_of, zone_option
from emotional_recap.core.errors import WrongUsage
from emotional_recap.core.support import support_line, support_note
from emotional_recap.patterns.model import RATINGS
from emotional_recap.report.phrases import listed, short_day

_LABELS = {label: label for label in ("plain", "pleased", "tense", *MOVES)}
_LABELS |= {"neutral": "plain", "joke": "plain", "positive": "pleased", "negative": "tense"}
_NUMBERS = {name: number for number, word in enumerate(RATINGS, 1) for name in (word, str(number))} | {
    "ok": 3,
    "bad": 2,
}
_LONGEST_NOTE = 500


@click.command()
@click.argument("message", metavar="ID")
@click.argument("labels", type=one_of(*_LABELS, "undo"), nargs=-1, required=True, metavar="LABEL...")
def correct(message: str, labels: tuple[str, ...]) -> None:
    """Relabel one message for good. ID is from `explain` or `extract`.

    LABEL is a tone (plain, pleased, tense), a move (next, fault, again, correct, works), one of each, or undo.
    """
    meant = [_LABELS.get(label, label) for label in labels]
    if len(meant) > 1 and ("undo" in meant or sorted(label in MOVES for label in meant) != [False, True]):
        raise WrongUsage("Give one tone, one move, one of each, or undo.")
    with terminal.workspace() as workspace:
        corrections.correct(workspace, message, [] if meant == ["undo"] else meant)
    click.echo("The reader's own label is back." if meant == ["undo"] else f"It counts as {listed(meant)} from now on.")


@click.command()
@click.argument("rating", metavar="awful|low|okay|good|great|undo")
@click.option("--note", metavar="TEXT", help="A few words on the day. They stay out of a shared copy.")
@click.option("--date", "day", type=click.DateTime(["%Y-%m-%d"]), metavar="DATE", help="An earlier day.")
@zone_option
@now_option
def checkin(rating: str, note: str | None, day: datetime | None, timezone: str | None, now: str | None) -> None:
    """Record how a day really felt, as a word or from 1 to 5. A second check-in replaces the day's rating."""
    if (rating := rating.strip().lower()) not in (*_NUMBERS, "undo"):
        raise WrongUsage.of("RATING", rating, f"{', '.join(RATINGS)}, 1 to 5, or undo")
    note = note and " ".join(note.split())
    if note and (rating == "undo" or len(note) > _LONGEST_NOTE):
        raise WrongUsage(f"--note goes with a rating, and takes at most {_LONGEST_NOTE} characters.")
    with terminal.workspace(flags=SelectionFlags(timezone=timezone, now=now)) as workspace:
        if day and day.date() > workspace.now.date():
            raise WrongUsage(f"Invalid value for --date: {day.date()} has not come yet.")
        when = day.date() if day else corrections.today(workspace)
        if note and _is_in_distress(note):
            click.echo(support_note())
        keeps_a_note = note is None and when in workspace.decisions.notes
        corrections.check_in(workspace, when, _NUMBERS.get(rating), note)
    if rating == "undo":
        click.echo(f"There is now no check-in for {short_day(when)}.")
        return
    noted = f"Noted for {short_day(when)}: {RATINGS[_NUMBERS[rating] - 1]}{', with your note' if note else ''}."
    noted += " Your earlier note stays; --note '' takes it away." if keeps_a_note else ""
    click.echo(f"{noted} {support_line()}" if _NUMBERS[rating] == 1 else noted)


def _is_in_distress(note: str) -> bool:
    from emotional_recap.privacy.distress import speaks_of_self_harm

    return speaks_of_self_harm(note)
