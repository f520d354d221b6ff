"""How things stand for one viewer, in the words that the terminal and the page share."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta

from emotional_recap.memo.entry import SELF, STATUSES, Entry
from emotional_recap.memo.patterns import Pattern
from emotional_recap.memo.view import View

_LATELY = timedelta(days=30)
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
TITLES = {"healed": "Healed", "healing": "Healing", "active": "Still tender"}
_SEEN_BY = {"private": "private", "reminders": "reminders only", "shared": "shared"}


@dataclass(frozen=True, slots=True)
class Timeline:
    view: View
    now: datetime
    groups: dict[str, list[Entry]]
    open_a_month_ago: int
    eased_lately: int

    @property
    def headline(self) -> str:
        healed, healing, active = (len(self.groups[status]) for status in STATUSES)
        if healed:
            rest = f", and {_spelled(healing)} {'is' if healing == 1 else 'are'} on the way" if healing else ""
            return f"{_moments(healed)} {'has' if healed == 1 else 'have'} healed{rest}".capitalize()
        if healing:
            return f"{_moments(healing)} {'is' if healing == 1 else 'are'} beginning to heal".capitalize()
        return f"{_moments(active)}, kept with care".capitalize() if active else "A notebook with room in it"

    @property
    def progress(self) -> list[str]:
        """Only what has eased. A month that got harder is plain from the entries, and is not totted up."""
        lines = []
        still_open = len(self.groups["active"]) + len(self.groups["healing"])
        if self.eased_lately:
            lines.append(f"{_moments(self.eased_lately).capitalize()} eased in the last 30 days.")
        if still_open < self.open_a_month_ago:
            lines.append(f"Fewer are open than a month ago: {still_open:,}, down from {self.open_a_month_ago:,}.")
        settled = [each.word for each in self.view.patterns if not each.open and each.kind == "trigger"]
        return lines + [f"“{word}” kept coming up, and each of those moments has healed." for word in settled[:2]]


def timeline(view: View, now: datetime) -> Timeline:
    then, open_then, eased = now - _LATELY, 0, 0
    for entry in view.entries:
        changes = entry.changes()
        earlier = [status for time, status in changes if time <= then]
        open_then += bool(earlier) and earlier[-1] != "healed"
        eased += STATUSES.index(entry.status) < STATUSES.index(earlier[-1] if earlier else "active")
    groups = {status: [each for each in view.entries if each.status == status] for status in STATUSES}
    return Timeline(view, now, groups, open_then, eased)


def byline(entry: Entry) -> tuple[str, str]:
    """Whose it is, and who may see it."""
    who = f"{entry.reporter}, reflecting" if entry.about == SELF else f"{entry.reporter}, about {entry.about}"
    return who, _SEEN_BY[entry.visibility]


def tally(pattern: Pattern) -> str:
    whose = f" of {pattern.reporter}'s" if pattern.reporter else ""
    count = len(pattern.entries)
    return f"{count:,}{whose} {'entry' if count == 1 else 'entries'}, {pattern.open:,} open"


def _spelled(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def _moments(count: int) -> str:
    return f"{_spelled(count)} moment{'' if count == 1 else 's'}"
