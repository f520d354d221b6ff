"""Progress, warnings and questions."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

import click

from emotional_recap.app.workspace import Mode, Workspace
from emotional_recap.core.progress import Progress

if TYPE_CHECKING:
    from emotional_recap.app.selection import SelectionFlags

_PATIENCE_SECONDS = 0.4


class _Bar:
    """Shown on a terminal, once a run has lasted long enough to want one."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._display: Any = None

    def __call__(self, task: str, done: int, total: int) -> None:
        if not self._display and time.monotonic() - self._started >= _PATIENCE_SECONDS and sys.stderr.isatty():
            import rich.console
            import rich.progress

            self._display = rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True)
            self._display.start()
            self._display.add_task(task)
        if self._display:
            self._display.update(self._display.task_ids[0], description=task, completed=done, total=total)

    def close(self) -> None:
        if self._display:
            self._display.stop()
            self._display = None


@contextmanager
def progress_bar() -> Iterator[Progress]:
    with closing(_Bar()) as bar:
        yield bar


@contextmanager
def workspace(mode: Mode = Mode.NORMAL, flags: SelectionFlags | None = None) -> Iterator[Workspace]:
    """Its warnings are printed when it closes, unless `finish` has printed them sooner."""
    now, agents = (flags.present(), flags.agents) if flags else (None, ())
    with progress_bar() as progress, Workspace.open(mode, now, agents=agents, progress=progress, tell=tell) as opened:
        yield opened
        finish(opened)


def finish(opened: Workspace) -> None:
    if isinstance(opened.progress, _Bar):
        opened.progress.close()
    warn(opened.warnings)
    opened.warnings = []


def tell(line: str) -> None:
    click.echo(line, err=True)


def warn(lines: Iterable[str]) -> None:
    for line in lines:
        tell(f"Warning: {line}")


def can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()
