"""`skills`: load the three skills in other coding agents."""

from __future__ import annotations

import click

from emotional_recap.app import other_hosts
from emotional_recap.cli import terminal


@click.group()
def skills() -> None:
    """Use the skills in Codex, Gemini CLI, OpenCode and Copilot CLI."""


@skills.command()
def install() -> None:
    """Put them in ~/.agents/skills. Run it again after an update."""
    for folder in other_hosts.install():
        click.echo(f"Installed {folder}")
    click.echo("Start the agent again to load them. Its own history is read only after `config set agents`.")
    if other_hosts.is_temporary_copy():
        terminal.warn(["They point at this version of the plugin, so run this again whenever it is updated."])


@skills.command()
def remove() -> None:
    """Take them out of ~/.agents/skills. Nothing that you stored is touched."""
    click.echo("\n".join(f"Removed {folder}" for folder in other_hosts.remove()) or "None was installed.")
