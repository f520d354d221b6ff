"""`history`: weeks and months, from the ledger."""

from __future__ import annotations

from pathlib import Path

import click

from emotional_recap.app.selection import SelectionFlags
from emotional_recap.cli import terminal
from emotional_recap.cli.options import json_option, one_of, selection_options
from emotional_recap.core.files import write_private


@click.command()
@selection_options
@click.option("--by", "unit", type=one_of("week", "month"), help="Only weeks, or only months.")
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
    from emotional_recap.app import index
    from emotional_recap.app.capture import capture
    from emotional_recap.app.history import history
    from emotional_recap.app.importing import import_older
    from emotional_recap.report import long_view, phrases

    if as_json and csv_file:
        raise click.UsageError("--json and --csv both set the form of the output. Use one of them.")
    with terminal.workspace(flags=flags) as workspace:
        if import_old:
            capture(workspace)
            terminal.tell(f"Imported {phrases.counted(import_older(workspace), 'older message')} from history.jsonl.")
        views = history(workspace, flags, [unit] if unit else ["month", "week"])
    if csv_file and csv_file != "-":
        path = Path(csv_file).expanduser().absolute()
        if path.is_file() and path.stat().st_size and not long_view.is_an_export(path.read_bytes()):
            raise click.BadParameter(
                f"{path} exists and is not an earlier export. Choose another name.", param_hint="'--csv'"
            )
        write_private(path, long_view.as_csv(views))
        click.echo(f"Saved: {path}")
    elif csv_file:
        click.echo(long_view.as_csv(views), nl=False)
    else:
        click.echo(long_view.as_json(views) if as_json else long_view.as_text(views), nl=False)
        if not as_json and (listing := index.path_in(workspace.state)).exists():
            click.echo(f"Your saved recaps are listed in {listing}")
