"""An invented history, for someone who wants to look before they are read."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import cast

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.sources.model import Conversation, Event, EventKind, Excerpt, Message, Source, Stamp, WorkNames

WINDOW = "7d"
_EARLIER_DAYS = range(8, 36)
_SHARES = {"ordinary": 82, "faults": 8, "pushing_back": 6, "pleased": 3, "tense": 1}


class DemoSource(Source):
    """One scripted week, up to a local time, and four ordinary ones before it."""

    agent = "claude-code"

    def __init__(self, until: datetime) -> None:
        super().__init__(Path("demo"))
        self._until, self._chance, self._script = until, random.Random(7), reference_yaml("demo.yaml")
        self._conversations: dict[str, Conversation] = {}
        self._names: dict[str, WorkNames] = {}
        for scene in self._script["week"]:
            self._play(
                int(scene["days_ago"]),
                time.fromisoformat(scene["at"]),
                scene["project"],
                scene["title"],
                scene["lines"],
            )
        for days_ago in (day for day in _EARLIER_DAYS if day % 7 not in (4, 5)):
            for hour, project in zip((9, 14), self._chance.sample(self._script["projects"], 2), strict=True):
                lines = [f"~{self._chance.randint(8, 16)}", "@commit", *["@commit"] * self._chance.randrange(2)]
                self._play(days_ago, time(hour, self._chance.randrange(50)), project, "", lines, _SHARES)

    def conversations(self) -> Mapping[str, Stamp]:
        return dict.fromkeys(self._conversations, Stamp("invented", self._until))

    def read(self, ref: str, cursor: bytes | None) -> Excerpt:
        return Excerpt(self._conversations[ref])

    def work_names(self, ref: str) -> WorkNames:
        return self._names[ref]

    def _play(
        self,
        days_ago: int,
        start: time,
        project: str,
        title: str,
        lines: Sequence[str],
        shares: Mapping[str, int] | None = None,
    ) -> None:
        """demo.yaml explains the lines."""
        name = f"demo-{len(self._conversations)}"
        messages: list[Message] = []
        events: list[Event] = []
        at = datetime.combine(self._until.date() - timedelta(days=days_ago), start, self._until.tzinfo)
        for line in lines:
            if line.startswith("@"):
                events.append(Event(f"{name}-{len(events)}", at - timedelta(minutes=1), cast(EventKind, line[1:])))
            elif line.startswith("+"):
                at += timedelta(minutes=int(line[1:]))
            else:
                for text in self._dealt(int(line[1:]), shares or {"ordinary": 1}) if line.startswith("~") else [line]:
                    messages.append(Message(f"{name}-{len(messages)}", at, text))
                    at += timedelta(minutes=self._chance.uniform(3, 11))
        conversation = Conversation(name, f"/demo/{project}", tuple(messages), tuple(events))
        self._conversations[name], self._names[name] = conversation.before(self._until), WorkNames([title])

    def _dealt(self, count: int, shares: Mapping[str, int]) -> list[str]:
        kinds = self._chance.choices(list(shares), list(shares.values()), k=count)
        return [self._chance.choice(self._script[kind]) for kind in kinds]
