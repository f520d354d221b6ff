"""The stages of each reader. Each recipe gives the weights of every fold, and last their average, which is shipped."""

from __future__ import annotations

import numpy as np
import torch
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from emotional_recap.affect.encoder import Encoder
from emotional_recap.affect.features import piece_hash
from emotional_recap.affect.installation import FULL, MULTILINGUAL
from lab import MODELS
from lab.example import Example
from lab.training.adapted import AdaptedEncoder
from lab.training.convolutional import Convolutional, Pieces
from lab.training.finetune import Weights
from lab.training.lessons import Lessons, taught
from lab.training.run import Run, averaged


def general(run: Run) -> AdaptedEncoder:
    """MiniLM, once it has learned feeling in general and then our invented prompts."""
    network = run.started(lambda: AdaptedEncoder(FULL.folder(MODELS), layers=6))

    def invented(lessons: Lessons) -> list[list[Example]]:
        return [
            lessons.varied(lessons.english + lessons.thinned(lessons.singles, share), 0.2) + lessons.public(4500, 4000)
            for share in (0.5, 0.4, 0.4)
        ]

    run.stage("full-public", network, lambda lessons: [lessons.forums + lessons.casual], 1.5e-3)
    run.stage("full-invented", network, invented, 1.2e-3)
    return network


def full(run: Run, network: AdaptedEncoder) -> list[Weights]:
    def with_real(lessons: Lessons, held_out: frozenset[str]) -> list[list[Example]]:
        epochs = []
        for _ in range(2):
            prompts = lessons.real(held_out, only_english=True)
            replayed = lessons.some(lessons.english, 1400) + lessons.tense_singles(150)
            epochs.append(prompts + lessons.varied(replayed, 0.35, prompts) + lessons.public(150, 200))
        return epochs

    return _adapters(run.folds("full-real", network, with_real, 4e-4))


def multilingual(run: Run) -> list[Weights]:
    network = run.started(lambda: AdaptedEncoder(MULTILINGUAL.folder(MODELS), layers=12, frozen_layers=4))

    def invented(lessons: Lessons) -> list[list[Example]]:
        english = lessons.english + lessons.thinned(lessons.singles, 0.3)
        return [
            lessons.varied(lessons.foreign, 0.25) + lessons.varied(lessons.some(english, count), 0.1)
            for count in (28_000, 14_000, 8000)
        ]

    def with_real(lessons: Lessons, held_out: frozenset[str]) -> list[list[Example]]:
        return [
            lessons.real(held_out, only_english=False)
            + lessons.varied(lessons.some(lessons.foreign, 1500) + lessons.some(lessons.english, 300), 0.3)
            for _ in range(2)
        ]

    run.stage("multilingual-invented", network, invented, 1.2e-3)
    return _adapters(run.folds("multilingual-real", network, with_real, 4e-4))


def light(run: Run, pieces: Pieces, teacher: Encoder) -> list[Weights]:
    network = run.started(lambda: Convolutional(pieces))

    def invented(lessons: Lessons) -> list[list[Example]]:
        singles = taught(teacher, lessons.singles + lessons.unlabelled())
        clauses = taught(teacher, lessons.some(lessons.clauses(lessons.english + lessons.singles), 25_000))
        short = [example for example in lessons.forums if len(example.text) < 150]
        forums = taught(teacher, short) + [example for example in lessons.forums if len(example.text) >= 150]
        english = taught(teacher, lessons.english)
        return [
            lessons.varied(english * 2 + singles + lessons.some(clauses, 10_000), 0.3, english)
            + lessons.some(forums, 5000)
            + lessons.some(lessons.casual, 9000)
            for _ in range(12)
        ]

    def with_real(lessons: Lessons, held_out: frozenset[str]) -> list[list[Example]]:
        epochs = []
        for _ in range(3):
            prompts = lessons.real(held_out, only_english=True)
            replayed = lessons.some(lessons.english, 3000) + lessons.short_replies() + lessons.tense_singles(400)
            epochs.append(prompts + lessons.varied(replayed, 0.4, prompts) + lessons.public(800, 1200))
        return epochs

    run.stage("light-invented", network, invented, 2e-3)
    folds, exported = run.folds("light-real", network, with_real, 6e-4), []
    for weights in (*folds, averaged(folds)):
        network.load(weights)
        exported.append(network.exported())
    return exported


def pieces(network: AdaptedEncoder) -> Pieces:
    """Each word piece's published vector, beside what the general network makes of it alone."""
    tokenizer = Tokenizer.from_file(str(FULL.folder(MODELS) / "tokenizer.json"))
    known = {piece: row for piece, row in tokenizer.get_vocab().items() if piece.isascii() and piece[0] != "["}
    names = ["[UNK]", *sorted(known)]
    rows = [tokenizer.token_to_id(name) for name in names]
    start, end = tokenizer.token_to_id("[CLS]"), tokenizer.token_to_id("[SEP]")
    network.eval()
    with torch.no_grad():
        batches = [[[start, row, end] for row in rows[at : at + 512]] for at in range(0, len(rows), 512)]
        alone = torch.cat([network.pooled(batch) for batch in batches]).numpy()
    published = load_file(FULL.folder(MODELS) / "model.safetensors")["embeddings.word_embeddings.weight"][rows]
    vectors = np.hstack([(part - part.mean(axis=0)) / part.std(axis=0).mean() for part in (published, alone)])
    return Pieces(np.array(list(map(piece_hash, names)), np.uint32), 0.5 * vectors)


def _adapters(folds: list[Weights]) -> list[Weights]:
    return [
        {name: value.astype("f2") if name.endswith(("down", "up")) else value for name, value in weights.items()}
        for weights in (*folds, averaged(folds))
    ]
