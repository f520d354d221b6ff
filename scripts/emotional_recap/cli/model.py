"""`model`: set up the full reader."""

from __future__ import annotations

import json
from pathlib import Path

import click

from emotional_recap.affect import readers
from emotional_recap.affect.installation import FULL
from emotional_recap.affect.model import ReaderFailed, Turn
from emotional_recap.cli.options import json_option
from emotional_recap.cli.terminal import progress_bar
from emotional_recap.core.errors import RecapError
from emotional_recap.core.paths import state_folder


@click.group()
def model() -> None:
    """Install, check or remove the full reader."""


@model.command()
@click.option(
    "--from",
    "source",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder that holds model.safetensors and tokenizer.json, in place of the download.",
)
def install(source: Path | None) -> None:
    """Get the base model, and make the full reader the default."""
    if not source and FULL.condition(_models(), checksums=True) != "installed":
        click.echo(f"Downloading {FULL.repository} ({FULL.megabytes} MB).", err=True)
    with progress_bar() as progress:
        FULL.install(_models(), source, progress)
    if obstacle := _obstacle():
        raise RecapError(f"The base model is in place, but {obstacle}")
    click.echo("The full reader is installed, and is now the default.")


@model.command()
@json_option
def status(as_json: bool) -> None:
    """Say which reader a recap would use, and why."""
    obstacle = _obstacle()
    if as_json:
        state = {"reader": "light" if obstacle else "full", "base_model": FULL.condition(_models(), checksums=True)}
        click.echo(json.dumps({**state, "folder": str(FULL.folder(_models())), "download_mb": FULL.megabytes}))
    elif obstacle:
        click.echo(f"The light reader is in use: {obstacle} The download is {FULL.megabytes} MB.")
    else:
        click.echo(f"The full reader is installed and in use. Its base model is in {FULL.folder(_models())}.")


@model.command()
def remove() -> None:
    """Delete the base model, and go back to the light reader."""
    outcome = "was removed" if FULL.remove(_models()) else "was not installed"
    click.echo(f"The full reader {outcome}. The light reader is in use.")


def _models() -> Path:
    return state_folder() / "models"


def _obstacle() -> str:
    reader, warnings = readers.choose("full", _models())
    try:
        reader.read([Turn("check the reader")])
    except ReaderFailed as error:
        return str(error)
    return "".join(warnings).removeprefix("Using the light reader: ")
