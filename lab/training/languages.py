"""What the language check knows: ordinary English words, and how each language is spelled. All from our own corpus."""

from __future__ import annotations

import textwrap
from collections import Counter

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from emotional_recap.affect import spelling
from emotional_recap.affect.language import ENGLISH, VOCABULARY, words_of
from emotional_recap.affect.text import normalise
from emotional_recap.core.bundle import reference_yaml
from lab.corpus import conversations, settled, store


def write() -> None:
    counts = _word_counts()
    english = sorted(word for word, count in counts[ENGLISH].items() if count >= 2 and word.isascii())
    VOCABULARY.write_text(textwrap.fill(" ".join(english), 120) + "\n", encoding="utf-8")
    np.save(spelling.WEIGHTS, _spelling_weights(counts))


def _word_counts() -> dict[str, Counter[str]]:
    """In how many messages of each language a word occurs."""
    texts = [
        (example.language, example.text) for example in settled.examples("train") + conversations.examples("train")
    ]
    texts += [(row["lang"], row["text"]) for row in store.read(store.FOLDER / "other-languages.jsonl")[::2]]
    texts += reference_yaml("languages.yaml")["other"].items()
    counts: dict[str, Counter[str]] = {language: Counter() for language in spelling.LANGUAGES}
    for language, text in texts:
        if language not in ("zh", "ja", "ko", "ru"):  # their words in the Latin script are English
            words = {word for word in words_of(normalise(text)) if max(word) < "\u0250"}
            counts[language if language in counts else "other"].update(words)
    return counts


def _spelling_weights(counts: dict[str, Counter[str]]) -> np.ndarray:
    """Every language weighs the same, so that a word's chances are also its likelihoods."""
    rows, labels, importance = [], [], []
    for label, language in enumerate(spelling.LANGUAGES):
        damped = {word: count**0.7 for word, count in sorted(counts[language].items())}
        rows += map(spelling.buckets, damped)
        labels += [label] * len(damped)
        importance += (np.array(list(damped.values())) * 5000 / sum(damped.values())).tolist()
    columns, ends = np.concatenate(rows), np.cumsum([0, *map(len, rows)])
    matrix = sparse.csr_matrix((np.ones(len(columns)), columns, ends), shape=(len(rows), spelling.BUCKETS))
    fitted = LogisticRegression(C=0.5, fit_intercept=False, max_iter=300).fit(matrix, labels, importance)
    return np.rint(fitted.coef_.T / spelling.STEP).clip(-127, 127).astype(np.int8)
