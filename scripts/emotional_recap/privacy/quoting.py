"""Whether words are about the work, and so may be shown.

No list of private things could be complete, so a clause has to earn its place: its words about software and work must
outweigh all those that could be about something else, and "I", "me" and "my" pass only in known uses.
"""

from __future__ import annotations

import re
import unicodedata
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
# A technical message is allowed an aside that the lists cannot place. One with no sign of work counts as three.
_EVIDENCE_FOR_AN_ASIDE = 2
_MOST_WORDS_OF_FILLER = 4
_LONGEST_TOKEN = 200

_LOOKS_LIKE_CODE = re.compile(
    r"`|\w[_=]\w|\w\(|^[-/~#<{]+\w|\w/\S*[/.]\w|^@\S*[/.]|\w\w\.[a-z]{1,4}\b|[a-z]{2}[A-Z][a-z]"
)
_WISH = re.compile(r"\b(?:a|be) better|make sense")
_WORD = re.compile(r"[^\W_]+")
_SELF = frozenset({"i", "im", "ive", "ill", "me", "my"})
_SUBJECTS = _SELF | {"we", "were", "weve", "they", "theyre", "them", "the", "got", "back", "things"}
_BEING = frozenset({"im", "am", "be", "been", "was", "never", "cant", "cannot", "makes", "making", "gave", "feel"})
_SECRETS = frozenset({"login", "key", "token", "secret", "username", "address", "code"})
_PERSON_VERBS = frozenset(
    {
        "broke",
        "keeps",
        "will",
        "has",
        "did",
        "left",
        "wrote",
        "approved",
        "reviewed",
        "merged",
        "changed",
        "deleted",
        "pushed",
        "added",
        "removed",
        "never",
        "took",
    }
)
_NO_VERDICT = frozenset({"again", "still", "lost", "forever", "circles", "stuck", "ignored", "ignoring", "ruined"})


class About(Enum):
    WORK = auto()
    NOTHING = auto()  # "ok", "so far": harmless, and no evidence
    PERHAPS_WORK = auto()
    SOMEONE = auto()  # work, with someone in it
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
    is_recognised = is_technical = False
    lesser_evidence = 0
    for judged in clauses:
        if judged.about in (About.LIFE, About.PERHAPS_LIFE, About.SOMEONE):
            return False
        if judged.about is About.WORK:
            is_recognised = True
            is_technical |= names_software(judged.words)
            evidence += judged.evidence
        elif judged.about is About.UNKNOWN:
            asides += 3
        elif judged.about is About.PERHAPS_WORK:
            lesser_evidence += judged.evidence
            asides += not _is_nearly_work(judged)
    if is_technical:
        evidence += lesser_evidence
    return is_recognised and evidence >= asides * _EVIDENCE_FOR_AN_ASIDE


def judge(clause: Clause) -> Judged:
    words = tuple(word for token in clause.tokens for word in _words_in(token[:_LONGEST_TOKEN]))
    evidence = sum(_evidence().get(word, 0) for word in words) + _FOR_AN_INSTRUCTION * _is_instruction(words)
    return Judged(clause, words, _subject(words, evidence), evidence)


def _is_personal(words: Sequence[str]) -> bool:
    return not _personal_words().isdisjoint(words) or bool(_pattern("private_phrases").search(" ".join(words)))


def carries_feeling(judged: Judged) -> bool:
    phrase = " ".join(judged.words)
    return (
        any(word in feeling_words() or word in subject_words("verdict") for word in _WISH.sub("", phrase).split())
        or any(is_emoticon(token) or not subject_words("emoji").isdisjoint(token) for token in judged.clause.tokens)
        or bool(_pattern("reactions").fullmatch(phrase) or _pattern("feeling_phrases").search(phrase))
    )


def is_likely_work(judged: Judged, evidence_in_message: int) -> bool:
    """Of a clause that is not recognised: whether it is near enough to be shown in a masked message."""
    if judged.about is About.SOMEONE:
        return _SELF.isdisjoint(judged.words) or (evidence_in_message >= _FOR_SOFTWARE and "me" not in judged.words)
    if judged.about is About.UNKNOWN and len(judged.words) == 1:
        return True
    if judged.about is not About.PERHAPS_WORK:
        return False
    is_a_question = judged.clause.tokens[-1].endswith("?") and _SELF.isdisjoint(judged.words)
    return is_a_question or evidence_in_message >= _FOR_CODE + (judged.evidence > 1) or _is_nearly_work(judged)


def names_work(tokens: Sequence[str], *, is_from_git: bool) -> bool:
    """Of a title, which has no grammar to go by: whether its words are about the work."""
    words = [word for token in tokens for word in _words_in(token)]
    if _is_personal(words) or not _SELF.isdisjoint(words) or not subject_words("mood").isdisjoint(words):
        return False
    evidence, doubt = sum(_evidence().get(word, 0) for word in words), sum(map(_doubt, words))
    if is_from_git:
        return 2 * evidence >= max(doubt, 1)
    if names_software(words):
        return evidence >= doubt
    return evidence > doubt + (doubt > 0) and subject_words("loaded").isdisjoint(words)


def _is_nearly_work(judged: Judged) -> bool:
    """Technical, or a request in harmless words: "do the first two"."""
    words = judged.words
    if judged.evidence >= _FOR_SOFTWARE:
        return True
    is_a_request = (
        _is_instruction(words) or judged.clause.tokens[-1].endswith("?") or _pattern("requests").search(" ".join(words))
    )
    return bool(is_a_request) and _SELF.isdisjoint(words) and not any(map(_doubt, words))


def _subject(words: tuple[str, ...], evidence: int) -> About:
    if _is_personal(words) or _gives_a_secret(words):
        return About.LIFE
    if _pattern("reactions").fullmatch(" ".join(words)):
        return About.WORK
    is_technical = names_software(words)
    doubts = [_doubt(word) for word in words]
    doubt = sum(doubts)
    if not is_technical and not subject_words("mood").isdisjoint(words):
        return About.PERHAPS_LIFE
    if _speaks_of_self(words, is_technical):
        is_practical = evidence > 2 * doubt and _AGAINST_LOADED not in doubts and not _describes(words)
        return About.SOMEONE if is_practical else About.PERHAPS_LIFE
    if not is_technical and _AGAINST_LOADED in doubts:
        return About.UNKNOWN if evidence and _SELF.isdisjoint(words) else About.PERHAPS_LIFE
    if _names_someone(words):
        return About.SOMEONE if evidence else About.PERHAPS_LIFE
    if evidence > doubt and (is_technical or _has_the_shape_of_work(words)):
        return About.WORK
    if not doubt and _is_reaction(words):
        return About.WORK
    if not doubt and len(words) <= _MOST_WORDS_OF_FILLER and _SUBJECTS.isdisjoint(words):
        return About.NOTHING
    if _AGAINST_LOADED in doubts and evidence < doubt:
        return About.PERHAPS_LIFE
    if not doubt and _SELF.isdisjoint(words) and _pattern("plain_requests").match(" ".join(words)):
        return About.NOTHING
    if 2 * evidence >= doubt:
        return About.PERHAPS_WORK
    return About.UNKNOWN if _SELF.isdisjoint(words) else About.PERHAPS_LIFE


def names_software(words: Sequence[str]) -> bool:
    return any(_evidence().get(word, 0) >= _FOR_CODE for word in words)


def _describes(words: Sequence[str]) -> bool:
    """Whether a clause says how someone is, rather than what they do."""
    return any(word in _BEING or word in feeling_words() for word in words)


def _doubt(word: str) -> int:
    if word in subject_words("loaded") or not word.isascii():
        return _AGAINST_LOADED
    return 0 if word in _harmless_words() or word[0].isdigit() else _AGAINST_UNLISTED


def _has_the_shape_of_work(words: Sequence[str]) -> bool:
    """A test, a review or a screen may be a doctor's. Such words count in an order, an outcome or a verdict."""
    work_words = sum(word in _evidence() for word in words)
    if _is_instruction(words):
        return work_words > sum(map(_doubt, words)) + ("me" in words)
    if not work_words:
        return False
    return bool(_pattern("about_a_result").search(" ".join(words))) or any(map(_is_verdict, words))


def _is_reaction(words: Sequence[str]) -> bool:
    """Of a clause with no word of the work: whether it is a bare verdict, thanks, or a word to the agent."""
    if not all(word in _reaction_words() or word[0].isdigit() for word in words):
        return False
    if _pattern("to_the_agent").search(" ".join(words)):
        return True
    has_a_subject = not {"it", "its", "this", "that", "thats", "looks"}.isdisjoint(words)
    if not has_a_subject and not subject_words("also_of_oneself").isdisjoint(words):
        return False
    return _SELF.isdisjoint(words) and any(map(_is_verdict, words))


def _is_verdict(word: str) -> bool:
    return word in subject_words("verdict") or (word in feeling_words() and word not in _NO_VERDICT)


def _is_instruction(words: Sequence[str]) -> bool:
    return next((word for word in words if word not in subject_words("before_an_instruction")), "") in _instructions()


def _speaks_of_self(words: Sequence[str], is_technical: bool) -> bool:
    """Whether "I", "me" or "my" is used other than in directing or judging the work."""
    for at, word in enumerate(words):
        before, after = words[at - 1] if at else "", words[at + 1 : at + 6]
        if word == "me":
            is_about_self = before not in subject_words("before_me")
        elif word == "my":
            is_about_self = not any(map(_may_be_owned, after[:3]))
        else:
            is_about_self = word in _SELF and not _is_working(word, after, is_technical)
        if is_about_self:
            return True
    return False


def _is_working(pronoun: str, after: Sequence[str], is_technical: bool) -> bool:
    verb = next((word for word in after if word not in subject_words("before_the_verb")), "")
    if verb in ("got", "get", "getting") and "".join(after[1:2]).endswith("ed"):
        return False
    if verb in subject_words("mood"):
        return not {"of", "with", "about", "by", "that", "the", "this", "it", "we", "to"}.isdisjoint(after)
    if verb in ("a", "an", "the", "no", "some", "it", "this", "that", "to", "one") or verb[:1].isdigit():
        return pronoun != "im" and not {"have", "had", "do", "did"}.isdisjoint(after[:2])
    is_passive = verb.endswith("ed") and (pronoun == "im" or not {"be", "was", "am", "been"}.isdisjoint(after[:2]))
    if (is_passive and verb not in ("confused", "interested")) or verb.startswith(
        ("fail", "brok", "break", "crash", "pass")
    ):
        return False
    if is_technical and (verb in subject_words("everyday") or verb in ("feel", "hope", "miss", "missed", "take")):
        return True
    return verb in subject_words("doing") or verb in subject_words("instruction") or verb in _evidence()


def _may_be_owned(word: str) -> bool:
    return word in subject_words("mine") or _evidence().get(word, 0) >= _FOR_CODE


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
    lowered = re.sub(r"\bi'(?:ll|d)\b", "i would", token.lower().replace("i.e", "ie").replace("e.g", "eg"))
    words = [_unstretched(word) for word in _WORD.findall(lowered.replace("'", ""))]
    if _LOOKS_LIKE_CODE.search(token):
        # "done.my" and "hi_mum" look like code too.
        return (_CODE, *(word for word in words if word in _personal_words() or not word.isascii()))
    pictures = (character for character in token if character >= "\u2600" and unicodedata.category(character) == "So")
    return (*words, *(picture for picture in pictures if picture not in subject_words("emoji")))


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
    listed = (subject_words(name) for name in ("plain", "interjection", "instruction", "doing", "everyday", "verdict"))
    return frozenset(_evidence()).union(feeling_words(), *listed)


@cache
def _reaction_words() -> frozenset[str]:
    listed = (subject_words(name) for name in ("plain", "interjection", "verdict"))
    return frozenset(feeling_words()).union(*listed) - subject_words("not_in_a_reaction")


@cache
def _personal_words() -> frozenset[str]:
    return subject_words("personal") - subject_words("plain") - frozenset(_evidence())


@cache
def _instructions() -> frozenset[str]:
    return frozenset(reference_yaml("subjects.yaml")["instruction"].split())


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(reference_yaml('subjects.yaml')[name])})\b")
