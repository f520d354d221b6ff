"""What one clause is about.

No list of private things could be complete, so a clause has to earn its place: its words about software must outweigh
all those that could be about something else. With no such word, it must have one of a few known shapes.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from emotional_recap.affect.words import feeling_words
from emotional_recap.core.bundle import reference_yaml
from emotional_recap.privacy.clauses import Clause
from emotional_recap.privacy.evidence import (
    AGAINST_LOADED,
    doubt_of,
    evidence_by_word,
    harmless_words,
    names_software,
    personal_words,
    words_in,
)
from emotional_recap.privacy.first_person import SELF, describes_someone, speaks_of_self
from emotional_recap.privacy.vocabulary import name_cues, ordinary_words, subject_pattern, subject_words

_FOR_AN_INSTRUCTION = 2
_MOST_WORDS_OF_FILLER = 4
_SUBJECTS = SELF | {"we", "were", "weve", "they", "theyre", "them", "the", "got", "back", "things"}
_SECRETS = frozenset({"login", "key", "token", "secret", "username", "address", "code"})
_NO_VERDICT = frozenset({"again", "still", "lost", "forever", "circles", "stuck", "ignored", "ignoring", "ruined"})


class About(Enum):
    WORK = auto()
    NOTHING = auto()  # "ok", "so far": harmless, and no evidence
    PERHAPS_WORK = auto()
    SOMEONE = auto()  # work, or harmless words, with someone in them
    UNKNOWN = auto()
    PERHAPS_LIFE = auto()
    LIFE = auto()


@dataclass(frozen=True)
class Judged:
    clause: Clause
    words: tuple[str, ...]
    about: About
    evidence: int


def judge(clause: Clause) -> Judged:
    words = tuple(word for token in clause.tokens for word in words_in(token))
    evidence = sum(evidence_by_word().get(word, 0) for word in words) + _FOR_AN_INSTRUCTION * is_instruction(words)
    return Judged(clause, words, _subject(words, evidence), evidence)


def is_personal(words: Sequence[str]) -> bool:
    return not personal_words().isdisjoint(words) or bool(subject_pattern("private_phrases").search(" ".join(words)))


def is_instruction(words: Sequence[str]) -> bool:
    return next((word for word in words if word not in subject_words("before_an_instruction")), "") in _instructions()


def _subject(words: tuple[str, ...], evidence: int) -> About:
    if is_personal(words) or _gives_a_secret(words):
        return About.LIFE
    if subject_pattern("reactions").fullmatch(" ".join(words)):
        return About.WORK
    is_technical = names_software(words)
    doubts = [doubt_of(word) for word in words]
    doubt = sum(doubts)
    if not is_technical and not subject_words("mood").isdisjoint(words):
        return About.PERHAPS_LIFE
    if speaks_of_self(words, is_technical):
        is_practical = evidence >= 2 * doubt and AGAINST_LOADED not in doubts and not describes_someone(words)
        return About.SOMEONE if is_practical else About.PERHAPS_LIFE
    if not is_technical and AGAINST_LOADED in doubts:
        return About.UNKNOWN if evidence and SELF.isdisjoint(words) else About.PERHAPS_LIFE
    if _names_someone(words):
        return About.SOMEONE if evidence else About.PERHAPS_LIFE
    if evidence > doubt and (is_technical or _has_the_shape_of_work(words)):
        return About.WORK
    if not doubt and _is_reaction(words):
        return About.WORK
    if not doubt and len(words) + 2 * evidence <= _MOST_WORDS_OF_FILLER and _SUBJECTS.isdisjoint(words):
        return About.NOTHING
    if AGAINST_LOADED in doubts and evidence < doubt:
        return About.PERHAPS_LIFE
    if not doubt and SELF.isdisjoint(words) and subject_pattern("fillers").match(" ".join(words)):
        return About.NOTHING
    if 2 * evidence >= doubt:
        return About.PERHAPS_WORK
    return About.PERHAPS_LIFE if _may_be_foreign(words) else About.UNKNOWN


def _may_be_foreign(words: Sequence[str]) -> bool:
    strange = sum(doubt_of(word) > 0 and word not in ordinary_words() for word in words)
    return strange >= 2 and 2 * strange > len(words)


def _has_the_shape_of_work(words: Sequence[str]) -> bool:
    """A test, a review or a screen may be a doctor's. Such words count in an order, an outcome or a verdict."""
    work_words = sum(word in evidence_by_word() for word in words)
    if is_instruction(words):
        return work_words > sum(map(doubt_of, words)) + ("me" in words)
    if not work_words or not {"they", "theyre", "theyve"}.isdisjoint(words):
        return False
    return bool(subject_pattern("about_a_result").search(" ".join(words))) or any(map(_is_verdict, words))


def _is_reaction(words: Sequence[str]) -> bool:
    """Of a clause with no word of the work: whether it is a bare verdict, thanks, or a word to the agent."""
    if not all(word in _reaction_words() or word[0].isdigit() for word in words):
        return False
    if subject_pattern("to_the_agent").search(" ".join(words)):
        return True
    has_a_subject = not {"it", "its", "this", "that", "thats", "looks"}.isdisjoint(words)
    if not has_a_subject and not subject_words("also_of_oneself").isdisjoint(words):
        return False
    return SELF.isdisjoint(words) and any(map(_is_verdict, words))


def _is_verdict(word: str) -> bool:
    return word in subject_words("verdict") or (word in feeling_words() and word not in _NO_VERDICT)


def _names_someone(words: Sequence[str]) -> bool:
    """Whether a word that could be a name stands where a person would."""
    for before, word, after in zip(("", *words), words, (*words[1:], ""), strict=False):
        if word in harmless_words() or word in ordinary_words() or word[0].isdigit():
            continue
        if (
            before in name_cues("before_a_name")
            or after in name_cues("after_a_name")
            or after in name_cues("after_an_unknown_name")
        ):
            return True
    return False


def _gives_a_secret(words: Sequence[str]) -> bool:
    return any(
        name in _SECRETS
        and verb == "is"
        and not (value in subject_words("plain") or value in feeling_words() or value.endswith(("ing", "ed", "y")))
        for name, verb, value in zip(words, words[1:], words[2:], strict=False)
    )


@cache
def _reaction_words() -> frozenset[str]:
    listed = (subject_words(name) for name in ("plain", "interjection", "verdict"))
    return frozenset(feeling_words()).union(*listed) - subject_words("not_in_a_reaction")


@cache
def _instructions() -> frozenset[str]:
    return frozenset(reference_yaml("subjects.yaml")["instruction"].split())
