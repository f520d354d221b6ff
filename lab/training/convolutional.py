"""The light reader's network in PyTorch. `affect.light` runs the same sums on numpy."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional

from emotional_recap.affect import features, heads, vader
from emotional_recap.affect.features import Word
from emotional_recap.affect.light import DILATIONS, LARGEST_STATE
from lab.training.finetune import Trainable, Weights

_WIDTH, _HIDDEN = 128, 256
_FIRST_WORDS, _LAST_WORDS = 100, 40
_DROPOUT, _WORD_TRAIT_DROPOUT = 0.15, 0.25


class Pieces(NamedTuple):
    """What the base model knows of each of its word pieces."""

    hashes: np.ndarray
    vectors: np.ndarray


class _Encoded(NamedTuple):
    words: list[Word]
    vader: tuple[float, float]


class Convolutional(Trainable):
    """The pieces' vectors are fixed and only their projection learns, so a word that training lacks has a meaning."""

    batch_texts = 64
    weight_decay = 0.05

    def __init__(self, pieces: Pieces) -> None:
        super().__init__()
        self._hashes, self._pieces = pieces.hashes, torch.tensor(pieces.vectors)
        piece_rows = {hashed: row for row, hashed in enumerate(pieces.hashes.tolist())}
        self._rows_of = cache(lambda word: (features.pieces(word, piece_rows), features.traits(word)))
        self.projection = torch.nn.Linear(self._pieces.shape[1], _WIDTH, bias=False)
        self.traits = torch.nn.Parameter(torch.zeros(features.TRAIT_BUCKETS, _WIDTH))
        self.filters = torch.nn.ModuleList(torch.nn.Linear(3 * _WIDTH, _WIDTH) for _ in DILATIONS)
        self.hidden = torch.nn.Linear(3 * _WIDTH + 2, _HIDDEN)
        self.head = torch.nn.Linear(_HIDDEN, heads.WIDTH)

    def encode(self, normalised: Sequence[str]) -> list[_Encoded]:
        return [_Encoded(_clipped(features.words(text)), vader.extremes(text)) for text in normalised]

    def length(self, encoded: _Encoded) -> int:
        return len(encoded.words)

    def forward(self, encoded: list[_Encoded]) -> torch.Tensor:
        numbers: dict[Word, int] = {}
        texts = [torch.tensor([numbers.setdefault(word, len(numbers)) for word in text.words]) for text in encoded]
        places = torch.nn.utils.rnn.pad_sequence(texts, True, -1)
        mask = (places >= 0)[..., None]
        states = functional.embedding(places.clamp(min=0), self._vectors(list(numbers))) * mask
        for layer, reach in zip(self.filters, DILATIONS, strict=True):
            padded = functional.pad(states, (0, 0, reach, reach))
            windows = torch.cat([padded[:, : -2 * reach], states, padded[:, 2 * reach :]], 2)
            states = (states + layer(windows).relu()).clamp(max=LARGEST_STATE) * mask
        highest = states.masked_fill(~mask, -LARGEST_STATE).max(1).values
        pooled = torch.cat([highest, states.sum(1) / mask.sum(1), states[:, 0]], 1)
        summary = torch.cat([self._dropped(pooled), torch.tensor([text.vader for text in encoded])], 1)
        return self.head(self._dropped(self.hidden(summary).relu()))

    def exported(self) -> Weights:
        """As `affect.light` loads them, with the large arrays in eight bits."""
        weights = self.weights()
        stored = {name: weights[name] for name in weights if name.startswith(("hidden", "head"))}
        large = {"pieces": self._pieces.numpy() @ weights["projection.weight"].T, "traits": weights["traits"]}
        for layer in range(len(DILATIONS)):
            large[f"filter{layer}"] = weights[f"filters.{layer}.weight"]
            stored[f"filter{layer}.bias"] = weights[f"filters.{layer}.bias"]
        for name, rows in large.items():
            step = np.abs(rows).max(axis=1).clip(1e-6) / (127 if name.startswith("filter") else 31)
            stored |= {name: np.rint(rows / step[:, None]).astype(np.int8), f"{name}.step": step}
        return {**stored, "piece_hashes": self._hashes}

    def _vectors(self, words: list[Word]) -> torch.Tensor:
        pieces, traits = zip(*map(self._rows_of, words), strict=True)
        counts = torch.tensor(list(map(len, pieces)))
        spelling = functional.embedding_bag(torch.tensor(list(chain(*pieces))), self._pieces, counts.cumsum(0) - counts)
        trait_vectors = functional.embedding(torch.tensor(traits), self.traits)
        # A word's own row is the easiest thing to overfit, so it is often withheld.
        own = functional.dropout1d(trait_vectors[:, 0], _WORD_TRAIT_DROPOUT, self.training)
        vectors = self.projection(spelling) + own + trait_vectors[:, 1:].sum(1)
        return self._dropped(vectors.clamp(-LARGEST_STATE, LARGEST_STATE))

    def _dropped(self, states: torch.Tensor) -> torch.Tensor:
        return functional.dropout(states, _DROPOUT, self.training)


def _clipped(words: list[Word]) -> list[Word]:
    return words if len(words) <= _FIRST_WORDS + _LAST_WORDS else words[:_FIRST_WORDS] + words[-_LAST_WORDS:]
