"""`forget`: erase a project, some days, or everything."""

from __future__ import annotations

import click

from emotional_recap.app.selection import SelectionFlags
from emotional_recap.app.workspace import Mode
from emotional_recap.cli import terminal
from emotional_recap.cli.options import now_option, zone_option
from emotional_recap.core.errors import RecapError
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
@zone_option
@now_option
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
    The agents' own transcripts are not touched.
    """
    from emotional_recap.app import forget
    from emotional_recap.report.phrases import counted, displayable, listed

    if everything == bool(projects or since or until):
        raise click.UsageError("Say what to forget: --project, --since and --until in any mix, or --all alone.")
    flags = SelectionFlags(since=since, until=until, timezone=timezone, now=now)
    with terminal.workspace(Mode.DRY_RUN, flags) as workspace:
        plan = forget.plan(workspace, flags.resolve(workspace.now, ALL_TIME), projects)

    where = f" in {listed(list(map(displayable, plan.projects)))}" if projects else ""
    checkins = f", {counted(plan.checkins, 'check-in')} with any note" if plan.checkins else ""
    extent = f"{counted(len(plan.messages), 'message')}{where}{checkins}, and {counted(len(plan.logs), 'run log')}"
    if plan.cuts and (since or until):
        edges = listed([f"{edge:%H:%M} on {edge:%Y-%m-%d}" for edge in plan.cuts])
        terminal.tell(
            f"This cuts through a sitting, at {edges}. A date here runs from midnight to midnight, and may not be "
            "the day that a report shows. To choose where to cut, give times, such as --since 2026-08-03T18:00."
        )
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

    with terminal.workspace(flags=flags) as workspace:
        forget.forget(workspace, plan, bool(delete_reports))
    click.echo(f"Forgotten: {extent}.")
    if reports:
        click.echo(
            f"Deleted:{reports}"
            if delete_reports
            else f"These reports still cover them. The same command with --delete-reports deletes them:{reports}"
        )
    if projects and not until:
        click.echo("What you type there from now on will be read, unless you run `config add exclude NAME`.")
