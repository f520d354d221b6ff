"""Whether words are about the work, and so may be shown.

No list of private things could be complete, so a clause has to earn its place: its words about software and work must
outweigh all those that could be about something else, and "I", "me" and "my" pass only in known uses.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache

from emotional_recap.affect.words import feeling_words
from emotional_recap.core.bundle import reference_yaml
from emotional_recap.privacy.clauses import Clause, clauses_of, is_emoticon
from emotional_recap.privacy.vocabulary import name_cues, ordinary_words, subject_words

_CODE = "_code"
_FOR_SOFTWARE, _FOR_CODE, _FOR_AN_INSTRUCTION, _FOR_WORK = 3, 2, 2, 1
_AGAINST_LOADED, _AGAINST_UNLISTED = 2, 1
# A long technical message is allowed an aside that the lists cannot place.
_EVIDENCE_FOR_AN_ASIDE = 8
_LONGEST_TOKEN = 200

_LOOKS_LIKE_CODE = re.compile(
    r"`|\w[_=]\w|\w\(|^[-/~#<{]+\w|\w/\S*[/.]\w|^@\S*[/.]|\w\w\.[a-z]{1,4}\b|[a-z]{2}[A-Z][a-z]"
)
_WORD = re.compile(r"[^\W_]+")
_FIRST_PERSON = frozenset({"i", "im", "ive", "ill"})
_SECRETS = frozenset({"login", "key", "token", "secret", "username", "address", "code"})
_PERSON_VERBS = frozenset({"broke", "keeps", "will", "has", "did", "left", "wrote", "approved", "reviewed", "merged"})
_STRAIN = frozenset({"again", "still", "broke", "broken", "wrong", "stuck", "ignored", "ignoring"})


class About(Enum):
    WORK = auto()
    NOTHING = auto()  # "ok", "so far": harmless, and no evidence
    PERHAPS_WORK = auto()
    SOMEONE = auto()  # work, but another person's
    UNKNOWN = auto()
    PERHAPS_LIFE = auto()
    LIFE = auto()


@dataclass(frozen=True)
class Judged:
    clause: Clause
    words: tuple[str, ...]
    about: About
    evidence: int


def is_about_work(text: str) -> bool:
    """Whether a message is about the work or the agent's result, and about nothing else."""
    return all_about_work(map(judge, clauses_of(text)))


def all_about_work(clauses: Iterable[Judged]) -> bool:
    evidence = asides = 0
    is_recognised = False
    for judged in clauses:
        if judged.about in (About.LIFE, About.PERHAPS_LIFE, About.SOMEONE):
            return False
        if judged.about is About.WORK:
            is_recognised = True
            evidence += judged.evidence
        elif judged.about is About.UNKNOWN:
            asides += 2
        elif judged.about is About.PERHAPS_WORK:
            asides += 1
    return is_recognised and 2 * evidence >= asides * _EVIDENCE_FOR_AN_ASIDE


def judge(clause: Clause) -> Judged:
    words = tuple(word for token in clause.tokens for word in _words_in(token[:_LONGEST_TOKEN]))
    evidence = sum(_evidence().get(word, 0) for word in words) + _FOR_AN_INSTRUCTION * _is_instruction(words)
    return Judged(clause, words, _subject(words, evidence), evidence)


def is_personal(words: Sequence[str]) -> bool:
    return not _personal_words().isdisjoint(words) or bool(_pattern("private_phrases").search(" ".join(words)))


def carries_feeling(judged: Judged) -> bool:
    return (
        any(word in feeling_words() for word in judged.words)
        or any(is_emoticon(token) or not token.isascii() for token in judged.clause.tokens)
        or bool(_pattern("reactions").fullmatch(phrase := " ".join(judged.words)))
        or bool(
            re.search(r"\b(?:i (?:really )?liked?|(?:it|that) work(?:s|ed)|well done|spot on|yes|why did\w*)\b", phrase)
        )
    )


def _subject(words: tuple[str, ...], evidence: int) -> About:
    if is_personal(words) or _gives_a_secret(words):
        return About.LIFE
    if _pattern("reactions").fullmatch(" ".join(words)):
        return About.WORK
    names_software = any(_evidence().get(word, 0) >= _FOR_CODE for word in words)
    if _speaks_of_self(words) or not (names_software or subject_words("mood").isdisjoint(words)):
        return About.PERHAPS_LIFE
    doubts = [_doubt(word) for word in words]
    if evidence > sum(doubts):
        return About.SOMEONE if _names_someone(words) else About.WORK
    if not any(doubts):
        return About.WORK if _is_reaction(words) else About.NOTHING
    if _AGAINST_LOADED in doubts and evidence < sum(doubts):
        return About.PERHAPS_LIFE
    if evidence and 2 * evidence >= sum(doubts):
        return About.SOMEONE if _names_someone(words) else About.PERHAPS_WORK
    return About.UNKNOWN if _FIRST_PERSON.isdisjoint(words) and not _names_someone(words) else About.PERHAPS_LIFE


def _doubt(word: str) -> int:
    if word in subject_words("loaded") or not word.isascii():
        return _AGAINST_LOADED
    return 0 if word in _harmless_words() or word[0].isdigit() else _AGAINST_UNLISTED


def _is_reaction(words: Sequence[str]) -> bool:
    """Of a clause of harmless words: whether it passes a verdict, or speaks to the agent."""
    return any(word in feeling_words() or word in ("you", "youre", "youve", "like") for word in words)


def _is_instruction(words: Sequence[str]) -> bool:
    verb = next((word for word in words if word not in subject_words("before_an_instruction")), "")
    return verb in _instructions()


def _speaks_of_self(words: Sequence[str]) -> bool:
    """Whether "I", "me" or "my" is used other than in directing or judging the work."""
    for at, word in enumerate(words):
        before, after = words[at - 1] if at else "", words[at + 1 : at + 6]
        if word in _FIRST_PERSON:
            if not _is_working(word, after):
                return True
        elif word == "me":
            if before not in subject_words("before_me"):
                return True
        elif word == "my" and not any(map(_may_be_owned, after[:2])):
            return True
    return False


def _is_working(pronoun: str, after: Sequence[str]) -> bool:
    verb = next((word for word in after if word not in subject_words("before_the_verb")), "")
    if verb in subject_words("mood"):
        return not {"of", "with", "about", "by", "that", "the", "this", "it", "we", "to"}.isdisjoint(after)
    if verb in ("a", "an", "the", "no", "some", "it", "this", "that", "to"):
        return pronoun != "im" and not {"have", "had", "do", "did"}.isdisjoint(after[:2])
    if verb in ("fail", "failed", "failing", "failure", "broke", "broken", "break", "breaking", "crashed", "passed"):
        return False
    return verb in subject_words("doing") or verb in subject_words("instruction") or verb in _evidence()


def _may_be_owned(word: str) -> bool:
    return word in subject_words("mine") or (word in _evidence() and word not in subject_words("not_mine"))


def _names_someone(words: Sequence[str]) -> bool:
    """Whether a word that could be a name stands where a person would."""
    for before, word, after in zip(("", *words), words, (*words[1:], ""), strict=False):
        if word in _harmless_words() or word in ordinary_words() or word[0].isdigit():
            continue
        if before in name_cues("before_a_name") or after in name_cues("after_a_name") or after in _PERSON_VERBS:
            return True
    return False


def _gives_a_secret(words: Sequence[str]) -> bool:
    return any(
        name in _SECRETS
        and verb == "is"
        and not (value in subject_words("plain") or value in feeling_words() or value.endswith(("ing", "ed", "y")))
        for name, verb, value in zip(words, words[1:], words[2:], strict=False)
    )


@lru_cache(maxsize=20_000)
def _words_in(token: str) -> tuple[str, ...]:
    """In lower case, without apostrophes or stretching. A piece of code is one word."""
    if is_emoticon(token):
        return ()
    lowered = re.sub(r"\bi'(?:ll|d)\b", "i would", token.lower())
    words = [_unstretched(word) for word in _WORD.findall(lowered.replace("'", ""))]
    if _LOOKS_LIKE_CODE.search(token):
        # "done.my" and "hi_mum" look like code too.
        return (_CODE, *(word for word in words if word in _personal_words() or not word.isascii()))
    return tuple(words)


def _unstretched(word: str) -> str:
    if word in _harmless_words() or not re.search(r"(\D)\1\1|^a+r+g+h+$", word):
        return word
    spellings = (re.sub(r"(.)\1+", r"\1", word), re.sub(r"(.)\1\1+", r"\1\1", word), re.sub(r"(.)\1\1+", r"\1", word))
    return next((spelling for spelling in spellings if spelling in _harmless_words()), spellings[-1])


@cache
def _evidence() -> dict[str, int]:
    work = dict.fromkeys(subject_words("work"), _FOR_WORK)
    return {**work, **dict.fromkeys(subject_words("software"), _FOR_SOFTWARE), _CODE: _FOR_CODE}


@cache
def _harmless_words() -> frozenset[str]:
    listed = (subject_words(name) for name in ("plain", "interjection", "instruction", "doing"))
    return frozenset(_evidence()).union(feeling_words(), _STRAIN, *listed)


@cache
def _personal_words() -> frozenset[str]:
    return subject_words("personal") - subject_words("plain") - frozenset(_evidence())


@cache
def _instructions() -> frozenset[str]:
    return frozenset(reference_yaml("subjects.yaml")["instruction"].split())


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(reference_yaml('subjects.yaml')[name])})\b")
