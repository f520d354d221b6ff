"""`forget`: erase a project, some days, or everything."""

from __future__ import annotations

import click

from emotional_recap.cli import home, terminal
from emotional_recap.cli.selection import SelectionFlags
from emotional_recap.core.errors import RecapError
from emotional_recap.core.paths import state_folder
from emotional_recap.core.times import ALL_TIME


@click.command()
@click.option("--project", "projects", metavar="PROJECT", multiple=True, help="A project, by name or path. Repeatable.")
@click.option("--since", metavar="WHEN", help="From this local date or ISO time.")
@click.option("--until", metavar="WHEN", help="Up to this ISO time, or to the end of this local date.")
@click.option("--all", "everything", is_flag=True, help="Everything up to now.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@click.option(
    "--delete-reports/--keep-reports",
    default=None,
    help="What to do with the reports concerned. They are kept unless you say.",
)
@click.option("--timezone", metavar="ZONE", help="The zone for dates.")
@click.option("--now", metavar="ISO", help="Treat this as the present moment.")
def forget(
    projects: tuple[str, ...],
    since: str | None,
    until: str | None,
    everything: bool,
    yes: bool,
    delete_reports: bool | None,
    timezone: str | None,
    now: str | None,
) -> None:
    """Erase a project, some days or everything, for good.

    It is taken out of the ledger, its backups and the run logs, and is never read again.
    Claude Code's own transcripts are not touched.
    """
    from emotional_recap.cli.memory import remembering
    from emotional_recap.report.phrases import counted, displayable, listed
    from emotional_recap.state import forgetting

    if everything == bool(projects or since or until):
        raise click.UsageError("Say what to forget: --project, --since and --until in any mix, or --all alone.")
    selection, _ = SelectionFlags(since=since, until=until, timezone=timezone, now=now).resolve((), ALL_TIME)
    home.settings()
    with remembering(state_folder(), (), store=False) as recorder:
        recorder.update()
        plan = forgetting.plan(recorder.ledger, state_folder(), selection, projects)

    where = f" in {listed([displayable(each) for each in plan.projects])}" if projects else ""
    extent = f"{counted(len(plan.messages), 'message')}{where}, and {counted(len(plan.logs), 'run log')}"
    reports = "".join(f"\n  {path}" for path in plan.reports)
    if not yes:
        offer = f" These reports cover them; --delete-reports deletes them too:{reports}" if reports else ""
        if not terminal.can_ask():
            raise RecapError(
                f"Nothing is forgotten yet. With --yes, this erases for good the record of {extent}.{offer}"
            )
        click.confirm(f"Erase for good the record of {extent}?", abort=True, err=True)
        if reports and delete_reports is None:
            delete_reports = click.confirm(f"These reports cover them:{reports}\nDelete them too?", err=True)

    terminal.warn(forgetting.carry_out(state_folder(), plan, bool(delete_reports)))
    click.echo(f"Forgotten: {extent}.")
    if reports:
        click.echo(
            f"Deleted:{reports}"
            if delete_reports
            else f"These reports still cover them, and are yours to delete:{reports}"
        )
    if projects and not until:
        click.echo("What you type there from now on will be read, unless you add it to `config set exclude`.")
