"""`doctor`: check the set-up, and print the settings that this install needs. It shows no message text."""

from __future__ import annotations

import json
import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import click

from emotional_recap import __version__
from emotional_recap.cli import home
from emotional_recap.cli.recap import json_option
from emotional_recap.core.bundle import ROOT
from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import writing_to
from emotional_recap.core.paths import claude_folder, state_folder


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    found: str
    remedy: str = ""


@click.command()
@json_option
def doctor(as_json: bool) -> None:
    """Check the set-up, and print the settings for this install."""
    checks = [Check("Version", f"{__version__}, on Python {platform.python_version()} ({sys.platform})")]
    for name, check in (
        ("Transcripts", _transcripts),
        ("State", _state),
        ("Preferences", _preferences),
        ("Ledger", _ledger),
        ("Reader", _reader),
    ):
        try:
            checks += check()
        except RecapError as error:
            checks.append(Check(name, "cannot be used", str(error)))
    settings = _claude_settings()
    if as_json:
        click.echo(json.dumps({"checks": list(map(asdict, checks)), "settings": settings}))
        return
    for each in checks:
        click.echo(f"{each.name + ':':<17}{each.found}" + (f"\n{'':17}To mend: {each.remedy}" if each.remedy else ""))
    click.echo(
        f"\nFor no prompts on later turns, and for the sandbox, merge this into {claude_folder() / 'settings.json'}:"
    )
    click.echo(json.dumps(settings, indent=2, ensure_ascii=False))


def _transcripts() -> Iterator[Check]:
    from emotional_recap.sources.claude_code.source import ClaudeCodeSource

    source = ClaudeCodeSource(claude_folder())
    files = source.files()
    closed = sum(not os.access(source.folder / file, os.R_OK) for file in files)
    remedy = f"{closed} cannot be opened; check their permissions." if closed else ""
    remedy = remedy if files else "If Claude Code keeps its files elsewhere, set CLAUDE_CONFIG_DIR."
    yield Check("Transcripts", f"{len(files):,} in {source.folder}", remedy)
    yield Check("Client versions", ", ".join(source.client_versions()) or "none seen")


def _state() -> Iterator[Check]:
    state = state_folder()
    with writing_to(state), tempfile.TemporaryFile(dir=state):
        is_open = os.name == "posix" and state.stat().st_mode & 0o077
    remedy = f"Others on this computer can list it. Run: chmod 700 '{state}'" if is_open else ""
    yield Check("State", f"{state} (writable, {shutil.disk_usage(state).free // 10**6:,} MB free)", remedy)


def _preferences() -> Iterator[Check]:
    from emotional_recap.state import reports

    settings = home.settings()
    yield Check("Preferences", f"{len(settings.tiers)} set", " ".join(settings.warnings))
    yield Check("Reports", str(reports.folder_for(state_folder(), settings.chosen.report_dir)))


def _ledger() -> Iterator[Check]:
    from emotional_recap.state import decisions
    from emotional_recap.state.ledger import database, recall

    decisions.load(state_folder())
    with database.opened(state_folder()) as ledger:
        yield Check("Ledger", " ".join([f"{len(recall.message_ids(ledger)):,} messages remembered.", *ledger.warnings]))


def _reader() -> Iterator[Check]:
    from emotional_recap.affect import readers
    from emotional_recap.affect.installation import FULL

    model, fallback = readers.choose(home.settings(store=False).chosen.reader, state_folder() / "models")
    offer = f" (`model install` adds the full one, {FULL.megabytes} MB)" * (
        FULL.condition(state_folder() / "models") == "missing"
    )
    yield Check("Reader", model.name + offer, " ".join(fallback))


def _claude_settings() -> dict[str, object]:
    """A rule must spell the path as the skill does, so a symlinked clone is named by its link too."""
    linked = claude_folder() / "skills" / "emotional-recap"
    roots = dict.fromkeys([linked, ROOT] if linked.resolve() == ROOT else [ROOT])
    launchers = [
        "scripts/recap.py",
        "skills/emotional-memo/../../scripts/memo.py",
        "skills/character-sheet/../../scripts/sheet.py",
    ]
    allow = [
        f'Bash(python3 "{root.as_posix()}/{each}" *)' for root in roots for each in launchers if (root / each).is_file()
    ]
    folders = [state_folder()]
    with suppress(RecapError):  # a check has reported it
        folders += [Path(each).expanduser() for each in [home.settings(store=False).chosen.report_dir] if each]
    return {
        "permissions": {
            "allow": allow or [f"Bash({name} *)" for name in ("emotional-recap", "emotional-memo", "character-sheet")]
        },
        "sandbox": {"filesystem": {"allowWrite": list(map(str, folders))}},
    }
