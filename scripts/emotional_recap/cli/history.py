"""`history`: weeks and months, from the ledger."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import click

from emotional_recap.cli import home
from emotional_recap.cli.recap import json_option
from emotional_recap.cli.selection import SelectionFlags, selection_flags
from emotional_recap.cli.terminal import warn
from emotional_recap.core.files import read_text, write_private
from emotional_recap.core.paths import state_folder
from emotional_recap.core.times import ALL_TIME
from emotional_recap.sources.selection import select


@click.command()
@selection_flags
@click.option(
    "--by", "unit", type=click.Choice(["week", "month"], case_sensitive=False), help="Only weeks, or only months."
)
@click.option(
    "--csv",
    "csv_file",
    metavar="[FILE]",
    is_flag=False,
    flag_value="-",
    help="Export CSV, to FILE or to standard output.",
)
@json_option
@click.option("--import", "import_old", is_flag=True, help="First add the older months that survive in history.jsonl.")
def history(flags: SelectionFlags, unit: str | None, csv_file: str | None, as_json: bool, import_old: bool) -> None:
    """Show your weeks and months, for as long as they are remembered."""
    from emotional_recap.cli.memory import remembering
    from emotional_recap.patterns.long_view import periods
    from emotional_recap.report import long_view, phrases
    from emotional_recap.state import relabelling
    from emotional_recap.state.ledger import recall
    from emotional_recap.state.ledger.entries import entries_of

    if as_json and csv_file:
        raise click.UsageError("--json and --csv both set the form of the output. Use one of them.")
    settings = home.settings()
    chosen = settings.chosen
    selection, _ = flags.resolve(chosen.exclude, ALL_TIME)
    with remembering(state_folder(), chosen.exclude, store=True) as recorder:
        unreadable = recorder.update()
        added = recorder.import_old() if import_old else 0
        selected = select(recall.scan(recorder.ledger, recorder.source.name, selection.span, unreadable), selection)
        # Light readings alone, because every message has one.
        (entries,) = entries_of(recorder.ledger, [selected], [recorder.light.edition], chosen.day_starts)
    entries = relabelling.applied(entries, replace(recorder.decisions, second_look={}))
    warn([*settings.warnings, *recorder.ledger.warnings, *selected.warnings])
    if import_old:
        click.echo(f"Imported {phrases.counted(added, 'older message')} from history.jsonl.", err=True)

    views = {each: periods(entries, each) for each in ([unit] if unit else ["month", "week"])}
    if csv_file and csv_file != "-":
        path = Path(csv_file).expanduser().absolute()
        if (present := read_text(path)) and not present.startswith(",".join(long_view.COLUMNS[:3])):
            raise click.BadParameter(
                f"{path} exists and is not an earlier export. Choose another name.", param_hint="'--csv'"
            )
        write_private(path, long_view.as_csv(views))
        click.echo(f"Saved: {path}")
    else:
        click.echo(
            long_view.as_csv(views) if csv_file else long_view.as_json(views) if as_json else long_view.as_text(views),
            nl=False,
        )
