"""`config`: see and change the standing preferences."""

from __future__ import annotations

import json
from dataclasses import asdict

import click

from emotional_recap.cli.terminal import warn
from emotional_recap.core.paths import state_folder
from emotional_recap.state import preferences


@click.group()
def config() -> None:
    """Show or set your preferences."""


@config.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def show(as_json: bool) -> None:
    """Print each preference in force."""
    chosen, problems = preferences.load(state_folder())
    warn(problems)
    lines = [f"{key}: {_shown(value)}" for key, value in asdict(chosen).items()]
    click.echo(
        json.dumps(asdict(chosen)) if as_json else "\n".join([*lines, f"File: {state_folder() / preferences.NAME}"])
    )


@config.command("set")
@click.argument("key")
@click.argument("value")
def set_value(key: str, value: str) -> None:
    """Set tone, citation_depth, day_starts, or exclude (projects, separated by commas)."""
    key, value = preferences.key_for(key), " ".join(value.split())
    if key not in preferences.PARSERS:
        raise click.BadParameter(f"{key!r}. It accepts {', '.join(preferences.PARSERS)}.", param_hint="KEY")
    try:
        wanted = preferences.PARSERS[key](value)
    except ValueError as accepted:
        raise click.BadParameter(f"{value!r}. It accepts {accepted}.", param_hint=key) from None
    if key == "exclude" and any(name.startswith(("./", "../")) or name in (".", "..") for name in wanted):
        raise click.BadParameter(
            "a relative path would change with the working folder. Give a name or a full path.", param_hint=key
        )
    preferences.set_default(state_folder(), key, value)
    chosen, problems = preferences.load(state_folder())
    if getattr(chosen, key) != wanted:
        problems.append(f"Another line in {state_folder() / preferences.NAME} also sets {key}.")
    warn(problems)
    click.echo(f"{key}: {_shown(getattr(chosen, key))}")
    if key == "exclude" and wanted:
        click.echo("What is already remembered of these is now hidden; `forget --project` erases it.")


def _shown(value: object) -> str:
    return (", ".join(value) or "none") if isinstance(value, tuple) else str(value)
