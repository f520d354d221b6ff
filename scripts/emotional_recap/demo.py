"""An invented history, for someone who wants to look before they are read."""

from __future__ import annotations

import random
from datetime import datetime, time, timedelta, tzinfo

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.core.progress import Progress
from emotional_recap.transcripts.model import Conversation, Message, Scan, Span

WINDOW = timedelta(days=13)
_DAYS_OF_HISTORY = 42
_HOURS = (8, 9, 10, 11, 13, 14, 15, 16, 17, 20, 22)


class DemoSource:
    """Three projects, the last of which is hard going."""

    def __init__(self, zone: tzinfo) -> None:
        self._zone = zone

    def scan(self, span: Span, progress: Progress) -> Scan:
        script, chance = reference_yaml("demo.yaml"), random.Random(7)
        today = span.until.astimezone(self._zone).date()
        conversations = []
        for days_ago in range(_DAYS_OF_HISTORY):
            if days_ago % 7 == 4:
                continue
            hours = chance.sample(_HOURS, chance.randint(2, 3))
            for project, hour in zip(chance.sample(script["projects"], len(hours)), hours, strict=True):
                name = f"demo-{days_ago}-{hour}"
                at = datetime.combine(today - timedelta(days=days_ago), time(hour), self._zone)
                shares = (72, 5, 23) if project == script["projects"][-1] else (84, 14, 2)
                messages = []
                for number in range(chance.randint(5, 18)):
                    at += timedelta(minutes=chance.uniform(1, 12))
                    mood = chance.choices(("ordinary", "pleased", "tense"), shares)[0]
                    messages.append(Message(f"{name}-{number}", at, chance.choice(script[mood])))
                inside = tuple(each for each in messages if each.timestamp in span)
                conversations.append(Conversation(name, f"/demo/{project}", inside, (), {}))
        return Scan(tuple(conversations), starts_before_span=(span.until - span.since).days < _DAYS_OF_HISTORY)
