"""`reset`: go back to the defaults."""

from __future__ import annotations

import click

from emotional_recap.cli import home, terminal
from emotional_recap.core.errors import RecapError
from emotional_recap.core.paths import state_folder


@click.command()
@click.option("--yes", is_flag=True, help="Do not ask first. Reports and the ledger still stay, unless named.")
@click.option("--reports", "with_reports", is_flag=True, help="Delete the reports too.")
@click.option(
    "--ledger", "with_ledger", is_flag=True, help="Delete the ledger too. Its older months cannot be rebuilt."
)
def reset(yes: bool, with_reports: bool, with_ledger: bool) -> None:
    """Clear preferences, feedback, run logs and an unfinished run."""
    from emotional_recap.report.phrases import counted
    from emotional_recap.state import resetting

    state, chosen = state_folder(), home.settings().chosen
    own, reports, ledger = (
        resetting.settings_and_logs(state),
        resetting.saved_reports(state),
        resetting.ledger_files(state),
    )
    if not (own or reports or ledger):
        click.echo("There is nothing to reset. The defaults are in use.")
        return
    what = f"your preferences, feedback, run logs and any unfinished run ({counted(len(own), 'file')})"
    what += ", with your excluded projects and deny-list" if chosen.exclude or chosen.deny_list else ""
    the_reports = counted(len(reports), "report file")
    the_ledger = "the ledger, which alone remembers the months whose transcripts are gone"
    if not yes:
        if not terminal.can_ask():
            raise RecapError(
                f"Nothing is reset yet. --yes clears {what}. "
                f"--reports also deletes {the_reports}. --ledger also deletes {the_ledger}."
            )
        click.confirm(f"Clear {what}?", abort=True, err=True)
        with_reports = bool(reports) and click.confirm(f"Also delete {the_reports}?", with_reports, err=True)
        with_ledger = bool(ledger) and click.confirm(f"Also delete {the_ledger}?", with_ledger, err=True)
    # The logs go last, because they say where the reports are.
    resetting.remove(state, [*reports * with_reports, *ledger * with_ledger, *own])
    click.echo(
        "Preferences, feedback and run logs are cleared, and the defaults are in use. "
        f"Reports were {'deleted' if with_reports else 'kept'}, "
        f"and the ledger was {'deleted' if with_ledger else 'kept'}. "
        "Check-ins, corrections and what you asked to forget still stand."
    )
