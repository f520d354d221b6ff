"""`model`: set up the full reader."""

from __future__ import annotations

import json
from pathlib import Path

import click

from emotional_recap.cli.recap import json_option
from emotional_recap.cli.terminal import progress_bar
from emotional_recap.core.errors import RecapError
from emotional_recap.state import base_model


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
    if not source and base_model.condition() != "installed":
        click.echo(f"Downloading {base_model.REPOSITORY} ({base_model.MEGABYTES} MB).", err=True)
    with progress_bar() as progress:
        base_model.install(source, progress)
    if obstacle := _obstacle():
        raise RecapError(f"The base model is in place, but {obstacle}")
    click.echo("The full reader is installed, and is now the default.")


@model.command()
@json_option
def status(as_json: bool) -> None:
    """Say which reader a recap would use, and why."""
    obstacle = _obstacle()
    if as_json:
        state = {"reader": "light" if obstacle else "full", "base_model": base_model.condition()}
        click.echo(json.dumps({**state, "folder": str(base_model.folder()), "download_mb": base_model.MEGABYTES}))
    elif obstacle:
        click.echo(f"The light reader is in use: {obstacle} The download is {base_model.MEGABYTES} MB.")
    else:
        click.echo(f"The full reader is installed and in use. Its base model is in {base_model.folder()}.")


@model.command()
def remove() -> None:
    """Delete the base model, and go back to the light reader."""
    outcome = "was removed" if base_model.remove() else "was not installed"
    click.echo(f"The full reader {outcome}. The light reader is in use.")


def _obstacle() -> str:
    from emotional_recap.state.readers import load_full

    try:
        load_full()
    except (RecapError, OSError) as error:
        return str(error)
    return ""
