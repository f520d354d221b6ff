"""`config` and `help`: see and change the standing preferences."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path

import click

from emotional_recap.cli import home
from emotional_recap.cli.recap import json_option
from emotional_recap.cli.terminal import warn
from emotional_recap.core.paths import state_folder
from emotional_recap.state import learning, preferences, reports
from emotional_recap.state.preference_values import LISTS, PARSERS, key_for, written


@click.group(invoke_without_command=True)
@click.pass_context
def config(context: click.Context) -> None:
    """Show or set your preferences."""
    if not context.invoked_subcommand:
        context.invoke(show)


@config.command()
@json_option
def show(as_json: bool) -> None:
    """Print each preference in force."""
    settings = home.settings()
    warn(settings.warnings)
    if as_json:
        folder = str(reports.folder_for(state_folder(), settings.chosen.report_dir))
        click.echo(json.dumps({**asdict(settings.chosen), "report_dir": folder, "profile": settings.profile}))
    else:
        click.echo("\n".join([*_lines(settings), *(f"Profile: {line}" for line in settings.profile)]))


@config.command("set")
@click.argument("pairs", metavar="KEY VALUE [KEY VALUE]...", nargs=-1, required=True)
def set_values(pairs: tuple[str, ...]) -> None:
    """Set preferences. `config show` lists the keys."""
    if len(pairs) % 2:
        raise click.UsageError("Each KEY needs one VALUE. Put quotes around a value that has spaces.")
    _store([_checked(key, value) for key, value in zip(pairs[::2], pairs[1::2], strict=True)], add=False)


@config.command()
@click.argument("key")
@click.argument("value")
def add(key: str, value: str) -> None:
    """Add to exclude, deny_list or muted."""
    if key_for(key) not in LISTS:
        raise click.BadParameter(f"{key!r}. It accepts {', '.join(LISTS)}.", param_hint="KEY")
    _store([_checked(key, value)], add=True)


@click.command("help")
@click.pass_context
def show_help(context: click.Context) -> None:
    """Show this help, and your preferences."""
    settings = home.settings(store=False)
    warn(settings.warnings)
    lines = [f"  {line}" for line in _lines(settings, count_lists=True)]
    click.echo("\n".join([context.find_root().get_help(), "", "Current preferences:", *lines]))


def _lines(settings: preferences.Settings, count_lists: bool = False) -> list[str]:
    """Help may be read by the model, so it counts the private lists and does not spell them out."""
    lines = []
    for key, value in asdict(settings.chosen).items():
        tier = settings.tiers.get(key, "defaults")
        shown = f"{len(value)} listed" if count_lists and key in LISTS and value else written(value)
        lines.append(f"{key}: {shown}" + (f" (from {tier.capitalize()})" if tier != "defaults" else ""))
    return [*lines, f"File: {state_folder() / preferences.NAME}"]


def _checked(name: str, value: str) -> tuple[str, str]:
    key, value = key_for(name), " ".join(value.split())
    if key not in PARSERS:
        raise click.BadParameter(f"{name!r}. It accepts {', '.join(PARSERS)}.", param_hint="KEY")
    if key == "report_dir" and value.lower() not in ("", "default") and not value.startswith("~"):
        value = str(Path(value).absolute())
    try:
        wanted = PARSERS[key](value)
    except ValueError as accepted:
        raise click.BadParameter(f"{value!r}. It accepts {accepted}.", param_hint=key) from None
    if " # " in f" {value}" or "<!--" in value:
        raise click.BadParameter("the file would read part of that as a comment.", param_hint=key)
    if key == "exclude" and any(each.startswith(("./", "../")) or each in (".", "..") for each in wanted):
        raise click.BadParameter(
            "a relative path would change with the working folder. Give a name or a full path.", param_hint=key
        )
    return key, written(wanted)


def _store(changes: list[tuple[str, str]], add: bool) -> None:
    home.settings()
    news = [line for key, value in changes for line in learning.set_explicitly(state_folder(), key, value, add)]
    settings = preferences.load(state_folder())
    for key, value in changes:
        in_force = written(getattr(settings.chosen, key))
        click.echo(f"{key}: added {value}" if add else f"{key}: {in_force}")
        if not add and in_force != value:
            settings.warnings.append(
                f"A line under Profile or Learned in {state_folder() / preferences.NAME} also sets {key}."
            )
        if key == "exclude" and value != "none":
            news.append("What is already remembered of these is now hidden; `forget --project` erases it.")
    warn(settings.warnings)
    for line in news:
        click.echo(line)
