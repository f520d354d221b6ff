"""Whether a whole message or a title is about the work, and so may be shown."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from emotional_recap.privacy.clauses import clauses_of
from emotional_recap.privacy.evidence import (
    FOR_CODE,
    FOR_SOFTWARE,
    doubt_of,
    evidence_by_word,
    names_software,
    words_in,
)
from emotional_recap.privacy.first_person import SELF
from emotional_recap.privacy.subjects import About, Judged, is_instruction, is_personal, judge
from emotional_recap.privacy.vocabulary import subject_pattern, subject_words

# A technical message is allowed an aside that the lists cannot place.
_EVIDENCE_FOR_AN_ASIDE = 2
_ASIDES_WITH_NO_SIGN_OF_WORK = 3


def is_about_work(text: str) -> bool:
    """Whether a message is about the work or the agent's result, and about nothing else."""
    return all_about_work(map(judge, clauses_of(text)))


def all_about_work(clauses: Iterable[Judged]) -> bool:
    evidence = lesser_evidence = asides = 0
    is_recognised = is_technical = False
    for judged in clauses:
        if judged.about in (About.LIFE, About.PERHAPS_LIFE, About.SOMEONE):
            return False
        if judged.about is About.WORK:
            is_recognised = True
            is_technical |= names_software(judged.words)
            evidence += judged.evidence
        elif judged.about is About.UNKNOWN:
            asides += _ASIDES_WITH_NO_SIGN_OF_WORK
        elif judged.about is About.PERHAPS_WORK:
            lesser_evidence += judged.evidence
            asides += not _is_nearly_work(judged)
    if is_technical:
        evidence += lesser_evidence
    return is_recognised and evidence >= asides * _EVIDENCE_FOR_AN_ASIDE


def is_likely_work(judged: Judged, evidence_in_message: int) -> bool:
    """Of a clause that is not recognised: whether it is near enough to be shown in a masked message."""
    if judged.about is About.SOMEONE:
        return SELF.isdisjoint(judged.words) or (evidence_in_message >= FOR_SOFTWARE and "me" not in judged.words)
    if judged.about is About.UNKNOWN and len(judged.words) == 1:
        return True
    if judged.about is not About.PERHAPS_WORK:
        return False
    is_a_question = judged.clause.tokens[-1].endswith("?") and SELF.isdisjoint(judged.words)
    has_work_beside_it = evidence_in_message - judged.evidence >= FOR_CODE
    return is_a_question or has_work_beside_it or _is_nearly_work(judged)


def names_work(tokens: Sequence[str], *, is_from_git: bool) -> bool:
    """Of a title, which has no grammar to go by: whether its words are about the work."""
    words = [word for token in tokens for word in words_in(token)]
    if is_personal(words) or not SELF.isdisjoint(words) or not subject_words("mood").isdisjoint(words):
        return False
    evidence, doubt = sum(evidence_by_word().get(word, 0) for word in words), sum(map(doubt_of, words))
    if is_from_git:
        return 2 * evidence >= max(doubt, 1)
    if names_software(words):
        return evidence >= doubt
    return evidence > doubt + (doubt > 0) and subject_words("loaded").isdisjoint(words)


def _is_nearly_work(judged: Judged) -> bool:
    """Technical, or a request in harmless words: "do the first two"."""
    words = judged.words
    if judged.evidence >= FOR_SOFTWARE:
        return True
    is_a_request = (
        is_instruction(words)
        or judged.clause.tokens[-1].endswith("?")
        or subject_pattern("requests").search(" ".join(words))
    )
    return bool(is_a_request) and SELF.isdisjoint(words) and not any(map(doubt_of, words))
