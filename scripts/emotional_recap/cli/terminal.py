"""Progress and warnings."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click

from emotional_recap.core.progress import Progress, silent

_PATIENCE_SECONDS = 0.4


def warn(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(f"Warning: {line}", err=True)


def can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on a terminal, once a run has lasted long enough to want one."""
    if not sys.stderr.isatty():
        yield silent
        return
    started = time.monotonic()
    bars: list[Any] = []
    with ExitStack() as stack:

        def show(task: str, done: int, total: int) -> None:
            if not bars and time.monotonic() - started >= _PATIENCE_SECONDS:
                import rich.console
                import rich.progress

                display = rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True)
                bars.append(stack.enter_context(display))
                display.add_task(task)
            for bar in bars:
                bar.update(bar.task_ids[0], description=task, completed=done, total=total)

        yield show
