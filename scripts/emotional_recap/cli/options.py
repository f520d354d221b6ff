"""The flags that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from emotional_recap.sources.registry import AGENTS


def one_of(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
reader_option = click.option(
    "--reader", type=one_of("light", "full", "multilingual"), help="The default is the best that is installed."
)
zone_option = click.option("--timezone", metavar="ZONE", help="The zone for days and hours, such as Europe/Lisbon.")
now_option = click.option("--now", metavar="ISO", help="Treat this as the present moment.")

_SELECTION = {
    "window": click.option("--window", metavar="LENGTH", help="How far back to look: 48h (the default), 7d, 4w or 1y."),
    "since": click.option(
        "--since", metavar="WHEN", help="Start at this local date or ISO time, in place of --window."
    ),
    "until": click.option("--until", metavar="WHEN", help="End at this ISO time, or with the end of this local date."),
    "scope": click.option("--scope", metavar="all|current|PROJECT", help="Which projects to read."),
    "exclude": click.option(
        "--exclude", metavar="PROJECT", multiple=True, help="Leave out a project, by name or path. Repeatable."
    ),
    "agents": click.option(
        "--agent", "agents", type=one_of(*AGENTS, "all"), multiple=True, help="Whose history to read. Repeatable."
    ),
    "last": click.option("--last", metavar="N", help="Only the N most recent conversations in the window."),
    "timezone": zone_option,
    "now": now_option,
}


def selection_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the flags to a command, which receives them together as `flags`."""

    @wraps(command)
    def with_flags(*args: Any, **given: Any) -> None:
        selected = {name: given.pop(name) for name in _SELECTION}
        if not click.get_current_context().invoked_subcommand:
            from emotional_recap.app.selection import SelectionFlags

            command(*args, flags=SelectionFlags(**selected), **given)
        else:
            _refuse_early_flags(click.get_current_context())

    decorated: Callable[..., None] = with_flags
    for option in reversed(_SELECTION.values()):
        decorated = option(decorated)
    return decorated


def _refuse_early_flags(context: click.Context) -> None:
    """They would be ignored, and an ignored --exclude shows what was meant to be hidden."""
    for option in context.command.params:
        is_given = context.get_parameter_source(option.name or "") is click.core.ParameterSource.COMMANDLINE
        if is_given and option.name != "for_agent":
            raise click.UsageError(f"Put {option.opts[0]} after the command `{context.invoked_subcommand}`.")
