"""`config` and `help`: see and change the standing preferences."""

from __future__ import annotations

import json
from dataclasses import asdict

import click

from emotional_recap.app import configure
from emotional_recap.app.workspace import Mode, Workspace
from emotional_recap.cli import terminal
from emotional_recap.cli.options import json_option
from emotional_recap.preferences import file
from emotional_recap.preferences.values import LISTS, written
from emotional_recap.runs import reports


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
    with terminal.workspace() as workspace:
        chosen, profile = workspace.preferences, workspace.settings.profile
    if as_json:
        folder = str(reports.folder_for(workspace.state, chosen.report_dir))
        click.echo(json.dumps({**asdict(chosen), "report_dir": folder, "profile": profile}))
    else:
        click.echo("\n".join([*_lines(workspace), *(f"Profile: {line}" for line in profile)]))


@config.command("set")
@click.argument("pairs", metavar="KEY VALUE [KEY VALUE]...", nargs=-1, required=True)
def set_values(pairs: tuple[str, ...]) -> None:
    """Set preferences. `config show` lists the keys. To a list such as exclude, it adds."""
    if len(pairs) % 2:
        raise click.UsageError("Each KEY needs one VALUE. Put quotes around a value that has spaces.")
    with terminal.workspace() as workspace:
        click.echo("\n".join(configure.set_values(workspace, list(zip(pairs[::2], pairs[1::2], strict=True)))))


@config.command()
@click.argument("key")
@click.argument("value")
def add(key: str, value: str) -> None:
    """Add to exclude, deny_list, muted or claude_folders."""
    with terminal.workspace() as workspace:
        click.echo("\n".join(configure.set_values(workspace, [(configure.list_key(key), value)])))


@config.command()
@click.argument("key")
@click.argument("value")
def remove(key: str, value: str) -> None:
    """Take a name out of exclude, deny_list, muted or claude_folders."""
    with terminal.workspace() as workspace:
        click.echo(configure.remove(workspace, key, value))


@click.command("help")
@click.pass_context
def show_help(context: click.Context) -> None:
    """Show this help, and your preferences."""
    with terminal.workspace(Mode.DRY_RUN) as workspace:
        lines = [f"  {line}" for line in _lines(workspace, count_lists=True)]
    click.echo("\n".join([context.find_root().get_help(), "", "Current preferences:", *lines]))


def _lines(workspace: Workspace, count_lists: bool = False) -> list[str]:
    """Help may be read by the model, so it counts the private lists and does not spell them out."""
    lines = []
    for key, value in asdict(workspace.preferences).items():
        tier = workspace.settings.tiers.get(key, "defaults")
        shown = f"{len(value)} listed" if count_lists and key in LISTS and value else written(value)
        lines.append(f"{key}: {shown}" + (f" (from {tier.capitalize()})" if tier != "defaults" else ""))
    return [*lines, f"File: {workspace.state / file.NAME}"]
