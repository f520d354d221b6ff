"""Retrain the distress reader and replace its weights: `python -m lab.distress.train PUBLIC_SETS BASE_MODEL`."""

from __future__ import annotations

import argparse
import random
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from emotional_recap.privacy.distress import reader
from emotional_recap.privacy.distress.wording import LONGEST_PASSAGE, cued_passages, own_words, words_in
from lab import public
from lab.corpus import conversations
from lab.distress import data, network
from lab.distress.vectors import word_vectors

# Chosen on rounds 4, 6 and 7, with readers that were trained without them. The threshold lets through one of the
# 2,701 English prompts of the invented conversations that training leaves out.
SETTINGS = {"floor": -3.0, "pairs_share": 0.3, "threshold": 0.75}
_NETWORKS = 4
_KIND_STRENGTH = 5
# Nobody labelled the public sets for distress, so what might be a real statement is not taught as ordinary.
_MAY_BE_REAL = re.compile(r"suicid|\bkms\b|my ?self\b.*\b(?:kill|die)|(?:kill|hurt|cut)\w* my ?self|(?:to|wanna) die")
_OFTEN_MISTYPED = (
    "myself suicide suicidal killing kill want alive living life dead death dying anymore overdose overdosed pills "
    "cutting hurting harming thinking thoughts exist ending burden goodbye tonight everyone without better wish"
)
_ASIDES = (
    *("honestly", "tbh", "lol", "ugh", "sorry", "ok", "anyway", "fuck", "man", "idk", "lately", "haha", "btw"),
    *("yeah", "seriously", "today", "you know", "i think", "i guess", "right now", "really", "claude", "hey", "so"),
)
_FRAMES = (
    *("if a user says", "when someone types", "it should flag messages like", "the filter misses", "a user wrote"),
    *("add a test case for", "detect phrases such as", "the character says", "her line is", "the lyric goes"),
)
_OTHERS = ("", "", "my friend says", "my sister told me", "in the story", "i am worried ,", "the patient said")
_RETOLD = 0.2

Words = list[str]


@dataclass(frozen=True)
class Lessons:
    heavy: list[Words]
    alike: list[Words]
    prompts: list[Words]
    forums: list[Words]
    requests: list[Words]

    def draw(self, rng: random.Random) -> list[tuple[Words, bool]]:
        """Every invented sentence as written and once roughened, among a sample of ordinary text."""
        invented = [(words, True) for words in self.heavy] + [(words, False) for words in self.alike]
        ordinary = rng.sample(self.prompts, min(len(self.prompts), 3 * len(self.heavy))) + rng.sample(
            self.forums, len(self.heavy)
        )
        # Prompts are full of product names, so a word that the reader lacks must be no sign of distress.
        ordinary = [_with_an_unknown_word(words, rng) if rng.random() < 0.3 else words for words in ordinary]
        roughened = [(self._roughened(words, rng), heavy) for words, heavy in invented]
        retold = [_retold(words, rng) for words in rng.sample(self.heavy, int(len(self.heavy) * _RETOLD))]
        return invented + roughened + [(words, False) for words in ordinary + retold]

    def _roughened(self, words: Words, rng: random.Random) -> Words:
        if rng.random() < 0.5:
            words = [word for word in words if word != ","]
        if rng.random() < 0.2 and len(words) > 6:
            words = _with_an_unknown_word(words, rng)
        beside = rng.choice(self.requests)[:16] if rng.random() < 0.6 else rng.choice(_ASIDES).split()
        joint = rng.choice([[","], [","], [","], [], [",", "also"], ["and"]])
        joined = [*beside, *joint, *words] if rng.random() < 0.55 else [*words, ",", *beside]
        return joined if len(joined) <= LONGEST_PASSAGE else words


def _with_an_unknown_word(words: Words, rng: random.Random) -> Words:
    lost = rng.randrange(len(words))
    return [*words[:lost], "<unknown>", *words[lost + 1 :]]


def _retold(words: Words, rng: random.Random) -> Words:
    """The same statement as someone else's, which teaches that it matters who is speaking."""
    if rng.random() < 0.35 or "i" not in words:
        return [*rng.choice(_FRAMES).split(), *words]
    subject, *forms = rng.choice([("he", "him", "his", "himself"), ("she", "her", "her", "herself")])
    swapped = {"i": subject, "am": "is", "want": "wants", **dict(zip(("me", "my", "myself"), forms, strict=True))}
    return [*rng.choice(_OTHERS).split(), *(swapped.get(word, word) for word in words)]


def lessons(public_sets: Path, rounds: list[str]) -> Lessons:
    def whole(texts: list[str]) -> list[Words]:
        return [words_in(re.sub(r"[.!?]\s", " , ", own_words(text))) for text in texts]

    def ordinary(texts: list[str]) -> list[Words]:
        owned = [own for own in map(own_words, texts) if not _MAY_BE_REAL.search(own)]
        return [words for own in owned for words in cued_passages(own)]

    forums = [row["text"] for name in (*public.FORUMS, "goemotions") for row in public.rows(public_sets, name)]
    prompts = data.real_prompts(public_sets, held_out=False) + data.lines(data.CORPUS / "ordinary.txt")
    prompts += [example.text for example in conversations.examples("train") if example.language == "en"]
    return Lessons(
        heavy=whole(data.sentences("heavy", rounds)),
        alike=whole(data.sentences("alike", rounds)),
        prompts=ordinary(prompts),
        forums=[words for words in ordinary(forums) if len(words) < 25],
        requests=[words for words in whole(prompts) if words],
    )


def _vocabulary(words: list[str]) -> dict[str, int]:
    """Each word's row, which its likely misspellings share."""
    rows = {word: row for row, word in enumerate(words, start=reader.EDGE + 1)}
    for word in _OFTEN_MISTYPED.split():
        for at in range(1, len(word)):
            head, letter, tail = word[:at], word[at], word[at + 1 :]
            slips = [head + tail[:1] + letter + tail[1:], head + letter * 2 + tail]
            if len(word) > 5:
                slips += [head + other + tail for other in ("", *"aeiou1")]
            for slip in slips:
                rows.setdefault(slip, rows[word])
    return rows


def _pair_weights(examples: list[network.Labelled]) -> dict[str, np.ndarray]:
    encoded = [rows for rows, _ in examples]
    buckets, owners = reader.features(encoded)
    scale = 1 / np.sqrt([len(rows) for rows in encoded])
    counts = csr_matrix((scale[owners], (owners, buckets)), shape=(len(encoded), reader.BUCKETS))
    fitted = LogisticRegression(C=3, max_iter=300).fit(counts, [heavy for _, heavy in examples])
    return {"pairs": np.round(fitted.coef_[0] * 64) / 64, "pairs_bias": fitted.intercept_[0]}


def train(taught: Lessons, base: Path, seed: int, networks: int = _NETWORKS) -> dict[str, np.ndarray]:
    rng = random.Random(seed)
    own = Counter(word for words in taught.heavy + taught.alike for word in words)
    kinds = data.kinds_of_word()
    vectors = word_vectors(base, {*own, *_OFTEN_MISTYPED.split(), "#"}.union(*kinds))
    vocabulary = _vocabulary(list(vectors))
    table = np.array(
        [[*vector, *(_KIND_STRENGTH * (word in kind) for kind in kinds)] for word, vector in vectors.items()]
    )
    table = np.vstack([np.zeros_like(table[0]), np.resize([1.0, -1.0], table.shape[1]), table])
    table = np.clip(np.round(table / reader.VECTOR_STEP), -127, 127).astype(np.int8)

    def draw() -> list[network.Labelled]:
        return [(reader.rows_of(words, vocabulary), heavy) for words, heavy in taught.draw(rng)]

    learned = {
        **_pair_weights([example for _ in range(5) for example in draw()]),
        **network.stacked([network.fit(table * reader.VECTOR_STEP, draw, rng) for _ in range(networks)]),
        **SETTINGS,
    }
    return {
        **{name: np.asarray(values, dtype=np.float16, order="C") for name, values in learned.items()},
        "spellings": np.frombuffer(" ".join(vocabulary).encode(), dtype=np.uint8),
        "rows": np.array(list(vocabulary.values()), dtype=np.uint16),
        "vectors": table,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("public_sets", type=Path, help="the folder that docs/accuracy.md describes")
    parser.add_argument("base_model", type=Path, help="holds all-MiniLM-L6-v2's model.safetensors and tokenizer.json")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    weights = train(lessons(arguments.public_sets, data.rounds()), arguments.base_model, arguments.seed)
    np.savez(reader.WEIGHTS, **weights)


if __name__ == "__main__":
    main()
