"""How things stand, for one viewer or for the two together."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta

from emotional_recap.memo.entry import STATUSES, Entry
from emotional_recap.memo.view import Together, View
from emotional_recap.memo.wording import wording

_LATELY = timedelta(days=30)
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True, slots=True)
class Timeline:
    view: View | Together
    now: datetime
    groups: dict[str, list[Entry]]
    open_a_month_ago: int
    eased_lately: int

    @property
    def headline(self) -> str:
        """The key of a sentence in memo-page.yaml. It names the best that is true, and never counts hurts."""
        good, healed, healing, active = self.groups.values()
        if good:
            return "headline_both" if healed else "headline_easing" if healing else "headline_good"
        if healed or healing:
            return "headline_healed" if healed else "headline_healing"
        return "headline_kept" if active else "headline_empty"

    @property
    def settled_triggers(self) -> list[str]:
        settled = (pattern for pattern in self.view.patterns if not pattern.open and pattern.kind == "trigger")
        return [pattern.word for pattern in settled if pattern.word][:2]

    @property
    def progress(self) -> list[str]:
        """Only what has eased. A month that got harder is plain from the entries, and is not totted up."""
        lines = []
        still_open = len(self.groups["active"]) + len(self.groups["healing"])
        if self.eased_lately:
            lines.append(f"{_moments(self.eased_lately).capitalize()} eased in the last 30 days.")
        if still_open < self.open_a_month_ago:
            lines.append(f"Fewer are open than a month ago: {still_open:,}, down from {self.open_a_month_ago:,}.")
        return lines + [wording("en")["settled"].format(word) for word in self.settled_triggers]


def timeline(view: View | Together, now: datetime) -> Timeline:
    then, open_then, eased = now - _LATELY, 0, 0
    for entry in (entry for entry in view.entries if entry.kind == "hurt"):
        changes = entry.changes()
        earlier = [status for time, status in changes if time <= then]
        open_then += bool(earlier) and earlier[-1] != "healed"
        eased += STATUSES.index(entry.status) < STATUSES.index(earlier[-1] if earlier else "active")
    groups = {name: [entry for entry in view.entries if entry.standing == name] for name in ("good", *STATUSES)}
    return Timeline(view, now, groups, open_then, eased)


def _spelled(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def _moments(count: int) -> str:
    return f"{_spelled(count)} moment{'' if count == 1 else 's'}"
