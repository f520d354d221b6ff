"""The recap's flags, and `resume`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from emotional_recap import __version__
from emotional_recap.cli.request import Request, restored
from emotional_recap.cli.selection import SelectionFlags, selection_flags
from emotional_recap.core.errors import RecapError
from emotional_recap.core.paths import state_folder


def _one_of(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


reader_option = click.option(
    "--reader", type=_one_of("light", "full"), help="The default is full once it is installed."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
_no_open_option = click.option("--no-open", is_flag=True, help="Do not open the browser.")
_agent_option = click.option("--for-agent", is_flag=True, help="Add the notes that SKILL.md acts on.")


@click.group(
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@selection_flags
@click.option("--format", type=_one_of("both", "md", "html"), help="What to write.")
@click.option("--report-dir", metavar="DIR", type=click.Path(file_okay=False), help="Where to write it.")
@click.option("--dry-run", is_flag=True, help="Print the summary and store nothing.")
@_no_open_option
@click.option("--share", is_flag=True, help="Write a copy without project names, your words or clock hours.")
@click.option("--demo", is_flag=True, help="Report on an invented history, touching nothing of yours.")
@click.option("--no-quotes", is_flag=True, help="Quote no message.")
@click.option("--force", is_flag=True, help="Write the report even if it fails its audit.")
@reader_option
@click.option("--tone", type=_one_of("warm", "clinical", "direct"), help="The voice of the cards.")
@json_option
@_agent_option
@click.version_option(__version__)
@click.pass_context
def recap(context: click.Context, /, flags: SelectionFlags, no_open: bool, no_quotes: bool, **given: Any) -> None:
    """Report on the wording of what you typed to Claude Code. It is a mirror, not a diagnosis."""
    if context.invoked_subcommand:
        _refuse_early_flags(context)
        return
    from emotional_recap.cli.running import run

    choices = {key: value for key in ("format", "report_dir", "reader", "tone") if (value := given.pop(key))}
    choices |= {key: False for key, is_off in (("auto_open", no_open), ("quotes", no_quotes)) if is_off}
    if "report_dir" in choices:
        choices["report_dir"] = str(Path(choices["report_dir"]).expanduser().absolute())
    run(Request(flags, choices, **given))


@click.command()
@_no_open_option
@json_option
@_agent_option
def resume(no_open: bool, as_json: bool, for_agent: bool) -> None:
    """Finish a run that was interrupted."""
    from emotional_recap.cli.running import run
    from emotional_recap.state.resume import NAME, saved

    if (fields := saved(state_folder())) is None:
        click.echo("No run was interrupted, so there is nothing to resume.", err=as_json)
        return
    try:
        request = restored(fields)
    except (KeyError, ValueError) as error:
        raise RecapError(f"{state_folder() / NAME} is damaged ({error}). Run the recap again.") from error
    choices = {**request.choices, **({"auto_open": False} if no_open else {})}
    run(replace(request, choices=choices, as_json=as_json, for_agent=for_agent))


def _refuse_early_flags(context: click.Context) -> None:
    """They would be ignored, and an ignored --exclude shows what was meant to be hidden."""
    for option in context.command.params:
        if (
            option.name != "for_agent"
            and context.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE
        ):
            raise click.UsageError(f"Put {option.opts[0]} after the command `{context.invoked_subcommand}`.")
