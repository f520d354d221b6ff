"""Open the user's history together with the ledger that remembers it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from emotional_recap.affect import readers
from emotional_recap.cli.terminal import progress_bar
from emotional_recap.core.paths import claude_folder
from emotional_recap.sources.claude_code.source import ClaudeCodeSource
from emotional_recap.sources.model import Source
from emotional_recap.state import decisions
from emotional_recap.state.ledger import database
from emotional_recap.state.ledger.record import Recorder


@contextmanager
def remembering(
    state: Path | None, exclude: Sequence[str], store: bool, source: Source | None = None
) -> Iterator[Recorder]:
    """Unless `store` is set, the ledger is a copy in memory. With no state folder it starts empty."""
    with (
        database.opened(state) if state and store else database.scratch_copy(state) as ledger,
        progress_bar() as progress,
    ):
        # Read while the ledger is held, so that a `forget` just finished is not missed.
        decided = decisions.load(state) if state else decisions.Decisions()
        yield Recorder(ledger, source or ClaudeCodeSource(claude_folder()), readers.light(), decided, exclude, progress)
