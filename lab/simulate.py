"""How often the real detectors speak, on invented histories: `python -m lab.simulate [--write]`.

Prints the tables of docs/method.md.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace

from emotional_recap.patterns.findings import find
from emotional_recap.patterns.model import Finding
from lab import pages
from lab.invented_days import FLAWLESS, World, history

_PLANTED = {
    "baseline": "Baseline",
    "time_of_day": "Late nights",
    "project": "One project",
    "stretch": "Late in a stretch",
    "trend": "Trend",
}


def share(world: World, runs: int, counts: Callable[[Finding], bool] = lambda finding: True) -> float:
    """Of the histories, how many have a finding that counts."""
    return sum(any(map(counts, find(*history(world, seed))[0])) for seed in range(runs)) / runs


def power(world: World, runs: int) -> float:
    """Only the planted pattern counts, under its own name and in the right direction."""
    name = {"time_of_day": "late night", "project": "project-0", "stretch": "late"}.get(world.planted)
    kind = f"pushback_{world.planted}" if world.rises == "pushing" else world.planted
    return share(world, runs, lambda each: each.kind == kind and each.effect < 0 and each.facts.get("name") == name)


def _false_alarms(runs: int) -> Iterator[list[str]]:
    yield ["Window, conversations", "The light reader", "A flawless reader", "Light, and moods carry over (r = 0.3)"]
    for world in (World(2, 3), World(2, 14), World(7, 30), World(30, 60)):
        kinds = (world, replace(world, reader=FLAWLESS), replace(world, carry_over=0.3))
        yield [_name(world), *(f"{share(each, runs):.1%}" for each in kinds)]


def _power(runs: int) -> Iterator[list[str]]:
    yield ["Window, conversations", "What rises to 30%", *_PLANTED.values()]
    for rises, name, untested in (("pushing", "Pushing back", "trend"), ("tense", "Tense messages", "stretch")):
        for world in (World(30, 120, rises=rises), World(30, 60, rises=rises), World(7, 30, rises=rises)):
            found = (
                "" if kind == untested else f"{power(replace(world, planted=kind), runs):.0%}" for kind in _PLANTED
            )
            yield [_name(world), name, *found]


def _name(world: World) -> str:
    return f"{'48 hours' if world.days == 2 else f'{world.days} days'}, {world.conversations}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--runs", type=int, default=1000, help="histories for each false-alarm rate; power takes a fifth"
    )
    parser.add_argument("--write", action="store_true", help="also put the tables in docs/method.md")
    arguments = parser.parse_args()
    tables = {"false alarms": _false_alarms(arguments.runs), "power": _power(arguments.runs // 5)}
    pages.show("method.md", tables, arguments.write)


if __name__ == "__main__":
    main()
