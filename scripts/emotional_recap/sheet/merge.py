"""Lay an update's content over a sheet. History (journal, XP, what is over) is added elsewhere."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import Any

from emotional_recap.sheet import dates, routes, schema
from emotional_recap.sheet.values import Record, Route, folded, listed, number, record, records, same, stored

# A replaced entry keeps these, since leaving one out never means "forget it".
_STICKY = frozenset({"id", "xpReward", "xpPerUnit", "sliderXpRewards", "relapses"})
_ALWAYS_BY_FIELD = frozenset({(), ("enemies",), ("statusSliders",), ("coreSkills",), ("sliderXpRewards",)})


@dataclass(frozen=True, slots=True)
class Merge:
    """With `by_name`, lists and entries are patched. Without it, each top-level key is replaced."""

    before: Record
    day: date
    by_name: bool = False

    def value(self, old: Any, new: Any, route: Route) -> Any:
        rule = schema.rule_at(route)
        if same(old, new):
            return old
        if isinstance(new, dict):
            if route == ("mainQuest",):
                is_same = not routes.name_of(new) or routes.pair([new], [old])
                return self._identified([self._record(record(old) if is_same else {}, new, route)], [old], route)[0]
            return self._record(record(old), new, route)
        if isinstance(new, list) and rule.get("type") == "array":
            return self._list(listed(old), new, route, patch=self.by_name and not rule.get("replacedWhole"))
        return self._as_the_format_writes(new, rule)

    @staticmethod
    def _as_the_format_writes(value: Any, rule: Record) -> Any:
        if "dateForm" in rule and (day := dates.parse(value)):
            return dates.written(day, rule["dateForm"])
        if rule.get("type") in ("number", "integer") and (figure := number(value)) is not None:
            return stored(figure)
        return next((choice for choice in rule.get("enum", ()) if folded(choice) == folded(value)), value)

    def _record(self, old: Record, new: Record, route: Route) -> Record:
        known, merged = schema.fields_at(route), dict(old)
        for key in known:
            rule = schema.rule_at((*route, key))
            default = dates.written(self.day, rule["dateForm"]) if "dateForm" in rule else rule.get("default")
            kept = self.by_name or route in _ALWAYS_BY_FIELD or key in _STICKY or default is not None
            if key not in new and not kept:
                merged.pop(key, None)
            if route and not old and new.get(key) is None and default is not None:
                new = {**new, key: default}
        for key, value in new.items():
            if value is not None:
                # An unknown object is only ever added to.
                if key in known or isinstance(value, dict) or not isinstance(old.get(key), dict):
                    merged[key] = self.value(old.get(key), value, (*route, key))
            elif key in known and old.get(key) is not None:
                del merged[key]
        return merged

    def _list(self, old: list[Any], new: list[Any], route: Route, patch: bool) -> list[Any]:
        pairs = routes.pair(new, old)
        merged = list(old) if patch else []
        for index, entry in enumerate(new):
            was = old[pairs[index]] if index in pairs else self._moved(entry, route)
            now = self.value(was, entry, (*route, index))
            if patch and index in pairs:
                merged[pairs[index]] = now
            else:
                merged.append(now)
        return self._identified(merged, old, (*route, 0))

    def _moved(self, entry: Any, route: Route) -> Any:
        """An enemy that changes lists is still the same enemy."""
        if route[0] != "enemies" or route[-1] not in ("bosses", "minions", "current"):
            return None
        was = routes.at(self.before, routes.find(entry, self.before, routes.enemies(self.before)))
        other_rank = ("type", "belief") if route[-1] == "bosses" else ("minions",)
        return was and {key: value for key, value in was.items() if key not in other_rank}

    @staticmethod
    def _identified(merged: list[Any], old: list[Any], route: Route) -> list[Any]:
        """New entries get an id, by which they can later be renamed."""
        if "id" in schema.fields_at(route):
            pairs, taken = routes.pair(merged, old), {folded(entry.get("id")) for entry in records(merged + old)}
            for index, entry in enumerate(merged):
                if isinstance(entry, dict) and index not in pairs and "id" not in entry:
                    stem = "-".join(re.findall(r"\w+", folded(routes.name_of(entry)).replace("'", "")))[:60] or "entry"
                    ids = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
                    entry["id"] = next(candidate for candidate in ids if candidate not in taken)
                    taken.add(entry["id"])
        return merged
