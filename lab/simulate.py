"""How often the real detectors speak, on invented histories: `python -m lab.simulate [--write]`.

Prints the tables of docs/method.md. No text is read: each message is given its polarity directly.
"""

from __future__ import annotations

import argparse
import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, timezone

from emotional_recap.affect.model import Markers, Reading
from emotional_recap.patterns.clock import day_of
from emotional_recap.patterns.findings import find
from emotional_recap.patterns.model import BASELINE, Entry, Finding
from lab import pages

END = datetime(2026, 8, 31, 18, tzinfo=timezone.utc)
_MARKERS = Markers(0, 0, 0, 0, 0, 14, 1, None)


@dataclass(frozen=True)
class World:
    """Moods are standard deviations on the log-odds of a tense message. The baseline is as busy as the window."""

    days: int
    conversations: int
    day_mood: float = 0.7
    conversation_mood: float = 0.7
    carry_over: float = 0.0
    tense: float = 0.11
    pleased: float = 0.09
    planted: str = ""
    planted_tense: float = 0.55


def without_day_moods(world: World) -> World:
    """As much mood in all, but none of it shared by a day's conversations."""
    return replace(world, day_mood=0.0, conversation_mood=math.hypot(world.day_mood, world.conversation_mood))


def history(world: World, seed: int) -> tuple[list[Entry], list[Entry]]:
    """The window and its baseline. Projects come in bursts, and so do late nights."""
    rng = random.Random(f"{world} {seed}")
    opens, length = END - timedelta(days=world.days), world.days + BASELINE.days
    projects = [f"project-{number}" for number in range(rng.randint(2 if world.planted == "project" else 1, 6))]
    late_share, mood, days = rng.uniform(0.1, 0.5), rng.gauss(0, 1), []
    for _ in range(length + 2):
        mood = world.carry_over * mood + math.sqrt(1 - world.carry_over**2) * rng.gauss(0, 1)
        days.append((mood * world.day_mood, rng.choice(projects), min(1, late_share * rng.choice((0.5, 1.5)))))

    entries = []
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
        tense = world.tense + strength * (world.planted_tense - world.tense)
        entries += _conversation(
            rng, world, at, project, str(number), tense, mood + rng.gauss(0, world.conversation_mood)
        )
    entries.sort(key=lambda entry: entry.at)
    return [each for each in entries if each.at >= opens], [each for each in entries if each.at < opens]


def _conversation(
    rng: random.Random, world: World, at: datetime, project: str, name: str, tense: float, mood: float
) -> Iterator[Entry]:
    # Widened, so that the share comes out near `tense` once moods have pulled it toward a half.
    widening = math.sqrt(1 + 0.346 * (world.day_mood**2 + world.conversation_mood**2))
    tense = 1 / (1 + math.exp(-(widening * math.log(tense / (1 - tense)) + mood)))
    pleased = (1 - tense) * world.pleased / (1 - world.tense)
    for _ in range(max(1, round(rng.lognormvariate(math.log(8), 0.8)))):
        at += timedelta(minutes=rng.uniform(0.5, 4))
        draw = rng.random()
        polarity, sign = ("negative", -1) if draw < tense else ("positive", 1) if draw > 1 - pleased else ("neutral", 0)
        valence = sign * rng.uniform(0.3, 1) if sign else rng.gauss(0, 0.03)
        arousal = rng.uniform(0.3, 0.8) if sign else rng.uniform(0.18, 0.26)
        reading = Reading(polarity, valence, arousal, (), (), None, "", None, (), _MARKERS)
        yield Entry(at, day_of(at, 6), project, name, reading, reading)


def share(world: World, runs: int, counts: Callable[[Finding], bool] = lambda finding: True) -> float:
    """Of the histories, how many have a finding that counts."""
    return sum(any(map(counts, find(*history(world, seed))[0])) for seed in range(runs)) / runs


def power(world: World, runs: int) -> float:
    """Only the planted pattern counts, under its own name and in the right direction."""
    name = {"time_of_day": "late night", "project": "project-0"}.get(world.planted)
    return share(
        world, runs, lambda each: each.kind == world.planted and each.effect < 0 and each.facts.get("name") == name
    )


def _false_alarms(runs: int) -> Iterator[list[str]]:
    yield ["Window, conversations", "Good and bad days", "The same, 91% plain", "Moods carry over (r = 0.3)"]
    for world in (World(2, 3), World(2, 14), World(7, 30), World(30, 60)):
        kinds = (world, replace(world, tense=0.055, pleased=0.035), replace(world, carry_over=0.3))
        yield [_name(world), *(f"{share(each, runs):.1%}" for each in kinds)]


def _power(runs: int) -> Iterator[list[str]]:
    yield ["Window, conversations", "Tense share rises to", "Moods", "Late nights", "One project", "Trend", "Baseline"]
    month = World(30, 60)
    for world in (without_day_moods(month), month, replace(month, planted_tense=0.35), World(7, 30), World(2, 8)):
        found = [power(replace(world, planted=kind), runs) for kind in ("time_of_day", "project", "trend", "baseline")]
        moods = "Day and conversation" if world.day_mood else "Conversation"
        yield [_name(world), f"{world.planted_tense:.0%}", moods, *(f"{each:.1%}" for each in found)]


def _name(world: World) -> str:
    return f"{'48 hours' if world.days == 2 else f'{world.days} days'}, {world.conversations}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000, help="histories for each figure")
    parser.add_argument("--write", action="store_true", help="also put the tables in docs/method.md")
    arguments = parser.parse_args()
    tables = {"false alarms": _false_alarms(arguments.runs), "power": _power(arguments.runs)}
    pages.show("method.md", tables, arguments.write)


if __name__ == "__main__":
    main()
