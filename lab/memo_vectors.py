"""Make the memo's table of English word meanings: `python -m lab.memo_vectors [MODEL]`. It needs the lab extra.

Each whole word in the vocabulary of sentence-transformers/all-MiniLM-L6-v2 (Apache 2.0) is encoded alone. The forms
of a root are averaged, and the result is cut to its main directions and to one byte a number.
"""

from __future__ import annotations

import argparse
from collections import defaultdict

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from emotional_recap.memo.meanings import TABLE
from emotional_recap.memo.words import digest, roots

_DIMENSIONS, _BATCH = 128, 512


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default="sentence-transformers/all-MiniLM-L6-v2")
    name = parser.parse_args().model
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()
    vocabulary = tokenizer.get_vocab()
    forms = defaultdict(list)
    for word in sorted(vocabulary, key=vocabulary.get):  # the commonest first
        if word.isascii() and word.isalpha() and len(word) > 1 and len(found := roots(word)) == 1:
            forms[found[0]].append(word)
    forms = {root: words[:2] for root, words in forms.items()}
    words = [word for spellings in forms.values() for word in spellings]
    encoded = {}
    with torch.inference_mode():
        for start in range(0, len(words), _BATCH):
            batch = words[start : start + _BATCH]
            states = model(**tokenizer(batch, return_tensors="pt", padding=True)).last_hidden_state
            encoded.update(zip(batch, torch.nn.functional.normalize(states.mean(dim=1)).numpy(), strict=True))
    vectors = np.array([np.mean([encoded[word] for word in spellings], axis=0) for spellings in forms.values()])
    vectors -= vectors.mean(axis=0)
    directions = np.linalg.eigh(vectors.T @ vectors)[1][:, ::-1]
    vectors = vectors @ directions[:, :_DIMENSIONS]
    vectors = np.round(vectors * 31 / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
    np.savez_compressed(TABLE, digests=np.array([digest(root) for root in forms], np.uint32), vectors=vectors)


if __name__ == "__main__":
    main()
