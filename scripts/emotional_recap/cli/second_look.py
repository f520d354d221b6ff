"""`second-look`: hand the agent the doubtful messages, anonymised, and take its labels back."""

from __future__ import annotations

from typing import BinaryIO

import click

from emotional_recap.cli import home
from emotional_recap.cli.selection import SelectionFlags
from emotional_recap.core.errors import RecapError
from emotional_recap.core.paths import state_folder
from emotional_recap.state import decisions

_LONGEST = 240  # forty of them must fit in what Claude Code shows the model


@click.group("second-look")
def second_look() -> None:
    """Let Claude relabel the latest recap's doubtful messages."""


@second_look.command()
def show() -> None:
    """Print at most 40 anonymised messages, each after its id."""
    lines = [f"{name}: {text[:_LONGEST]}" for name, (_, text) in _waiting().items() if text]
    click.echo("\n".join(lines) or "No message is waiting for a second look.")


@second_look.command()
@click.argument("file", type=click.File("rb"), default="-")
def apply(file: BinaryIO) -> None:
    """Take `id: plain|pleased|tense` lines. A message left out keeps its reading."""
    from emotional_recap.core.yaml_input import problems_with, read_input

    waiting, labels = _waiting(), read_input(file)
    problems = problems_with(labels, "second-look.schema.json")
    offered = [name for name, (_, text) in waiting.items() if text]
    problems = problems or [f"{name}: it is not waiting for a second look" for name in labels if name not in offered]
    if problems:
        raise RecapError("\n".join(["No label was stored.", *problems]))
    decisions.change(
        state_folder(), second_look={message: labels.get(name, "") for name, (message, _) in waiting.items()}
    )
    click.echo(f"Labels stored: {len(labels)}. Run the recap again to use them.")


def _waiting() -> dict[str, tuple[str, str]]:
    """By handle: the id, and the text, which is empty if it cannot be shown."""
    from emotional_recap.cli.revisiting import handle, revisited
    from emotional_recap.privacy.anonymiser import MASK
    from emotional_recap.privacy.distress import speaks_of_self_harm
    from emotional_recap.state.relabelling import awaiting_second_look

    if not home.settings().chosen.second_look:
        raise RecapError(
            "The second look is off, as it shows messages to the model. `config set second_look yes` allows it."
        )
    with revisited(SelectionFlags()) as (recorder, material, _, _):
        waiting = sorted(awaiting_second_look(material.entries, recorder.decisions), key=lambda each: each.at)
        texts = recorder.texts([each.id for each in waiting])

    def anonymised(text: str) -> str:
        masked = "" if speaks_of_self_harm(text) else material.anonymiser.masked(text)
        return "" if masked == MASK else masked

    return {handle(each.id): (each.id, anonymised(texts.get(each.id, ""))) for each in waiting}
