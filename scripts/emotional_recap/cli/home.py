"""The person's settings, as each command starts."""

from __future__ import annotations

import click

from emotional_recap.core.paths import state_folder
from emotional_recap.state import old_location, preferences


def settings(store: bool = True) -> preferences.Settings:
    """Files at the old location are imported first. A run that must store nothing reads them where they are."""
    state = state_folder()
    if store:
        for line in old_location.bring_over(state):
            click.echo(line, err=True)
    old = None if (state / preferences.NAME).exists() else old_location.waiting(state)
    return preferences.load(old or state)
