"""The word lists of reference/words.yaml."""

from __future__ import annotations

from functools import cache

from emotional_recap.core.bundle import reference_yaml

NEGATORS = frozenset(
    {"not", "no", "never", "cannot", "hardly", "without", "nothing"}
    | {stem + ending for ending in ("n't", "nt") for stem in ("do", "does", "did", "is", "are", "was", "ca", "wo")}
)


@cache
def marker_words() -> dict[str, frozenset[str]]:
    lists = {name: frozenset(words.split()) for name, words in reference_yaml("words.yaml")["markers"].items()}
    emotions = {"anger", "dislike", "weariness", "worry", "shame"}
    negative = frozenset(word for word, (_, family) in feeling_words().items() if family in emotions)
    return {**lists, "negative_emotion": negative}


@cache
def technical_words() -> frozenset[str]:
    return frozenset(reference_yaml("words.yaml")["technical"].split())


@cache
def feeling_words() -> dict[str, tuple[str, str]]:
    """Each word's polarity and family."""
    return {
        word: (polarity, family)
        for polarity, families in reference_yaml("words.yaml")["feeling"].items()
        for family, words in families.items()
        for word in words.split()
    }


@cache
def cue_phrases() -> dict[str, str]:
    """Each phrase's kind. Apostrophes are left out, as typists often do."""
    cues = reference_yaml("words.yaml")["cues"]
    return {phrase.strip().replace("'", ""): kind for kind, phrases in cues.items() for phrase in phrases.split(",")}
