"""`audit`: check a saved report."""

from __future__ import annotations

import json
import sys
from dataclasses import asdict
from pathlib import Path

import click

from emotional_recap.app.workspace import Mode, Workspace
from emotional_recap.cli.options import json_option
from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import read_text

_MOST_BYTES = 5_000_000


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@json_option
def audit(file: Path, as_json: bool) -> None:
    """Make the 16 checks on a saved HTML report."""
    from emotional_recap.privacy.anonymiser import Anonymiser
    from emotional_recap.report import audit as checks

    if file.stat().st_size > _MOST_BYTES:
        raise RecapError(f"{file} is over {_MOST_BYTES // 10**6} MB, so it is not one of our reports.")
    with Workspace.open(Mode.DRY_RUN) as workspace:
        anonymiser = Anonymiser(workspace.preferences.deny_list)
    try:
        failures = checks.audit(read_text(file) or "", anonymiser)
    except RecursionError as error:
        raise RecapError(f"{file} is nested too deeply to be one of our reports.") from error
    passed = len(checks.ITEMS) - len(failures)
    if as_json:
        failed = [each.item for each in failures]
        click.echo(json.dumps({"failed": failed, "passed": passed, "failures": list(map(asdict, failures))}))
    else:
        click.echo("\n".join([*map(str, failures), f"{passed} of {len(checks.ITEMS)} checks passed."]))
    sys.exit(1 if failures else 0)
