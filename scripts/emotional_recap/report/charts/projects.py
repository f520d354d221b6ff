"""How the time divided between projects, and between agents. Widths are percentages."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from emotional_recap.patterns.aggregates import Tally, grouped, tally
from emotional_recap.patterns.analysis import Course
from emotional_recap.patterns.days import minutes_by
from emotional_recap.report import phrases
from emotional_recap.sources.registry import label_of

_MOST_BARS = 8
_LEAST_MESSAGES = 5


@dataclass(frozen=True, slots=True)
class Bar:
    name: str
    time: str
    mix: str
    width: float


def project_bars(course: Course) -> tuple[list[Bar], str]:
    """With fewer than two that can be compared, there is only the line."""
    projects = course.counts.projects
    enough = {name: counts for name, counts in projects.items() if counts.messages >= _LEAST_MESSAGES}
    if len(enough) < 2:
        first, *others = projects
        rest = f", with a few messages in {phrases.spelled(len(others), 'other project')}" if others else ""
        return [], f"It was {'mostly' if others else 'all'} in {phrases.displayable(first)}{rest}."
    drawn = _bars(dict(list(enough.items())[:_MOST_BARS]), minutes_by(course.days, "project"))
    left = len(projects) - len(drawn)
    return drawn, f"Not shown: {phrases.counted(left, 'quieter project')}." if left else ""


def agent_bars(course: Course) -> list[Bar]:
    """Time and messages alone. Agents are compared only by the tests against chance."""
    agents = grouped(course.window.entries, lambda entry: entry.agent)
    if len(agents) < 2:
        return []
    minutes = Counter({label_of(agent): total for agent, total in minutes_by(course.days, "agent").items()})
    return _bars({label_of(agent): tally(entries) for agent, entries in agents.items()}, minutes, with_feeling=False)


def _bars(tallies: Mapping[str, Tally], minutes: Counter[str], with_feeling: bool = True) -> list[Bar]:
    most, bars = max(1, *(minutes[name] for name in tallies)), []
    for name in sorted(tallies, key=lambda name: -minutes[name]):
        counts = tallies[name]
        kinds = {"pleased": counts.pleased, "tense": counts.tense, "pushing back": counts.pushed_back}
        mix = [f"{count:,} {kind}" for kind, count in kinds.items() if count and with_feeling]
        width = round(max(100 * minutes[name] / most, 0.5), 1)
        described = " · ".join([phrases.counted(counts.messages, "message"), *mix])
        bars.append(Bar(phrases.displayable(name), phrases.brief(minutes[name]), described, width))
    return bars
