"""What one recap was asked to do."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from emotional_recap.cli.selection import SelectionFlags
from emotional_recap.state.preference_values import PARSERS, Preferences, written

# The preferences that have a flag.
_SAVED_CHOICES = ("format", "report_dir", "tone", "reader", "quotes", "auto_open")


@dataclass(frozen=True, slots=True)
class Request:
    """`choices` are the preferences that flags overrule."""

    flags: SelectionFlags
    choices: Mapping[str, Any]
    dry_run: bool = False
    share: bool = False
    demo: bool = False
    force: bool = False
    as_json: bool = False
    for_agent: bool = False
    is_resuming: bool = False

    def saved(self, flags: SelectionFlags, chosen: Preferences) -> dict[str, Any]:
        """For `resume`. The flags must have their moment, zone and folder fixed."""
        choices = {key: getattr(chosen, key) for key in _SAVED_CHOICES}
        return {**asdict(flags), **choices, "share": self.share, "force": self.force}


def restored(saved: Mapping[str, Any]) -> Request:
    """Raises KeyError or ValueError if a field is missing or is not of its kind."""
    given = {each.name: saved[each.name] for each in fields(SelectionFlags) if each.name != "exclude"}
    if not all(isinstance(value, str | None) for value in given.values()) or not isinstance(saved["exclude"], list):
        raise ValueError("the selection is not text")
    flags = replace(SelectionFlags(**given), exclude=tuple(map(str, saved["exclude"])))
    choices = {key: PARSERS[key](written(saved[key])) for key in _SAVED_CHOICES}
    return Request(flags, choices, share=saved["share"] is True, force=saved["force"] is True, is_resuming=True)
