"""What every command works with: the preferences, the ledger, the person's decisions and their sources."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timezone
from enum import Enum, auto
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from emotional_recap.app import earlier_skill
from emotional_recap.core.paths import state_folder
from emotional_recap.core.progress import Progress, silent
from emotional_recap.preferences import file
from emotional_recap.preferences.values import Preferences
from emotional_recap.runs import log
from emotional_recap.sources import registry

if TYPE_CHECKING:
    from emotional_recap.app.texts import Texts
    from emotional_recap.ledger.database import Ledger
    from emotional_recap.ledger.decisions import Decisions
    from emotional_recap.sources.model import Source


class Mode(Enum):
    NORMAL = auto()
    DRY_RUN = auto()  # reads everything, and stores nothing
    DEMO = auto()  # reads and stores nothing of the person's


@dataclass
class Workspace:
    """Each part is opened on first use, so that a quick command stays quick. `warnings` gather as it is used.

    `tell` takes a line of news for the person. `patience` is how many seconds to wait for another run.
    """

    mode: Mode
    state: Path
    now: datetime
    progress: Progress
    tell: Callable[[str], None]
    patience: float | None
    _closing: ExitStack
    agents_asked_for: Sequence[str] = ()
    warnings: list[str] = field(default_factory=list)

    @classmethod
    @contextmanager
    def open(
        cls,
        mode: Mode = Mode.NORMAL,
        now: datetime | None = None,
        *,
        agents: Sequence[str] = (),
        progress: Progress = silent,
        tell: Callable[[str], None] = lambda _: None,
        patience: float | None = None,
    ) -> Iterator[Workspace]:
        with ExitStack() as closing:
            if mode is Mode.DEMO:
                from tempfile import TemporaryDirectory

                state = Path(closing.enter_context(TemporaryDirectory()))
            else:
                state = state_folder()
            yield cls(mode, state, now or datetime.now(timezone.utc), progress, tell, patience, closing, agents)

    @property
    def stores(self) -> bool:
        return self.mode is Mode.NORMAL

    @property
    def models(self) -> Path:
        return state_folder() / "models"

    def close(self) -> None:
        """Sooner than the end of `open`, for a caller that holds a lock."""
        self._closing.close()

    def warn(self, *lines: str) -> None:
        self.warnings += [line for line in dict.fromkeys(lines) if line not in self.warnings]

    def bring_over_earlier_files(self) -> None:
        for line in earlier_skill.bring_over(self.state) if self.stores else ():
            self.tell(line)

    @cached_property
    def settings(self) -> file.Settings:
        """A dry run reads the earlier skill's files where they are."""
        if self.mode is Mode.DEMO:
            from emotional_recap.sources.demo import WINDOW

            return file.Settings(Preferences(window=WINDOW, reader="light"))
        self.bring_over_earlier_files()
        earlier = None if (self.state / file.NAME).exists() else earlier_skill.waiting(self.state)
        settings = file.load(earlier or self.state)
        self.warn(*settings.warnings)
        return settings

    @property
    def preferences(self) -> Preferences:
        return self.settings.chosen

    @cached_property
    def decisions(self) -> Decisions:
        from emotional_recap.ledger import decisions

        return decisions.load(self.state)

    def reload_decisions(self) -> None:
        vars(self).pop("decisions", None)

    @cached_property
    def ledger(self) -> Ledger:
        from emotional_recap.ledger import database

        past_runs = partial(log.times, self.state)
        if self.stores:
            ledger = self._closing.enter_context(database.opened(self.state, past_runs, self.patience))
        else:
            ledger = self._closing.enter_context(database.scratch_copy(self.state, past_runs))
        self.warn(*ledger.warnings)
        return ledger

    @property
    def agents(self) -> list[str]:
        return registry.agents_in(self.agents_asked_for or self.preferences.agents)

    @cached_property
    def sources(self) -> dict[str, Source]:
        """By the name under which the ledger knows each."""
        from emotional_recap.ledger import histories

        if self.mode is Mode.DEMO:
            from emotional_recap.sources.demo import DemoSource

            return {"demo": DemoSource(self.now)}
        found = registry.chosen_sources(self.agents, self.agents_asked_for or self.preferences.agents, self.preferences)
        return {
            histories.identify(self.ledger, source.agent, source.folder, source.conversations): source
            for source in found
        }

    @cached_property
    def texts(self) -> Texts:
        from emotional_recap.app.texts import Texts

        return Texts(self.ledger, self.sources)
