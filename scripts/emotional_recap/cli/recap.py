"""The recap itself: the command that runs when no other is named."""

from __future__ import annotations

import json
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from emotional_recap import __version__
from emotional_recap.cli.selection import SelectionFlags, selection_flags
from emotional_recap.cli.terminal import open_in_browser, warn
from emotional_recap.core.paths import state_folder

if TYPE_CHECKING:
    from emotional_recap.report.recap import Recap
    from emotional_recap.transcripts.selection import History

reader_option = click.option(
    "--reader",
    type=click.Choice(["light", "full"], case_sensitive=False),
    help="The default is full once it is installed.",
)


@click.group(
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@selection_flags
@click.option(
    "--format",
    "wanted",
    type=click.Choice(["both", "md", "html"], case_sensitive=False),
    default="both",
    help="What to write.",
)
@click.option(
    "--report-dir", metavar="DIR", type=click.Path(file_okay=False, path_type=Path), help="Where to write it."
)
@click.option("--dry-run", is_flag=True, help="Print the summary and store nothing.")
@click.option("--no-open", is_flag=True, help="Do not open the browser.")
@click.option("--share", is_flag=True, help="Write a copy without project names, your words or clock hours.")
@click.option("--demo", is_flag=True, help="Report on an invented history, touching nothing of yours.")
@click.option(
    "--no-quotes", is_flag=True, expose_value=False, help="Quote no message. Reports hold no quotes at present."
)
@click.option("--force", is_flag=True, expose_value=False, hidden=True)
@reader_option
@click.option(
    "--tone",
    type=click.Choice(["warm", "clinical", "direct"], case_sensitive=False),
    help="The voice of the cards, for this run.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object in place of the summary.")
@click.version_option(__version__)
@click.pass_context
def recap(
    context: click.Context,
    flags: SelectionFlags,
    wanted: str,
    report_dir: Path | None,
    dry_run: bool,
    no_open: bool,
    share: bool,
    demo: bool,
    reader: str | None,
    tone: str | None,
    as_json: bool,
) -> None:
    """Report on the wording of what you typed to Claude Code. It is a mirror, not a diagnosis."""
    if context.invoked_subcommand:
        _refuse_early_flags(context)
        return
    from emotional_recap import pipeline
    from emotional_recap.report import summary
    from emotional_recap.report.sharing import for_sharing
    from emotional_recap.state import run_log

    result, history = _make(flags, demo, reader, tone, store=not dry_run)
    warn(result.warnings)
    result = for_sharing(result) if share else result

    saved: dict[str, Path] = {}
    if result.analysis.entries and not dry_run:
        folder = report_dir or (Path(tempfile.mkdtemp(prefix="recap-demo-")) if demo else state_folder() / "reports")
        formats = ("md", "html") if wanted == "both" else (wanted,)
        log_folder = None if demo else state_folder() / run_log.FOLDER
        saved = pipeline.save(
            result, history, pipeline.Destination(formats, folder.expanduser().absolute(), log_folder)
        )
    click.echo(json.dumps(summary.as_json(result, saved)) if as_json else summary.as_text(result, saved))
    if "html" in saved and not no_open:
        open_in_browser(saved["html"])


def _make(
    flags: SelectionFlags, demo: bool, reader: str | None, tone: str | None, store: bool
) -> tuple[Recap, History]:
    """The demo has no state folder, so nothing of the user's is read or written."""
    from emotional_recap import demo as invented
    from emotional_recap import pipeline
    from emotional_recap.cli.memory import remembering
    from emotional_recap.state import preferences, readers, run_log

    selection, now = flags.resolve(invented.WINDOW) if demo else flags.resolve()
    state = None if demo else state_folder()
    chosen, problems = preferences.load(state) if state else (preferences.Preferences(), [])
    chosen, selection = replace(chosen, tone=tone or chosen.tone), replace(selection, always_exclude=chosen.exclude)
    source = invented.DemoSource(selection.span.until.astimezone(selection.zone)) if demo else None
    with remembering(state, chosen.exclude, store, source) as recorder:
        model, fallback = readers.load(reader or ("light" if demo else None), recorder.light)
        histories = pipeline.gather(recorder, selection)
        last = run_log.last_recap(state, selection, now) if state else None
        result = pipeline.recap_of(recorder, histories, model, chosen, now, last)
    return replace(result, is_demo=demo, warnings=(*problems, *fallback, *result.warnings)), histories[0]


def _refuse_early_flags(context: click.Context) -> None:
    """They would be ignored, and an ignored --exclude shows what was meant to be hidden."""
    for option in context.command.params:
        if context.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE:
            raise click.UsageError(f"Put {option.opts[0]} after the command `{context.invoked_subcommand}`.")
