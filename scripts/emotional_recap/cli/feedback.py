"""`feedback`: rate the latest recap."""

from __future__ import annotations

import click

from emotional_recap.cli import terminal
from emotional_recap.core.errors import RecapError
from emotional_recap.preferences import learning, ratings
from emotional_recap.report import phrases
from emotional_recap.runs import log


def _answer(context: click.Context, option: click.Parameter, given: str | None) -> str | None:
    rating = option.name or ""
    if given is not None and not ratings.answer(rating, given):
        raise click.BadParameter(f"{given!r}. It accepts {', '.join(ratings.RATINGS[rating])}.")
    return given and ratings.answer(rating, given)


@click.command()
@click.option("--tone-fit", callback=_answer, help="The tone that suits (warm, clinical, direct), preachy or off.")
@click.option("--accuracy", callback=_answer, help="matched, mostly-right, off-base or cant-tell.")
@click.option("--usefulness", callback=_answer, help="insightful, generic, missed or too-many-flags.")
@click.option("--design", callback=_answer, help="loved, fine, cluttered or didnt-open.")
def feedback(**given: str | None) -> None:
    """Rate the latest recap. With no rating, say which one that is."""
    with terminal.workspace() as workspace:
        workspace.bring_over_earlier_files()
    answers = {rating: answer for rating in ratings.RATINGS if (answer := given[rating])}
    if not (run := log.latest(workspace.state)):
        raise RecapError("No recent session found. Make a recap first; a dry run and the demo cannot be rated.")
    if not answers:
        found = f"a finding on {run.findings[0].replace('_', ' ')}" if run.findings else "no finding"
        counted = phrases.counted(run.messages, "message")
        click.echo(f"The latest recap is {run.name}: {counted}, {found}, in the {run.tone} tone.")
        return
    news = learning.rate(workspace.state, run.name, run.tone, answers)
    click.echo("\n".join([f"Thank you. Your rating of {run.name} is saved.", *news]))
