"""The four ratings, and the preference that each answer speaks for or against."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

# Each answer, with the other ways of saying it.
RATINGS: dict[str, dict[str, tuple[str, ...]]] = {
    "tone_fit": {"warm": (), "clinical": (), "direct": (), "preachy": (), "off": ()},
    "accuracy": {
        "matched": ("matched-my-experience",),
        "mostly-right": ("mostly",),
        "off-base": ("off",),
        "cant-tell": ("cannot-tell", "unsure"),
    },
    "usefulness": {
        "insightful": (),
        "generic": (),
        "missed": ("missed-the-real-thing",),
        "too-many-flags": ("too-many",),
    },
    "design": {"loved": (), "fine": (), "cluttered": (), "didnt-open": ("did-not-open",)},
}


@dataclass(frozen=True, slots=True)
class Rule:
    key: str
    value: Any


_RULES = {
    # The rule, the rating that bears on it, the answer that speaks for it, and those that speak against.
    Rule("lead_with", "rhythm"): ("accuracy", "off-base", ("matched", "mostly-right")),
    Rule("max_cards", 3): ("usefulness", "too-many-flags", ("missed", "generic")),
    Rule("plain_counts", False): ("usefulness", "generic", ("missed",)),
    Rule("citation_depth", "minimal"): ("design", "cluttered", ("loved",)),
    Rule("auto_open", False): ("design", "didnt-open", ("loved", "fine", "cluttered")),
}
_PLAINER_THAN = {"warm": "clinical", "clinical": "direct", "direct": "clinical"}


def answer(rating: str, given: str) -> str | None:
    slug = re.sub(r"[^a-z]+", "-", re.sub(r"['’]", "", given.lower())).strip("-")
    return next((name for name, others in RATINGS[rating].items() if slug in (name, *others)), None)


def spoken_for(answers: Mapping[str, str], tone_used: str) -> list[Rule]:
    fit = answers.get("tone_fit", "")
    tone = _PLAINER_THAN.get(tone_used) if fit == "preachy" else fit
    rules = [rule for rule, (rating, wanted, _) in _RULES.items() if answers.get(rating) == wanted]
    return [Rule("tone", tone), *rules] if tone in _PLAINER_THAN else rules


def speaks_against(rule: Rule, answers: Mapping[str, str], tone_used: str) -> bool:
    if rule.key == "tone":
        fit = answers.get("tone_fit", rule.value)
        return bool(tone_used == rule.value if fit in ("preachy", "off") else fit != rule.value)
    rating, _, against = _RULES.get(rule, ("", "", ()))
    return answers.get(rating) in against
