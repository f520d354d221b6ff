"""The words "I", "me" and "my" pass only in their known uses for directing or judging the work."""

from __future__ import annotations

from collections.abc import Sequence

from emotional_recap.affect.words import feeling_words
from emotional_recap.privacy.evidence import (
    FOR_CODE,
    evidence_by_word,
)
from emotional_recap.privacy.vocabulary import subject_words

SELF = frozenset({"i", "im", "ive", "ill", "me", "my"})
_BEING = frozenset({"im", "am", "be", "been", "was", "never", "cant", "cannot", "makes", "making", "gave", "feel"})


def speaks_of_self(words: Sequence[str], is_technical: bool) -> bool:
    """Whether "I", "me" or "my" is used other than in directing or judging the work."""
    for at, word in enumerate(words):
        before, after = words[at - 1] if at else "", words[at + 1 : at + 6]
        if word == "me":
            is_about_self = before not in subject_words("before_me")
        elif word == "my":
            is_about_self = not any(map(_may_be_owned, after[:3]))
        else:
            is_about_self = word in SELF and not _is_working(word, after, is_technical)
        if is_about_self:
            return True
    return False


def describes_someone(words: Sequence[str]) -> bool:
    """Whether a clause says how someone is, rather than what they do."""
    return any(word in _BEING or word in feeling_words() for word in words)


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
    return verb in subject_words("doing") or verb in subject_words("instruction") or verb in evidence_by_word()


def _may_be_owned(word: str) -> bool:
    return word in subject_words("mine") or evidence_by_word().get(word, 0) >= FOR_CODE
