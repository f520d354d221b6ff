"""An invented history, for someone who wants to look before they are read."""

from __future__ import annotations

import random
from collections.abc import Mapping
from datetime import datetime, time, timedelta
from pathlib import Path

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.sources.model import Conversation, Event, Excerpt, Message, Source, Stamp

WINDOW = "13d"
_DAYS_OF_HISTORY = 42
_HOURS = (8, 9, 10, 11, 13, 14, 15, 16, 17, 20, 22)


class DemoSource(Source):
    """Three projects, the last of which is hard going, up to a local time."""

    agent = "claude-code"

    def __init__(self, until: datetime) -> None:
        super().__init__(Path("demo"))
        script, chance = reference_yaml("demo.yaml"), random.Random(7)
        self._until, self._conversations = until, {}
        for days_ago in (each for each in range(_DAYS_OF_HISTORY) if each % 7 != 4):
            hours = chance.sample(_HOURS, chance.randint(2, 3))
            for project, hour in zip(chance.sample(script["projects"], len(hours)), hours, strict=True):
                name = f"demo-{days_ago}-{hour}"
                at = datetime.combine(until.date() - timedelta(days=days_ago), time(hour), until.tzinfo)
                shares = (72, 5, 23) if project == script["projects"][-1] else (84, 14, 2)
                messages, events = [], []
                for number in range(chance.randint(5, 18)):
                    at += timedelta(minutes=chance.uniform(1, 12))
                    mood = chance.choices(("ordinary", "pleased", "tense"), shares)[0]
                    messages.append(Message(f"{name}-{number}", at, chance.choice(script[mood])))
                    if number % 4 == 1:
                        events.append(Event(f"{name}-{number}", at, "tool_error" if number % 3 else "interruption"))
                self._conversations[name] = Conversation(name, f"/demo/{project}", tuple(messages), tuple(events))

    def conversations(self) -> Mapping[str, Stamp]:
        return dict.fromkeys(self._conversations, Stamp("invented", self._until))

    def read(self, ref: str, cursor: bytes | None) -> Excerpt:
        return Excerpt(self._conversations[ref])
