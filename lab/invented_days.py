"""Invent a history at the rates measured on real prompts, and misread it as a reader would. It has no text."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone

from emotional_recap.affect.model import Markers, Move, Polarity, Reading
from emotional_recap.patterns.clock import day_of
from emotional_recap.patterns.model import BASELINE, Entry

END = datetime(2026, 8, 31, 18, tzinfo=timezone.utc)
_MARKERS = Markers(0, 0, 0, 0, 0, 14, 1, None)

# Measured on 7,210 real prompts.
_TENSE, _PLEASED, _PUSHING, _FAULT, _WORKS = 0.02, 0.03, 0.08, 0.08, 0.03
_PUSHING_AFTER = {"next": 0.06, "works": 0.08, "fault": 0.21, "again": 0.31, "correct": 0.13}
_TENSE_IN = {"next": 0.003, "works": 0.001, "fault": 0.03, "again": 0.15, "correct": 0.16}
_PLEASED_IN = {"next": 0.007, "works": 0.71, "fault": 0.0, "again": 0.003, "correct": 0.0}
# Over half of a reader's false tense verdicts fall on the sixth of messages that report trouble.
_MISREAD_IN_TROUBLE, _MISREAD_OTHERWISE = 3.75, 0.48
# Some conversations' jargon misleads a reader more than others'.
_JARGON = 0.5


@dataclass(frozen=True)
class Skill:
    precision: float = 1.0
    recall: float = 1.0

    def says_so(self, rng: random.Random, is_so: bool, share: float, proneness: float) -> bool:
        """`share` of all messages are so."""
        false_alarms = share * self.recall * (1 / self.precision - 1) / (1 - share)
        return rng.random() < (self.recall if is_so else false_alarms * proneness)


@dataclass(frozen=True)
class Reader:
    tense: Skill = Skill()
    pleased: Skill = Skill()
    pushing: Skill = Skill()


FLAWLESS = Reader()
# The lower of its held-out and cross-validated figures.
LIGHT = Reader(tense=Skill(0.59, 0.44), pleased=Skill(0.92, 0.94), pushing=Skill(0.69, 0.38))


@dataclass(frozen=True)
class World:
    """Moods are standard deviations on the log-odds of pushing back, and of a tense message.

    Where a pattern is `planted`, the share of pushing back or of tense messages `rises` `to` the given one.
    """

    days: int
    conversations: int
    reader: Reader = LIGHT
    day_mood: float = 0.5
    conversation_mood: float = 0.5
    carry_over: float = 0.0
    planted: str = ""
    rises: str = "pushing"
    to: float = 0.3


@dataclass(frozen=True)
class _Conversation:
    """`strength` is how fully the planted pattern holds here, from 0 to 1."""

    name: str
    opens: datetime
    project: str
    agent: str
    mood: float
    strength: float


def history(world: World, seed: int) -> tuple[list[Entry], list[Entry]]:
    """The window and its baseline, which is as busy."""
    rng = random.Random(f"{world} {seed}")
    entries = [entry for conversation in _conversations(rng, world) for entry in _messages(rng, world, conversation)]
    entries.sort(key=lambda entry: entry.at)
    opens = END - timedelta(days=world.days)
    return [each for each in entries if each.at >= opens], [each for each in entries if each.at < opens]


def _conversations(rng: random.Random, world: World) -> Iterator[_Conversation]:
    """Projects come in bursts, and so do late nights."""
    opens, length = END - timedelta(days=world.days), world.days + BASELINE.days
    projects = [f"project-{number}" for number in range(rng.randint(2 if world.planted == "project" else 1, 6))]
    agents = ["one", "another"][: rng.randint(1, 2)]
    late_share, mood, days = rng.uniform(0.1, 0.5), rng.gauss(0, 1), []
    for _ in range(length + 2):
        mood = world.carry_over * mood + math.sqrt(1 - world.carry_over**2) * rng.gauss(0, 1)
        days.append((mood * world.day_mood, rng.choice(projects), min(1, late_share * rng.choice((0.5, 1.5)))))

    in_baseline = round(min(world.conversations / world.days, 4) * BASELINE.days)
    for number in range(world.conversations + in_baseline):
        since, until = (opens, END) if number < world.conversations else (opens - BASELINE, opens)
        at = until
        while not since <= at < until - timedelta(hours=1):
            ago = rng.randrange(length + 1)
            mood, main_project, late_chance = days[ago]
            hour = rng.uniform(22, 26) if rng.random() < late_chance else rng.uniform(7, 21)
            at = END.replace(hour=0) - timedelta(days=ago, hours=-hour)
        project = main_project if rng.random() < 0.6 else rng.choice(projects)
        strength = {
            "time_of_day": not 6 <= at.hour < 22,
            "project": project == projects[0],
            "trend": max(0.0, (at - opens) / (END - opens)),
            "baseline": at >= opens,
        }.get(world.planted, 0)
        own_mood = mood + rng.gauss(0, world.conversation_mood)
        yield _Conversation(str(number), at, project, rng.choice(agents), own_mood, strength)


def _messages(rng: random.Random, world: World, conversation: _Conversation) -> Iterator[Entry]:
    at, move, jargon = conversation.opens, None, rng.lognormvariate(-(_JARGON**2) / 2, _JARGON)

    def chance(what: str, usual: float) -> float:
        is_late = at - conversation.opens >= timedelta(hours=1)
        strength = (is_late if world.planted == "stretch" else conversation.strength) * (world.rises == what)
        share = usual + strength * max(0.0, world.to - usual)
        # Widened, so that the share comes out as given once moods have pulled it toward a half.
        widening = math.sqrt(1 + 0.346 * (world.day_mood**2 + world.conversation_mood**2))
        return 1 / (1 + math.exp(-(widening * math.log(share / (1 - share)) + conversation.mood)))

    for _ in range(max(1, round(rng.lognormvariate(math.log(8), 0.9)))):
        at += timedelta(minutes=rng.lognormvariate(math.log(4), 0.8))
        is_first = move is None
        move = _move(rng, chance("pushing", _PUSHING_AFTER[move]) if move else None)
        is_tense = rng.random() < chance("tense", _TENSE_IN[move])
        is_pleased = not is_tense and rng.random() < _PLEASED_IN[move]
        reading = _misread(rng, world.reader, move, is_tense, is_pleased, 0.0 if is_first else jargon)
        yield Entry(
            at, day_of(at, 6), conversation.project, conversation.name, reading, reading, agent=conversation.agent
        )


def _move(rng: random.Random, pushing: float | None) -> Move:
    """A first message has no attempt to answer."""
    if pushing is not None and rng.random() < pushing:
        return rng.choice(("again", "correct"))
    draw = rng.random()
    return "fault" if draw < _FAULT else "works" if pushing is not None and draw > 1 - _WORKS else "next"


def _misread(
    rng: random.Random, reader: Reader, move: Move, is_tense: bool, is_pleased: bool, jargon: float
) -> Reading:
    proneness = _MISREAD_OTHERWISE if move in ("next", "works") else _MISREAD_IN_TROUBLE
    polarity: Polarity = "neutral"
    if reader.tense.says_so(rng, is_tense, _TENSE, jargon * proneness):
        polarity = "negative"
    elif reader.pleased.says_so(rng, is_pleased, _PLEASED, 1):
        polarity = "positive"
    pushes = move in ("again", "correct")
    if reader.pushing.says_so(rng, pushes, _PUSHING, jargon) != pushes:
        move = "next" if pushes else "again"
    sign = {"negative": -1, "positive": 1}.get(polarity, 0)
    valence = sign * rng.uniform(0.3, 1) if sign else rng.gauss(0, 0.03)
    arousal = rng.uniform(0.3, 0.8) if sign else rng.uniform(0.18, 0.26)
    return Reading(polarity, valence, arousal, (), (), None, "", None, (), _MARKERS, move)
