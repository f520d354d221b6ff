"""Open again the messages of the latest recap, or of a selection."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

from emotional_recap import pipeline
from emotional_recap.affect import readers
from emotional_recap.cli import home
from emotional_recap.cli.memory import remembering
from emotional_recap.cli.selection import SelectionFlags
from emotional_recap.cli.terminal import warn
from emotional_recap.core.paths import state_folder
from emotional_recap.state import run_log
from emotional_recap.state.ledger.record import Recorder
from emotional_recap.state.preference_values import Preferences


@contextmanager
def revisited(flags: SelectionFlags) -> Iterator[tuple[Recorder, pipeline.Material, Preferences, datetime]]:
    """Flags that choose nothing mean the latest recap, if there is one."""
    settings, state = home.settings(), state_folder()
    chosen, run = settings.chosen, run_log.latest(state)
    selection, now = flags.with_defaults(chosen).resolve(chosen.exclude)
    is_latest = run and replace(flags, timezone=None, now=None) == SelectionFlags()
    if run and is_latest:
        selection, now = replace(run.selection, always_exclude=chosen.exclude), run.made_at
    with remembering(state, chosen.exclude, store=True) as recorder:
        model, fallback = readers.choose(run.reader if run else chosen.reader, state_folder() / "models")
        material = pipeline.gather(recorder, selection, model, chosen)
        warn([*settings.warnings, *fallback, *recorder.ledger.warnings])
        yield recorder, material, chosen, now


def handle(message: str) -> str:
    """A short name for a message. It starts with a letter, so that YAML takes it for text."""
    return "m" + hashlib.sha256(message.encode("utf-8", "surrogatepass")).hexdigest()[:8]
