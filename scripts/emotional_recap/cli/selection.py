"""The flags that say which messages to read."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache, wraps
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

import click

from emotional_recap.cli.terminal import warn
from emotional_recap.core.times import parse_iso, parse_length
from emotional_recap.sources.model import Span
from emotional_recap.sources.selection import Selection
from emotional_recap.state.preference_values import Preferences

_DATE_ONLY = re.compile(r"\d{4}-\d\d-\d\d")

_OPTIONS = (
    click.option("--window", metavar="LENGTH", help="How far back to look: 48h (the default), 7d, 4w or 1y."),
    click.option("--since", metavar="WHEN", help="Start at this local date or ISO time, in place of --window."),
    click.option("--until", metavar="WHEN", help="End at this ISO time, or with the end of this local date."),
    click.option("--scope", metavar="all|current|PROJECT", help="Which projects to read."),
    click.option(
        "--exclude", metavar="PROJECT", multiple=True, help="Leave out a project, by name or path. Repeatable."
    ),
    click.option("--last", metavar="N", help="Only the N most recent conversations in the window."),
    click.option("--timezone", metavar="ZONE", help="The zone for days and hours, such as Europe/Lisbon."),
    click.option("--now", metavar="ISO", help="Treat this as the present moment."),
)


@dataclass(frozen=True, slots=True)
class SelectionFlags:
    window: str | None = None
    since: str | None = None
    until: str | None = None
    scope: str | None = None
    exclude: tuple[str, ...] = ()
    last: str | None = None
    timezone: str | None = None
    now: str | None = None
    working_folder: str | None = None

    def with_defaults(self, chosen: Preferences, scope: str | None = None) -> SelectionFlags:
        """With the preferences wherever no flag was given. `scope` is the answer if the preference is to ask."""
        window = chosen.window if self.window is None and self.since is None else self.window
        preferred = scope or ("all" if chosen.scope == "ask" else chosen.scope)
        return replace(self, window=window, scope=preferred if self.scope is None else self.scope)

    def fixed(self) -> SelectionFlags:
        """Flags that will choose the same messages at any later time, from any folder."""
        selection, now = self.resolve()
        zone = getattr(selection.zone, "key", None)
        return replace(self, now=now.isoformat(), timezone=zone, working_folder=selection.working_folder)

    def resolve(self, always_exclude: tuple[str, ...] = (), default_window: str = "48h") -> tuple[Selection, datetime]:
        """The selection, and the present moment."""
        zone = _local_zone() if self.timezone is None else _zone(self.timezone)
        now = datetime.now(timezone.utc) if self.now is None else _moment("--now", self.now, zone)
        until = now if self.until is None else min(now, _moment("--until", self.until, zone, end_of_day=True))
        if self.since is None:
            since = until - _duration(default_window if self.window is None else self.window)
        elif self.window is not None:
            raise click.UsageError("--since and --window both set the start. Use one of them.")
        elif (since := _moment("--since", self.since, zone)) >= until:
            raise _bad("--since", self.since, f"a time before {'now' if until == now else '--until'}")
        if self.last is not None and not re.fullmatch(r"0*[1-9]\d{0,8}", self.last):
            raise _bad("--last", self.last, "a whole number, 1 or more")
        if not (scope := "all" if self.scope is None else self.scope).strip():
            raise _bad("--scope", scope, "all, current, or a project's name or path")
        scope = scope.lower() if scope.lower() in ("all", "current") else scope
        last, folder = int(self.last or 0) or None, self.working_folder or str(Path.cwd())
        return Selection(Span(since, until), zone, scope, self.exclude, last, folder, always_exclude), now


def selection_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Add the flags to a command, which receives them together as `flags`."""

    @wraps(command)
    def with_flags(*args: Any, **given: Any) -> None:
        flags = SelectionFlags(**{each.name: given.pop(each.name, None) for each in fields(SelectionFlags)})
        command(*args, flags=flags, **given)

    decorated: Callable[..., None] = with_flags
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def _bad(flag: str, value: str, accepted: str) -> click.BadParameter:
    return click.BadParameter(f"{value!r}. It accepts {accepted}.", param_hint=f"'{flag}'")


def _duration(value: str) -> timedelta:
    try:
        return parse_length(value)
    except ValueError as accepted:
        raise _bad("--window", value, str(accepted)) from None


def _moment(flag: str, value: str, zone: tzinfo, end_of_day: bool = False) -> datetime:
    parsed = parse_iso(value)
    if parsed is None or not 1900 <= parsed.year <= 2999:
        raise _bad(flag, value, "a date such as 2026-08-03, or a time such as 2026-08-03T18:30 or 2026-08-03T18:30Z")
    if end_of_day and _DATE_ONLY.fullmatch(value.strip()):
        parsed += timedelta(days=1, microseconds=-1)
    return (parsed if parsed.tzinfo else parsed.replace(tzinfo=zone)).astimezone(timezone.utc)


def _zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        for known in available_timezones():
            if known.lower() == name.strip().lower().replace(" ", "_"):
                return ZoneInfo(known)
    raise _bad("--timezone", name, "an IANA zone name, such as Europe/Lisbon, America/Denver or UTC")


@cache
def _local_zone() -> tzinfo:
    import tzlocal

    try:
        return tzlocal.get_localzone()
    except (KeyError, ValueError, OSError):
        warn(["This computer's time zone has no name, so today's offset is used throughout. --timezone sets one."])
        return datetime.now().astimezone().tzinfo or timezone.utc
