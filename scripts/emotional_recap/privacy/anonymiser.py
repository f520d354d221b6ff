"""Keep private matters, names and identifiers out of what is shown.

There are three layers: the deny-list, heuristics (what a clause is about, and whether each word is ordinary) and
structure. The audit asks `objection`, and so does everything here before it hands text out, so the two cannot disagree.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby, islice

from emotional_recap.affect.language import is_english
from emotional_recap.affect.text import normalise
from emotional_recap.patterns.model import Entry
from emotional_recap.privacy import titles
from emotional_recap.privacy.clauses import clauses_of
from emotional_recap.privacy.deny_list import DenyList, words_of
from emotional_recap.privacy.distress import speaks_of_self_harm
from emotional_recap.privacy.excerpts import excerpts
from emotional_recap.privacy.names import identifier_in, name_in, ordinary_tokens
from emotional_recap.privacy.quoting import all_about_work, names_work, shown_when_masked
from emotional_recap.privacy.subjects import About, Judged, judge

LAYERS = "deny-list heuristics structure"
MASK = "[…]"

MOST_MASKED_WORDS = 60
_MOST_WORDS_IN_A_NAME = 6
_HARMLESS = (About.WORK, About.NOTHING)


class Anonymiser:
    """The words in `project_names` are hidden in people's sentences too, as a folder is often named for a client."""

    def __init__(self, deny_list: Iterable[str] = (), project_names: Iterable[str] = ()) -> None:
        self._denied = DenyList(deny_list)
        self._project_words = frozenset(word for name in project_names for word in words_of(name))

    def denies(self, text: str) -> bool:
        return self._denied.found_in(text)

    def objection(self, text: str) -> str | None:
        """What the text holds that a quote must not."""
        if identifier := identifier_in(text):
            return identifier
        if name_in(text):
            return "what looks like a name"
        return "a word from your deny-list" if self.denies(text) else None

    def quote(self, text: str) -> str | None:
        """The clauses that best carry the feeling of a message that is wholly about the work. None on any doubt."""
        clauses = [judge(clause) for clause in clauses_of(text)]
        if not all_about_work(clauses) or not is_english(normalise(text)) or speaks_of_self_harm(text):
            return None
        shown = [
            _without_emoji(judged.clause.tokens) if judged.about in _HARMLESS and all(passes) else None
            for judged, passes in zip(clauses, self._passes(clauses, to_quote=True), strict=True)
        ]
        return next((excerpt for excerpt in excerpts(clauses, shown) if not self.objection(excerpt)), None)

    def masked(self, text: str) -> str:
        """The start of the message, with a mask in place of each run of doubtful words or clauses."""
        clauses = [judge(clause) for clause in clauses_of(text)]
        allowed = shown_when_masked(clauses)
        if clauses and (not any(allowed) or speaks_of_self_harm(text)):
            return MASK
        opening = clauses[: MOST_MASKED_WORDS + 1]
        words = [
            token if is_allowed and passes else MASK
            for judged, is_allowed, verdicts in zip(opening, allowed, self._passes(opening), strict=False)
            for token, passes in zip(judged.clause.tokens, verdicts, strict=True)
        ]
        if len(words) > MOST_MASKED_WORDS:
            words[MOST_MASKED_WORDS:] = [MASK]
        shown = " ".join(word for at, word in enumerate(words) if word != MASK or words[at - 1 : at] != [MASK])
        return MASK if identifier_in(shown) or self.denies(shown) else shown

    def title(self, text: str) -> str | None:
        """A short name for the work, from a conversation's title, a branch or a commit's subject. None on any doubt."""
        if len(text.strip().partition("\n")[0]) > titles.LONGEST_SOURCE or self.denies(text):
            return None
        tokens = titles.tidied(text)
        if not names_work(tokens, is_from_git=titles.is_from_git(text)) or speaks_of_self_harm(" ".join(tokens)):
            return None
        title = titles.shortened(tokens, ordinary_tokens(tokens, self._project_words, to_quote=True))
        return title if title and not self.objection(title) else None

    def entries(self, *sides: Sequence[Entry]) -> list[list[Entry]]:
        """Without the project names and feeling words that must not be shown."""
        names = dict.fromkeys(entry.project for side in sides for entry in side)
        hidden = [name for name in names if self.denies(name) or identifier_in(name.replace(".", " ")) or "@" in name]
        aliases = {name: f"Unnamed project {number}" for number, name in enumerate(hidden, 1)}
        words = {word for side in sides for entry in side for word in entry.feeling_words()}
        denied = set(filter(self.denies, words))
        return [
            [
                replace(entry.without_words(denied), project=aliases.get(entry.project, entry.project))
                if aliases or denied
                else entry
                for entry in side
            ]
            for side in sides
        ]

    def _passes(self, clauses: Sequence[Judged], to_quote: bool = False) -> list[list[bool]]:
        """For each token of each clause, whether it may be shown."""
        by_clause: list[list[bool]] = []
        for _, on_line in groupby((judged.clause for judged in clauses), lambda clause: clause.line):
            line = list(on_line)
            tokens = [_strip_emoji(token) for clause in line for token in clause.tokens]
            passes = ordinary_tokens(tokens, self._project_words, to_quote=to_quote)
            if self.denies(" ".join(tokens)):
                self._fail_denied(tokens, passes)
            verdicts = iter(passes)
            by_clause += [list(islice(verdicts, len(clause.tokens))) for clause in line]
        return by_clause

    def _fail_denied(self, tokens: Sequence[str], passes: list[bool]) -> None:
        covered: set[int] = set()
        for size in range(1, _MOST_WORDS_IN_A_NAME + 1):
            for start in range(len(tokens) - size + 1):
                span = range(start, start + size)
                if covered.isdisjoint(span) and self.denies(" ".join(tokens[start : start + size])):
                    covered.update(span)
        for at in covered:
            passes[at] = False


def _strip_emoji(token: str) -> str:
    if token.isascii():
        return token
    return "".join(character for character in token if unicodedata.category(character) not in ("So", "Sk"))


def _without_emoji(tokens: Sequence[str]) -> list[str]:
    """A picture can say what the rules cannot read."""
    return [bare for token in tokens if (bare := _strip_emoji(token))]
