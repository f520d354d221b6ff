"""Tidy a conversation's title, a branch or a commit's subject into plain words."""

from __future__ import annotations

import re
from collections.abc import Sequence

from emotional_recap.affect.text import plain_typography
from emotional_recap.privacy.vocabulary import name_cues, ordinary_words, subject_words

LONGEST_SOURCE = 200
_MOST_WORDS, _MOST_CHARACTERS = 12, 80
_COMMIT_KIND = re.compile(
    r"^(?:feat|fix|docs?|chore|refactor|tests?|style|perf|build|ci|revert|wip)(?:\([^)]*\))?!?:\s*|^\[[^\]]*\]\s*", re.I
)
_REFERENCE = re.compile(r"\s*\([^)]*\)?\s*$|\s#\d+\b|^[A-Z]{2,6}-\d+:?\s+")
_TICKET = re.compile(r"^(?:[a-z]{2,6}-)?(?:\d+-)+|(?:-\d+)+$|-(?=[a-z]*\d)[0-9a-z]{5,}$", re.I)
_CODE = re.compile(r"^`|^--?[a-z]|[a-z]_[a-z]|^[a-z]+[A-Z]|\.(?:md|json|ya?ml|toml|py|[jt]sx?|go|rs|sh)\b")
_LINKS = frozenset("and in for when across before after instead so via during to with from by on as that".split())  # noqa: SIM905
_NEEDS_MORE = _LINKS | {"a", "an", "the", "even", "only", "just", "also", "but", "or", "if", "not", "of", "all", "both"}
_WRITTEN_BY_GIT = re.compile(r"(?:merge (?:branch|pull|remote|tag|origin)|revert \"|fixup!|squash!)", re.I)


def tidied(text: str) -> list[str]:
    """The title's tokens, not yet vetted. There are none if a tool wrote it."""
    text = plain_typography(text).strip().partition("\n")[0].strip()
    if _WRITTEN_BY_GIT.match(text) or "://" in text or text.startswith(("/", "~", ".")):
        return []
    return _of_a_sentence(text) if " " in text else _of_a_branch(text)


def is_from_git(text: str) -> bool:
    """A branch or a conventional commit is about a repository, where a conversation may be about anything."""
    return bool(_COMMIT_KIND.match(text) or re.fullmatch(r"[\w.-]+/[\w./-]+", text.strip()))


def shortened(tokens: Sequence[str], passes: Sequence[bool]) -> str | None:
    """The longest opening that reads whole and holds no code. None if a word may be a name, or all are generic."""
    for before, token, passed in zip(("", *tokens), tokens, passes, strict=False):
        stands_as_a_name = token.istitle() or before in name_cues("near_a_name") or "'" in token or "@" in token
        if not passed and stands_as_a_name and not _CODE.search(token):
            return None
    for end in range(min(len(tokens), _MOST_WORDS), 1, -1):
        is_a_break = end == len(tokens) or (
            end >= 3 and (tokens[end] in (*_LINKS, "even") or tokens[end - 1][-1] in ",;")
        )
        title = " ".join(map(_spelled, tokens[:end])).rstrip(",;:")
        is_a_break &= tokens[end - 1].lower() not in _NEEDS_MORE
        if is_a_break and all(passes[:end]) and len(title) <= _MOST_CHARACTERS and title.count("(") == title.count(")"):
            is_generic = subject_words("generic").issuperset(re.findall("[a-z]+", title.lower()))
            return None if is_generic else title[0].upper() + title[1:]
    return None


def _spelled(token: str) -> str:
    if token in subject_words("abbreviations"):
        return token.upper()
    return token.capitalize() if token in subject_words("products") else token


def _of_a_branch(branch: str) -> list[str]:
    """What stands before the last slash is a kind of change, or the person's own name."""
    words = _TICKET.sub("", branch.rpartition("/")[2].replace("_", "-")).split("-")
    return [word for word in words if not _is_a_project_code(word)]


def _is_a_project_code(word: str) -> bool:
    """With no vowel it is no name, and the title reads as well without it."""
    return word.lower() not in ordinary_words() and bool(re.fullmatch(r"[b-df-hj-np-tv-xz]{0,4}\d?", word.lower()))


def _of_a_sentence(title: str) -> list[str]:
    tokens = _REFERENCE.sub("", _COMMIT_KIND.sub("", title)).rstrip(".:,;- ").split()
    tokens = [token for token in tokens if not (token.isalpha() and len(token) > 2 and _is_a_project_code(token))]
    if len(tokens) > 2 and all(not token[0].islower() or token in subject_words("plain") for token in tokens):
        # In Title Case a capital says nothing, so only words of the work are let down to lower case.
        return [
            token.lower() if token.istitle() and _is_of_the_work(token.lower().rstrip(",:")) else token
            for token in tokens
        ]
    return tokens


def _is_of_the_work(word: str) -> bool:
    return any(word in subject_words(name) for name in ("software", "work", "instruction", "plain", "everyday"))
