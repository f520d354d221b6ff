"""Turn ratings into Learned rules, and take back those that no longer fit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from emotional_recap.preferences import file, journal, ratings
from emotional_recap.preferences.journal import Section
from emotional_recap.preferences.ratings import Rule
from emotional_recap.preferences.values import LISTS, PARSERS, Preferences, written

_TO_PROMOTE, _TO_DEMOTE, _RECENT = 3, 2, 10
_EVENTS = ("promoted", "demoted", "retired")
# One rating may reorder or trim the cards, and nothing else.
_SOFT = ("lead_with", "max_cards", "plain_counts")


def rate(folder: Path, recap: str, tone_used: str, answers: Mapping[str, str]) -> list[str]:
    """Record the answers over any earlier ones for that recap. Returns a sentence for each change of rule."""
    with file.held(folder):
        sections = journal.load(folder)
        section = journal.section_for(sections, recap)
        for key, value in {**answers, "tone_used": tone_used}.items():
            section.drop(key)
            section.add(key, value)
        section.drop("signal")
        for signal in [f"prefers {_named(rule)}" for rule in ratings.spoken_for(*_opinion(section))] or ["no change"]:
            section.add("Signal", signal)
        journal.save(folder, sections)
        news = [*_demote(folder, sections), *_promote(folder, sections)]
        journal.save(folder, sections)
    return news


def set_explicitly(folder: Path, key: str, value: str) -> list[str]:
    """Under Defaults. A Learned rule that would overrule it is retired, and earlier ratings do not bring it back."""
    with file.held(folder):
        settings, news = file.load(folder), []
        if key in LISTS:  # a name leaves a list only when the person takes it out
            if new := tuple(name for name in PARSERS[key](value) if name not in getattr(settings.chosen, key)):
                file.put(folder, "defaults", key, written(new), keep_earlier=True)
            return []
        learned = settings.learned
        file.put(folder, "defaults", key, value)
        wanted, sections = PARSERS[key](value), journal.load(folder)
        opposed = [rule for rule in _support(sections) if rule.key == key and rule.value != wanted]
        if learned.get(key, wanted) != wanted:
            opposed = [Rule(key, learned[key])]
            file.put(folder, "learned", key, None)
            news.append(f"The learned rule “{_named(opposed[0])}” is retired.")
        if opposed:
            sections[-1].add("Retired", _named(opposed[0]))
            journal.save(folder, sections)
    return news


def biased(folder: Path, settings: file.Settings) -> Preferences:
    """With what recent ratings lean toward, wherever no line states a value."""
    leanings: dict[Rule, None] = {}
    for opinion in map(_opinion, journal.load(folder)[1:][-_RECENT:]):
        leanings = {rule: None for rule in leanings if not ratings.speaks_against(rule, *opinion)}
        leanings |= dict.fromkeys(ratings.spoken_for(*opinion))
    soft = {rule.key: rule.value for rule in leanings if rule.key in _SOFT and rule.key not in settings.tiers}
    return replace(settings.chosen, **soft)


def _demote(folder: Path, sections: list[Section]) -> list[str]:
    news = []
    for rule in (Rule(*each) for each in file.load(folder).learned.items()):
        against = [
            each for each in _since_last_change(sections, rule.key) if ratings.speaks_against(rule, *_opinion(each))
        ]
        if len(against) >= _TO_DEMOTE:
            file.put(folder, "learned", rule.key, None)
            sections[-1].add("Demoted", _named(rule))
            news.append(f"Two ratings went against the learned rule “{_named(rule)}”, so it is dropped.")
    return news


def _promote(folder: Path, sections: list[Section]) -> list[str]:
    news = []
    for rule, support in _support(sections).items():
        if support >= _TO_PROMOTE and file.load(folder).learned.get(rule.key) != rule.value:
            file.put(folder, "learned", rule.key, written(rule.value))
            sections[-1].add("Promoted", _named(rule))
            news.append(f"Three ratings agree, so “{_named(rule)}” is now a standing rule. `config set` changes it.")
    return news


def _support(sections: Sequence[Section]) -> Counter[Rule]:
    """How many recaps speak for each rule. Two against wipe out what came before them."""
    support: Counter[Rule] = Counter()
    for rule in dict.fromkeys(rule for each in sections for rule in ratings.spoken_for(*_opinion(each))):
        against = 0
        for opinion in map(_opinion, _since_last_change(sections, rule.key, rule)):
            support[rule] += rule in ratings.spoken_for(*opinion)
            if (against := against + ratings.speaks_against(rule, *opinion)) >= _TO_DEMOTE:
                support[rule] = against = 0
    return +support


def _since_last_change(sections: Sequence[Section], key: str, rule: Rule | None = None) -> Sequence[Section]:
    """The ratings that demoted one tone still count toward the next."""

    def is_change(section: Section) -> bool:
        lines = [(event, line) for event in _EVENTS for line in section.values(event) if line.startswith(f"{key}:")]
        return any(event != "demoted" or not rule or line == _named(rule) for event, line in lines)

    return sections[max((index + 1 for index, each in enumerate(sections) if is_change(each)), default=0) :]


def _opinion(section: Section) -> tuple[dict[str, str], str]:
    given = {rating: ratings.answer(rating, value) for rating in ratings.RATINGS for value in section.values(rating)}
    return {rating: value for rating, value in given.items() if value}, [*section.values("tone_used"), "warm"][0]


def _named(rule: Rule) -> str:
    return f"{rule.key}: {written(rule.value)}"
