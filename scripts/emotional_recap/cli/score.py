"""`score`: read any texts."""

from __future__ import annotations

import io
import json
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from typing import Any, BinaryIO, cast

import click

from emotional_recap.affect import readers
from emotional_recap.affect.model import ReaderFailed, Turn
from emotional_recap.cli import home
from emotional_recap.cli.recap import reader_option
from emotional_recap.cli.terminal import warn
from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import repair, text_stream
from emotional_recap.core.paths import state_folder
from emotional_recap.sources.pastes import without_pastes

_AT_ONCE = 2000


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@reader_option
def score(file: BinaryIO, reader: str | None) -> None:
    """Read the tone of JSON Lines that hold `text`.

    FILE is standard input when left out. One line comes out for each that goes in, with its `id` if it had one.
    """
    model, fallback = readers.choose(reader or home.settings(store=False).chosen.reader, state_folder() / "models")
    warn(fallback)
    rows = _rows(file)
    while batch := list(islice(rows, _AT_ONCE)):
        turns = [Turn(without_pastes(row["text"])) for row in batch]
        try:
            readings = model.read(turns)
        except ReaderFailed as failure:
            warn([f"Using the light reader: {failure}"])
            model = readers.light()
            readings = model.read(turns)
        for row, reading in zip(batch, readings, strict=True):
            identity = {"id": row["id"]} if "id" in row else {}
            click.echo(json.dumps({**identity, **asdict(reading), "reader": model.name}))


def _rows(file: BinaryIO) -> Iterator[dict[str, Any]]:
    for number, line in enumerate(text_stream(io.BufferedReader(cast(Any, file))), 1):
        if not line.strip():
            continue
        try:
            row = json.loads((repair(line) or line).lstrip("\ufeff"), strict=False)
        except (ValueError, RecursionError) as error:
            raise RecapError(f'Line {number} is not JSON. Each line needs the form {{"text": "..."}}.') from error
        if not isinstance(row, dict) or not isinstance(row.get("text"), str):
            raise RecapError(f'Line {number} has no "text" string. Each line needs the form {{"text": "..."}}.')
        yield row
