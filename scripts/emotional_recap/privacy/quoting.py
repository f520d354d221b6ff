"""Whether a whole message or a title is about the work, and so may be shown."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from emotional_recap.privacy.clauses import clauses_of
from emotional_recap.privacy.evidence import (
    AGAINST_LOADED,
    FOR_SOFTWARE,
    doubt_of,
    evidence_by_word,
    names_software,
    words_in,
)
from emotional_recap.privacy.first_person import SELF
from emotional_recap.privacy.subjects import About, Judged, is_instruction, is_personal, judge
from emotional_recap.privacy.vocabulary import ordinary_words, subject_pattern, subject_words

# The evidence that the rest of a message must hold, for each kind of clause that was not recognised.
_FOR_A_REQUEST = 1
_FOR_AN_ASIDE = 2
_FOR_AN_UNKNOWN = 4
# A statement that stands by itself is how something private gets into a message about work.
_FOR_A_STATEMENT = 20
_TO_THE_AGENT = frozenset({"you", "your", "youve", "should", "shouldnt", "lets", "need", "needs"})
_NEXT_STEP = re.compile(r"^(?:ok |and )?(?:now|next) (?:the|do|add) | next$")
_MOST_WORDS_OF_A_NEXT_STEP = 4
# A life has these too, so in a title they do not show that it is about software.
_OF_A_LIFE_TOO = frozenset({"will", "resume", "cv", "job", "application", "claim"})
_PAPERWORK = _OF_A_LIFE_TOO | {"doc", "docs", "document", "documents", "file", "files", "form", "forms"}


def is_about_work(text: str) -> bool:
    """Whether a message is about the work or the agent's result, and about nothing else."""
    return all_about_work(map(judge, clauses_of(text)))


def all_about_work(clauses: Iterable[Judged]) -> bool:
    evidence = lesser_evidence = needed = 0
    is_recognised = is_technical = False
    for judged in clauses:
        if judged.about in (About.LIFE, About.PERHAPS_LIFE, About.SOMEONE):
            return False
        if judged.about is About.WORK:
            is_recognised = True
            is_technical |= names_software(judged.words)
            evidence += judged.evidence
        else:
            lesser_evidence += judged.evidence
            needed += _evidence_needed_beside(judged)
    if is_technical:
        evidence += lesser_evidence
    return is_recognised and evidence >= needed


def shown_when_masked(clauses: Sequence[Judged]) -> list[bool]:
    """The more of a message is plainly technical, the more of the rest is taken to be so too."""
    subjects = {judged.about for judged in clauses}
    evidence = sum(judged.evidence for judged in clauses if judged.about is not About.PERHAPS_LIFE)
    if About.LIFE in subjects or (About.PERHAPS_LIFE in subjects and evidence < _FOR_AN_UNKNOWN):
        # Not even "so happy" is left, since it would tell on the rest.
        return [judged.about is About.WORK and judged.evidence > 1 for judged in clauses]
    return [
        judged.about is not About.PERHAPS_LIFE and evidence - judged.evidence >= _evidence_needed_beside(judged)
        for judged in clauses
    ]


def names_work(tokens: Sequence[str], *, is_from_git: bool) -> bool:
    """Of a title, which has no grammar to go by: whether its words are about the work."""
    words = [word for token in tokens for word in words_in(token)]
    if is_personal(words) or not SELF.isdisjoint(words) or not subject_words("mood").isdisjoint(words):
        return False
    if not is_from_git and not names_software(unlike_paperwork := [word for word in words if word not in _PAPERWORK]):
        if not _OF_A_LIFE_TOO.isdisjoint(words):
            return False
        words = unlike_paperwork
    evidence, doubt = sum(evidence_by_word().get(word, 0) for word in words), sum(map(doubt_of, words))
    if is_from_git:
        return 2 * evidence >= max(doubt, 1)
    if names_software(words):
        return evidence >= doubt
    return evidence > doubt + (doubt > 0) and subject_words("loaded").isdisjoint(words)


def _evidence_needed_beside(judged: Judged) -> int:
    """How technical the rest of a message must be before a clause that was not recognised is let pass."""
    if judged.about in (About.WORK, About.NOTHING):
        return 0
    words = judged.words
    doubts = [doubt_of(word) for word in words]
    if AGAINST_LOADED in doubts:
        return _FOR_AN_UNKNOWN if names_software(words) else _FOR_A_STATEMENT
    is_impersonal = SELF.isdisjoint(words)
    # Beside a word of the work, a word that no dictionary has is most likely a tool's name or a slip of the finger.
    leans_to_work = judged.evidence > sum(doubt_of(word) for word in words if word in ordinary_words())
    is_a_request = _is_a_request(judged)
    is_dependent = judged.clause.is_joined or len(words) == 1 or words[0] in subject_words("dependent")
    is_a_next_step = len(words) <= _MOST_WORDS_OF_A_NEXT_STEP and _NEXT_STEP.search(" ".join(words))
    if is_impersonal and (names_software(words) or judged.about is About.SOMEONE or is_a_next_step):
        return 0
    if (is_a_request or is_dependent) and (leans_to_work or (is_impersonal and not any(doubts))):
        return 0
    if judged.evidence >= FOR_SOFTWARE or (is_a_request and is_impersonal and judged.evidence):
        return 0
    if is_a_request or (leans_to_work and not any(doubts)):
        return _FOR_A_REQUEST
    if is_dependent or leans_to_work or not _TO_THE_AGENT.isdisjoint(words):
        return _FOR_AN_UNKNOWN if judged.about is About.UNKNOWN else _FOR_AN_ASIDE
    return _FOR_A_STATEMENT


def _is_a_request(judged: Judged) -> bool:
    if is_instruction(judged.words) or judged.clause.tokens[-1].endswith("?"):
        return True
    return bool(subject_pattern("requests").search(" ".join(judged.words)))
