"""The recap's flags, the other commands by name, and `resume`."""

from __future__ import annotations

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

import click

from emotional_recap import __version__
from emotional_recap.cli.options import json_option, one_of, reader_option, selection_options
from emotional_recap.core.errors import RecapError, WrongUsage

if TYPE_CHECKING:
    from emotional_recap.app.selection import SelectionFlags

# Each command's module in this package, and its function there.
_COMMANDS = {
    "audit": "audit.audit",
    "capture": "hooks.capture",
    "checkin": "corrections.checkin",
    "compare": "explain.compare",
    "config": "config.config",
    "correct": "corrections.correct",
    "doctor": "doctor.doctor",
    "explain": "explain.explain",
    "extract": "extract.extract",
    "feedback": "feedback.feedback",
    "forget": "forget.forget",
    "help": "config.show_help",
    "history": "history.history",
    "model": "model.model",
    "reset": "reset.reset",
    "resume": "recap.resume",
    "score": "score.score",
    "second-look": "second_look.second_look",
    "skills": "skills.skills",
    "statusline": "statusline.statusline",
    "weekly-line": "hooks.weekly_line",
}

_no_open_option = click.option("--no-open", is_flag=True, help="Do not open the browser.")
_for_agent_option = click.option("--for-agent", is_flag=True, help="Add the notes that SKILL.md acts on.")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, function = _COMMANDS[cmd_name].split(".")
        command: click.Command = getattr(import_module(f"{__package__}.{module}"), function)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except WrongUsage as error:
            raise click.UsageError(str(error)) from error


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@selection_options
@click.option("--format", type=one_of("both", "md", "html"), help="What to write.")
@click.option("--report-dir", metavar="DIR", type=click.Path(file_okay=False), help="Where to write it.")
@click.option("--dry-run", is_flag=True, help="Print the summary and store nothing.")
@_no_open_option
@click.option("--share", is_flag=True, help="Write a copy without project names, your words or clock hours.")
@click.option("--demo", is_flag=True, help="Report on an invented history, touching nothing of yours.")
@click.option("--no-quotes", is_flag=True, help="Quote no message, and name no piece of work.")
@click.option("--force", is_flag=True, help="Write the report even if it fails its audit.")
@reader_option
@click.option("--tone", type=one_of("warm", "clinical", "direct"), help="The voice of the report.")
@json_option
@_for_agent_option
@click.version_option(__version__)
def recap(flags: SelectionFlags, share: bool, force: bool, as_json: bool, for_agent: bool, **given: Any) -> None:
    """Look back at your days with your coding agent. It is a mirror, not a diagnosis."""
    from emotional_recap.app.recap import Request
    from emotional_recap.cli.summary import run_recap

    choices = {key: given[key] for key in ("format", "reader", "tone") if given[key]}
    if given["report_dir"]:
        choices["report_dir"] = os.path.abspath(os.path.expanduser(given["report_dir"]))  # noqa: PTH100, PTH111
    if given["no_open"]:
        choices["auto_open"] = False
    if given["no_quotes"]:
        choices["quotes"] = False
    run_recap(Request(flags, choices, share, force), as_json, for_agent, dry_run=given["dry_run"], demo=given["demo"])


@click.command()
@_no_open_option
@json_option
@_for_agent_option
def resume(no_open: bool, as_json: bool, for_agent: bool) -> None:
    """Finish a run that was interrupted."""
    from dataclasses import replace

    from emotional_recap.app.recap import Request
    from emotional_recap.cli.summary import run_recap
    from emotional_recap.core.paths import state_folder
    from emotional_recap.runs.resume import NAME, saved

    if (fields := saved(state_folder())) is None:
        click.echo("No run was interrupted, so there is nothing to resume.", err=as_json)
        return
    try:
        request = Request.restored(fields)
    except (KeyError, ValueError) as error:
        raise RecapError(f"{state_folder() / NAME} is damaged ({error}). Run the recap again.") from error
    if no_open:
        request = replace(request, choices={**request.choices, "auto_open": False})
    run_recap(request, as_json, for_agent)
