"""Keep names and identifiers out of what is shown, in three layers: the deny-list, heuristics and structure.

No list of names could be complete, so the heuristic is the other way round: a word passes only if it is known
to be ordinary.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from emotional_recap.affect.text import plain_typography
from emotional_recap.core.bundle import REFERENCE, reference_yaml
from emotional_recap.patterns.model import Entry
from emotional_recap.privacy.distress import speaks_of_self_harm

LAYERS = "deny-list heuristics structure"
MASK = "[…]"

MOST_QUOTED_WORDS = 22
_MOST_QUOTED_CHARACTERS = 140
_MOST_MASKED_WORDS = 60
_STRUCTURES = {
    "an email address": r"\w@[\w-]+\.\w",
    "a link": r"\w://|\bwww\.\w|\w\.(?:com|org|net|io|dev|ai|co)\b",
    "a path": r"(?<!\S)~?/\w[\w.-]*/|\b[A-Za-z]:\\",
    "a long number": r"(?<![#\w])\d(?:[ ().-]{0,2}\d){6}",
    "a secret": r"\b(?:sk|pk|gh[pos]|xox[a-z])[-_]\w{8}|\bAKIA\w{12}",
}
_PLAIN_TOKEN = re.compile(r"(\(?)([A-Za-z]+(?:['-][A-Za-z]+){0,3}|\d{1,2}|[-&]|[:;]-?[)(D])?([.,;:!?)]*)")
_SECRET_FOLLOWS = re.compile(r"pass(?:word|phrase|code|wd)|pwd?|pin|secret|token|credentials?|street|address")


class Anonymiser:
    """The words in `project_names` are hidden in people's sentences too, as a folder is often named for a client."""

    def __init__(self, deny_list: Iterable[str] = (), project_names: Iterable[str] = ()) -> None:
        self._denied = [words for each in deny_list if (words := _words_of(each))]
        self._project_words = {word for name in project_names for word in _words_of(name)}

    def denies(self, text: str) -> bool:
        """In any letter case, with or without accents, and however the parts of a name are joined."""
        spaced = f" {' '.join(_words_of(text))} "
        return any(
            re.search(rf" {' ?'.join(map(re.escape, words))}s? ", spaced)
            or (len(joined := "".join(words)) > 4 and joined in spaced)
            for words in self._denied
        )

    def quote(self, text: str) -> str | None:
        """The message as it may be quoted, or None on any doubt."""
        tokens = plain_typography(text).split()
        is_short = 2 <= len(tokens) <= MOST_QUOTED_WORDS and len(text) <= _MOST_QUOTED_CHARACTERS
        if not is_short or "\n" in text.strip() or speaks_of_self_harm(text):
            return None
        return " ".join(tokens) if all(self._passes(tokens)) and not identifier_in(text) else None

    def masked(self, text: str) -> str:
        """The start of the message, with a mask in place of each run of doubtful words."""
        tokens = plain_typography(text).split()
        shown = tokens[:_MOST_MASKED_WORDS]
        words = [token if passes else MASK for token, passes in zip(shown, self._passes(shown), strict=True)]
        words += [MASK] * (len(tokens) > len(shown))
        return " ".join(word for at, word in enumerate(words) if word != MASK or words[at - 1 : at] != [MASK])

    def entries(self, *sides: Sequence[Entry]) -> list[list[Entry]]:
        """Without the project names and feeling words that must not be shown."""
        names = dict.fromkeys(each.project for side in sides for each in side)
        hidden = [name for name in names if self.denies(name) or identifier_in(name.replace(".", " ")) or "@" in name]
        aliases = {name: f"Unnamed project {number}" for number, name in enumerate(hidden, 1)}
        words = {word for side in sides for each in side for word in each.feeling_words()}
        denied = set(filter(self.denies, words))
        return [
            [
                replace(each.without_words(denied), project=aliases.get(each.project, each.project))
                if aliases or denied
                else each
                for each in side
            ]
            for side in sides
        ]

    def _passes(self, tokens: Sequence[str]) -> list[bool]:
        parts = [_PLAIN_TOKEN.fullmatch(token) for token in tokens]
        words = [(part[2] or "").lower() if part else "?" for part in parts]
        passes = []
        for at, (part, word) in enumerate(zip(parts, words, strict=True)):
            before, after = words[at - 1] if at else "", words[at + 1] if at + 1 < len(words) else ""
            opens_sentence = at == 0 or tokens[at - 1][-1] in ".!?"
            if not part or any(map(_SECRET_FOLLOWS.fullmatch, words[max(at - 6, 0) : at])):
                passes.append(False)
            elif word.isdigit():
                passes.append(not before.isdigit() and not after.isdigit())
            elif not word[:1].isalpha():
                passes.append(True)
            else:
                passes.append(self._is_ordinary(word, before, after) and _case_is_plain(part[2], opens_sentence))
        for words_denied in self._denied:
            for size in range(1, len(words_denied) + 1):
                for at in range(len(tokens) - size + 1):
                    if all(passes[at : at + size]) and self.denies(" ".join(tokens[at : at + size])):
                        passes[at : at + size] = [False] * size
        return passes

    def _is_ordinary(self, word: str, before: str, after: str) -> bool:
        common, known = _vocabulary()
        if "-" in word:
            return all(self._is_ordinary(part, before, after) for part in word.split("-"))
        if word not in known and re.sub(r"(.)\1\1+", r"\1", word) not in common:
            return False
        if word in _listed("also_names"):
            is_addressed = before in _listed("before_a_name")
            return not is_addressed and (after not in _listed("after_a_name") or before in ("the", "this", "that"))
        if word in common:
            return True
        beside_a_cue = before in _listed("before_a_name") or after in _listed("after_a_name") or word.endswith("'s")
        return word not in self._project_words and (before in ("the", "this", "that") or not beside_a_cue)


def identifier_in(text: str) -> str | None:
    """What the text holds that is, by its structure, no prose."""
    return next((name for name, pattern in _STRUCTURES.items() if re.search(pattern, text)), None)


def name_in(text: str) -> bool:
    """Whether a capitalised word is not one of the ordinary ones."""
    return any(word.istitle() and word.lower() not in _vocabulary()[1] for word in re.findall(r"[\w']+", text))


def _case_is_plain(word: str, opens_sentence: bool) -> bool:
    """A capital in mid-sentence marks a name. A whole word in capitals is shouting, if it is a common one."""
    if word.islower() or word == "I" or word.startswith("I'"):
        return True
    return word.lower() in _vocabulary()[0] if word.isupper() else opens_sentence and word[1:].islower()


def _words_of(text: str) -> list[str]:
    plain = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return re.findall(r"[^\W\d_]+|\d+", plain.casefold())


@cache
def _vocabulary() -> tuple[frozenset[str], frozenset[str]]:
    """The commonest words, and all the ordinary ones."""
    text = (REFERENCE / "quotable.txt").read_text(encoding="utf-8")
    return frozenset(text.partition("\n\n")[0].split()), frozenset(text.split())


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(reference_yaml("privacy.yaml")[name].split())
