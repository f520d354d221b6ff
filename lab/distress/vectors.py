"""Small word vectors from all-MiniLM-L6-v2, so that the reader can place words that its corpus never used."""

from __future__ import annotations

import re
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from transformers import BertConfig, BertModel

from lab import WORK

WIDTH = 128
_COMMONEST_TOKENS = 16_000


def word_vectors(base: Path, own_words: set[str]) -> dict[str, np.ndarray]:
    """For the base model's commoner words and our own corpus's. No word comes from a real prompt."""
    tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
    common = [
        word
        for word, rank in tokenizer.get_vocab().items()
        if rank < _COMMONEST_TOKENS and re.fullmatch("[a-z]+", word)
    ]
    words = sorted({*common, *own_words})
    meanings = _meanings(base, tokenizer, words)
    meanings /= np.linalg.norm(meanings, axis=1, keepdims=True)
    meanings -= meanings.mean(axis=0)
    _, directions = np.linalg.eigh(meanings.T @ meanings)
    reduced = meanings @ directions[:, -WIDTH:]
    return dict(zip(words, reduced / reduced.std(), strict=True))


def _meanings(base: Path, tokenizer: Tokenizer, words: list[str]) -> np.ndarray:
    cache = WORK / "distress-words.npz"
    known = {}
    if cache.exists():
        with np.load(cache) as stored:
            known = dict(zip(stored["words"].tolist(), stored["meanings"], strict=True))
    if new := [word for word in words if word not in known]:
        model = BertModel(
            BertConfig(hidden_size=384, num_hidden_layers=6, num_attention_heads=12, intermediate_size=1536)
        ).eval()
        weights = load_file(base / "model.safetensors")
        model.load_state_dict({name: weights[name] for name in model.state_dict()})
        tokenizer.enable_padding()
        for start in range(0, len(new), 128):
            batch = new[start : start + 128]
            encoded = tokenizer.encode_batch(batch)
            mask = torch.tensor([word.attention_mask for word in encoded])
            with torch.no_grad():
                states = model(torch.tensor([word.ids for word in encoded]), mask).last_hidden_state
            known.update(zip(batch, (states * mask[..., None]).sum(dim=1).numpy(), strict=True))
        WORK.mkdir(exist_ok=True)
        np.savez(cache, words=list(known), meanings=list(known.values()))
    return np.array([known[word] for word in words])
