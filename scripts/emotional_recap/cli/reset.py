"""`reset`: go back to the defaults."""

from __future__ import annotations

import click

from emotional_recap.cli import terminal
from emotional_recap.core.errors import RecapError


@click.command()
@click.option("--yes", is_flag=True, help="Do not ask first. Reports and the ledger still stay, unless named.")
@click.option("--reports", "with_reports", is_flag=True, help="Delete the reports too.")
@click.option(
    "--ledger", "with_ledger", is_flag=True, help="Delete the ledger too. Its older months cannot be rebuilt."
)
def reset(yes: bool, with_reports: bool, with_ledger: bool) -> None:
    """Clear preferences, feedback, run logs and an unfinished run."""
    from emotional_recap.app.reset import keeps_lists, reset, resettable
    from emotional_recap.report.phrases import counted

    with terminal.workspace() as workspace:
        found = resettable(workspace)
    if not (found.settings_and_logs or found.reports or found.ledger):
        click.echo("There is nothing to reset. The defaults are in use.")
        return
    what = (
        f"your preferences, feedback, run logs and any unfinished run ({counted(len(found.settings_and_logs), 'file')})"
    )
    the_reports = counted(len(found.reports), "report file")
    the_ledger = "the ledger, which alone remembers the months whose transcripts are gone"
    if not yes:
        if not terminal.can_ask():
            raise RecapError(
                f"Nothing is reset yet. --yes clears {what}. "
                f"--reports also deletes {the_reports}. --ledger also deletes {the_ledger}."
            )
        click.confirm(f"Clear {what}?", abort=True, err=True)
        with_reports = bool(found.reports) and click.confirm(f"Also delete {the_reports}?", with_reports, err=True)
        with_ledger = bool(found.ledger) and click.confirm(f"Also delete {the_ledger}?", with_ledger, err=True)
    reset(workspace, found, with_reports, with_ledger)
    click.echo(
        "Preferences, feedback and run logs are cleared, and the defaults are in use. "
        f"Reports were {'deleted' if with_reports else 'kept'}, "
        f"and the ledger was {'deleted' if with_ledger else 'kept'}. "
        "Check-ins, corrections and what you asked to forget still stand."
    )
    if with_ledger:
        click.echo("Nothing is captured in the background until you run another recap.")
    if keeps_lists(workspace):
        click.echo("What you excluded, denied or muted stays so. `config remove KEY NAME` takes one out.")
