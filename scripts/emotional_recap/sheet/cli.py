"""Arguments in, text or JSON out."""

from __future__ import annotations

import datetime
import json
import re
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import click

from emotional_recap.core import browser
from emotional_recap.core.command import run_command
from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import write_private
from emotional_recap.core.paths import state_folder
from emotional_recap.core.yaml_input import read_input
from emotional_recap.sheet import activities, brief, dates, debrief, undo, update
from emotional_recap.sheet.redaction import Redaction
from emotional_recap.sheet.routes import name_of
from emotional_recap.sheet.screening import RefusedError
from emotional_recap.sheet.store import Store
from emotional_recap.sheet.values import CONTROLS, Record, State, number

_Command = TypeVar("_Command", bound=Callable[..., Any])
_MOST_AMOUNT = 1_000_000


@dataclass
class Options:
    """The flags that may come before the command or after it."""

    file: Path = field(default_factory=lambda: state_folder() / "sheet" / "data.json")
    json: bool = False
    today: datetime.date = field(default_factory=datetime.date.today)

    @property
    def store(self) -> Store:
        return Store(self.file.expanduser().absolute())

    def say(self, result: Record, words: str) -> None:
        click.echo(_as_json(result) if self.json else CONTROLS.sub("", words))


def _default_page() -> Path:
    return state_folder() / "sheet" / "sheet.html"


def _as_json(value: Record) -> str:
    return CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, indent=2, ensure_ascii=False))


def _day(words: str) -> datetime.date:
    if not re.fullmatch(r"[12]\d{3}-\d\d-\d\d", words) or (day := dates.parse(words)) is None:
        raise ValueError("give a date such as 2026-04-30")
    return day


def _shared(command: _Command) -> _Command:
    def keep(context: click.Context, option: click.Parameter, value: Any) -> None:
        if value:
            setattr(context.ensure_object(Options), str(option.name), value)

    flags: dict[str, dict[str, Any]] = {
        "--today": {"type": _day, "metavar": "DATE", "help": "Act as if this were the date."},
        "--json": {"is_flag": True, "help": "Print one JSON object."},
        "--file": {"type": click.Path(dir_okay=False, path_type=Path), "help": "Use another data.json."},
    }
    for flag, settings in flags.items():
        command = click.option(flag, expose_value=False, callback=keep, **settings)(command)
    return command


_with_options = click.make_pass_decorator(Options, ensure=True)


@click.group()
@_shared
def sheet() -> None:
    """Keep the books of a character sheet: self-reflection as a role-playing game."""


@sheet.command()
@click.argument("source", metavar="[FILE]", type=click.File("rb"), default="-")
@click.option("--dry-run", is_flag=True, help="Print the debrief, and save nothing.")
@_shared
@_with_options
def apply(options: Options, source: BinaryIO, dry_run: bool) -> None:
    """Apply a full or partial update, in YAML or JSON, from FILE or standard input."""
    given, store = read_input(source), options.store
    state = State({}, {})
    with ExitStack() as stack:
        try:
            stack.enter_context(store.held(writing=not dry_run))
            state = store.read()
        finally:  # even if the sheet cannot be opened
            if (note := debrief.support_note(given, state.sheet)) and not options.json:
                click.echo(f"{note}\n")
        try:
            outcome = update.apply(state.sheet, given, options.today, lambda: store.opening(state))
        except RefusedError as refusal:
            if options.json:
                problems = list(map(asdict, refusal.problems))
                options.say({"status": "refused", "saved": False, "problems": problems, "supportNote": note}, "")
            raise
        saved = not dry_run and outcome.kind != "repeated"
        if saved:
            what = f"the update for conversation {outcome.after.get('sessionCount', 1)}"
            store.save(state, State(outcome.after, state.history), undo.IMPORT if outcome.kind == "imported" else what)
    options.say({**debrief.as_json(outcome, saved), "supportNote": note}, debrief.as_text(outcome, saved))


@sheet.command()
@click.argument("part", required=False)
@click.option("--page", type=click.IntRange(min=1), default=1, help="Which page of a long part.")
@_shared
@_with_options
def show(options: Options, part: str | None, page: int) -> None:
    """Print a brief to start a conversation from, or one PART in full: journal, enemies, skills.NAME and so on.

    The PART `support` is the helplines, and `recap` is the path of the latest emotional recap.
    `activities` comes with the history of each.
    """
    if part in ("support", "recap"):
        shown = brief.support() if part == "support" else brief.latest_recap()
    elif part:
        shown = brief.part(options.store.existing(), part, page, options.today)
    else:
        shown = {"file": str(options.store.path), **brief.brief(options.store.read(), options.today)}
    options.say(shown, brief.as_yaml(shown, compact=not part and "level" in shown))


@sheet.command()
@click.argument("activity")
@click.argument("amount", required=False)
@click.option("--date", type=_day, metavar="DATE", help="The day it was done, if not today.")
@click.option("--total", is_flag=True, help="AMOUNT is the whole for that period, and replaces what was logged.")
@_shared
@_with_options
def log(options: Options, activity: str, amount: str | None, date: datetime.date | None, total: bool) -> None:
    """Record an ACTIVITY, by id or name: minutes on a timer, a number, or a tick in a checkbox."""
    value = number(amount)
    if amount is not None and (value is None or not 0 <= value <= _MOST_AMOUNT):
        raise click.BadParameter(f"give a number from 0 to {_MOST_AMOUNT}, such as 25 or 2.5", param_hint="AMOUNT")
    if date and date > options.today:
        raise click.BadParameter("that day has not come yet", param_hint="--date")
    store = options.store
    with store.held():
        before = store.existing()
        after, tally, awards = activities.log(before, activity, value, date or options.today, total)
        if after != before:
            store.save(before, after, f"{undo.TICK} {name_of(tally.activity)}")
    result = {"activity": activities.key_of(tally.activity), **tally.fields()}
    lines = [
        f"{name_of(tally.activity)}, {tally.period}: {tally}.",
        *debrief.xp_lines(before.sheet, after.sheet, awards),
    ]
    options.say({**result, **debrief.earnings(before.sheet, after.sheet, awards)}, "\n".join(lines))


@sheet.command("undo")
@click.option("--dry-run", is_flag=True, help="Say what would be taken back, and change nothing.")
@click.option("--update", "past_ticks", is_flag=True, help="Undo the latest apply, and keep what was logged since.")
@click.option("--force", is_flag=True, help="Go back even if the file was edited since.")
@_shared
@_with_options
def go_back(options: Options, dry_run: bool, past_ticks: bool, force: bool) -> None:
    """Restore the state before the latest apply or log. Repeat it to go further back."""
    store = options.store
    with store.held(writing=not dry_run):
        retreat = store.retreat(past_ticks)
        if not dry_run:
            store.undo(retreat, force)
    options.say(*debrief.undoing(retreat, saved=not dry_run))


@sheet.command()
@click.argument("entry")
@click.option("--dry-run", is_flag=True, help="Show the entry, and remove nothing.")
@_shared
@_with_options
def redact(options: Options, entry: str, dry_run: bool) -> None:
    """Remove a journal ENTRY, by number or title, for good: from the backup and the undo steps too."""
    store = options.store
    with store.held(writing=not dry_run):
        state = store.existing()
        redaction = Redaction(state.sheet, entry)
        if not dry_run:
            _default_page().unlink(missing_ok=True)
            browser.drop_copies()
            store.rewrite(state, redaction.applied_to)
    options.say(*debrief.redacting(redaction, saved=not dry_run))


@sheet.command()
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="Where to write the page.")
@click.option("--whole-journal", is_flag=True, help="Include every entry, however large the page becomes.")
@click.option("--open", "launch", is_flag=True, help="Open the page in the browser.")
@_shared
@_with_options
def render(options: Options, output: Path | None, whole_journal: bool, launch: bool) -> None:
    """Write the sheet as one HTML page."""
    from emotional_recap.sheet import page

    path = (output or _default_page()).expanduser().absolute()
    if path.suffix.lower() not in (".html", ".htm") or path.resolve() == options.store.path.resolve():
        raise RecapError(f"{path} is not a name for the page. Give one that ends in .html.")
    state = options.store.existing()
    write_private(path, page.html(state, options.today, whole_journal, options.store.opening(state)))
    options.say({"html": str(path)}, f"Saved: {path}")
    if launch and (failure := browser.open_in_browser(path)):
        click.echo(failure, err=True)


@sheet.command()
@_shared
@_with_options
def export(options: Options) -> None:
    """Print the whole data.json, in format 1.7.5."""
    click.echo(_as_json(options.store.existing().sheet))


def main() -> None:
    run_command(sheet, "character-sheet")
