"""The options that every command takes, before or after its name, and the way each one answers."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import click

from emotional_recap.core.errors import RecapError
from emotional_recap.memo.cli.output import Answer, as_json, harmless
from emotional_recap.memo.entry import moment
from emotional_recap.memo.store import Store


@dataclass(frozen=True, slots=True)
class Call:
    store: Store
    now: datetime
    name: str
    wants_json: bool

    def require_name(self) -> None:
        if not self.name:
            raise click.UsageError("Say who is asking, with --as NAME.")


entry_argument = click.argument("entry_id", metavar="ID")


def shared_options() -> list[click.Parameter]:
    option = functools.partial(click.Option, expose_value=False, callback=_remember)
    return [
        option(["--as", "name"], metavar="NAME", help="Who is asking. person_a and person_b also serve."),
        option(["--file"], type=click.Path(path_type=Path), help="Another memo.json."),
        option(["--json"], is_flag=True, help="Answer in JSON."),
        option(["--now"], metavar="ISO", help="Take this as the present time."),
    ]


def command(name: str, personal: bool = True) -> Callable[[Callable[..., Answer]], click.Command]:
    """Make a command of a function that takes a Call. A personal one must be told who is asking."""

    def build(function: Callable[..., Answer]) -> click.Command:
        @functools.wraps(function)
        def run(**arguments: Any) -> None:
            call = _call(click.get_current_context().meta, personal)
            try:
                answer = function(call, **arguments)
            except RecapError as error:
                raise RecapError(harmless(str(error))) from error
            click.echo(as_json(answer.data) if call.wants_json else "\n".join(map(harmless, answer.lines)))

        made = click.command(name)(run)
        made.params += shared_options()
        return made

    return build


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    if value:
        if context.meta.setdefault(f"memo.{option.name}", value) != value:
            raise click.BadParameter("it was given twice, with different values.")
    elif value == "":
        raise click.BadParameter("it is empty.")


def _call(given: dict[str, Any], personal: bool) -> Call:
    now = moment(given["memo.now"]) if "memo.now" in given else datetime.now(timezone.utc)
    if now is None:
        raise click.UsageError("--now must be an ISO 8601 time, such as 2026-03-18T14:30:00Z.")
    call = Call(Store(given.get("memo.file")), now, given.get("memo.name", ""), "memo.json" in given)
    if personal:
        call.require_name()
    return call
