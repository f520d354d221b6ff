"""`model`: set up the readers that need a download."""

from __future__ import annotations

import json
from pathlib import Path

import click

from emotional_recap.affect import readers
from emotional_recap.affect.installation import BASE_MODELS, FULL, MULTILINGUAL, BaseModel
from emotional_recap.affect.model import ReaderFailed
from emotional_recap.cli.options import json_option
from emotional_recap.cli.terminal import progress_bar
from emotional_recap.core.errors import RecapError
from emotional_recap.core.paths import state_folder

_reader_argument = click.argument("reader", type=click.Choice(list(BASE_MODELS)), default=FULL.reader)


@click.group()
def model() -> None:
    """Install, check or remove the full and multilingual readers."""


@model.command()
@_reader_argument
@click.option(
    "--from",
    "source",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder that holds model.safetensors and tokenizer.json, in place of the download.",
)
def install(reader: str, source: Path | None) -> None:
    """Get a reader's base model, and use that reader from now on.

    `full`, the default, reads English more accurately. `multilingual` reads the other languages.
    """
    base = BASE_MODELS[reader]
    if not source and base.condition(_models()) != "installed":
        click.echo(f"Downloading {base.repository} ({base.megabytes} MB).", err=True)
    with progress_bar() as progress:
        base.install(_models(), source, progress)
    if obstacle := _obstacle(base):
        raise RecapError(f"The base model is in place, but {obstacle}")
    role = "is now the default" if base is FULL else "now reads the messages that are not in English"
    click.echo(f"The {reader} reader is installed, and {role}.")


@model.command()
@click.argument("reader", type=click.Choice(list(BASE_MODELS)), required=False)
@json_option
def status(reader: str | None, as_json: bool) -> None:
    """Say which readers a recap would use, and why."""
    if as_json:
        others = _facts(MULTILINGUAL, instead=None)
        asked = others if reader == MULTILINGUAL.reader else {**_facts(FULL, instead="light"), "multilingual": others}
        click.echo(json.dumps(asked))
        return
    for base, without_it in ((FULL, "The light reader is in use"), (MULTILINGUAL, "Other languages are left unscored")):
        if reader not in (None, base.reader):
            continue
        if obstacle := _obstacle(base):
            click.echo(f"{without_it}: {obstacle} The download is {base.megabytes} MB.")
        else:
            folder = base.folder(_models())
            click.echo(f"The {base.reader} reader is installed and in use. Its base model is in {folder}.")


@model.command()
@_reader_argument
def remove(reader: str) -> None:
    """Delete a reader's base model. The default is `full`."""
    base = BASE_MODELS[reader]
    outcome = "was removed" if base.remove(_models()) else "was not installed"
    instead = "The light reader is in use" if base is FULL else "Other languages are left unscored"
    click.echo(f"The {reader} reader {outcome}. {instead}.")


def _models() -> Path:
    return state_folder() / "models"


def _facts(base: BaseModel, instead: str | None) -> dict[str, object]:
    is_usable = not _obstacle(base)  # and then its checksums have just been tested
    return {
        "reader": base.reader if is_usable else instead,
        "base_model": "installed" if is_usable else base.condition(_models(), checksums=True),
        "folder": str(base.folder(_models())),
        "download_mb": base.megabytes,
    }


def _obstacle(base: BaseModel) -> str:
    try:
        readers.load(base, _models())
    except ReaderFailed as failure:
        return str(failure)
    return ""
