"""Tidy a conversation's title, a branch or a commit's subject into plain words."""

from __future__ import annotations

import re

from emotional_recap.affect.text import plain_typography
from emotional_recap.privacy.vocabulary import ordinary_words, subject_words

LONGEST_SOURCE = 200
_MOST_WORDS, _MOST_CHARACTERS = 12, 80
_COMMIT_KIND = re.compile(
    r"^(?:feat|fix|docs?|chore|refactor|tests?|style|perf|build|ci|revert|wip)(?:\([^)]*\))?!?:\s*|^\[[^\]]*\]\s*", re.I
)
_REFERENCE = re.compile(r"\s*\([^)]*\)?\s*$|\s#\d+\b|^[A-Z]{2,6}-\d+:?\s+")
_TICKET = re.compile(r"^(?:[a-z]{2,6}-)?(?:\d+-)+|(?:-\d+)+$|-(?=[a-z]*\d)[0-9a-z]{5,}$", re.I)
_WRITTEN_BY_GIT = re.compile(r"(?:merge (?:branch|pull|remote|tag)|revert \"|fixup!|squash!)", re.I)


def tidied(text: str) -> list[str] | None:
    """The title's tokens, or None if it names no particular work. They are not yet vetted."""
    text = plain_typography(text).strip().partition("\n")[0].strip()
    if _WRITTEN_BY_GIT.match(text) or "://" in text or text.startswith(("/", "~", ".")):
        return None
    tokens = _of_a_sentence(text) if " " in text else _of_a_branch(text)
    words = [token.strip(".,:;").lower() for token in tokens]
    is_generic = all(word in subject_words("generic") or not word[:1].isalpha() for word in words)
    if is_generic or not 2 <= len(tokens) <= _MOST_WORDS or len(" ".join(tokens)) > _MOST_CHARACTERS:
        return None
    tokens = [token.upper() if token in subject_words("abbreviations") else token for token in tokens]
    return [tokens[0][0].upper() + tokens[0][1:], *tokens[1:]]


def _of_a_branch(branch: str) -> list[str]:
    """What stands before the last slash is a kind of change, or the person's own name."""
    words = _TICKET.sub("", branch.rpartition("/")[2].replace("_", "-")).split("-")
    # With no vowel it is a project's code, and no name.
    return [word for word in words if word in ordinary_words() or not re.fullmatch("[b-df-hj-np-tv-xz]{0,4}", word)]


def _of_a_sentence(title: str) -> list[str]:
    tokens = _REFERENCE.sub("", _COMMIT_KIND.sub("", title)).rstrip(".:,;- ").split()
    if len(tokens) > 2 and all(token[0].isupper() or token in subject_words("plain") for token in tokens):
        # In Title Case a capital says nothing, so only words of the work are let down to lower case.
        return [token.lower() if token.istitle() and _is_of_the_work(token.lower()) else token for token in tokens]
    return tokens


def _is_of_the_work(word: str) -> bool:
    return any(word in subject_words(name) for name in ("software", "work", "instruction", "plain"))
