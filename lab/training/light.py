"""Train the light reader: one regularised linear model for each head."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression, Ridge

from emotional_recap.affect import heads
from emotional_recap.affect.encoder import Encoder
from emotional_recap.affect.features import BUCKETS, features
from emotional_recap.affect.light import LightModel
from emotional_recap.affect.text import normalise
from lab import public
from lab.corpus import settled
from lab.example import Example
from lab.training.augment import roughened
from lab.training.calibrate import calibrate
from lab.training.distil import pupils

# Polarity weights are a part that all registers share plus a part of each one's own.
SHARED_SCALE = 0.7
CASUAL_WEIGHT = 0.3
POLARITY_C = 1.5
# Weights are stored as whole numbers of a step. Most round to zero, which is what makes the file small.
_STEPS = [(heads.GATE, 0.08), (heads.POLARITY, 0.045), (slice(heads.PROMPT_EMOTIONS.start, heads.AROUSAL), 0.11)]
_AROUSAL_STEP = 0.025


def matrix(texts: Sequence[str]) -> sparse.csr_matrix:
    rows = sparse.csr_matrix(tuple(features([normalise(text) for text in texts])), shape=(len(texts), BUCKETS))
    rows.sum_duplicates()
    return rows


def train(public_sets: Path, teacher: Encoder, rng: random.Random) -> np.ndarray:
    prompts = settled.examples("train")
    others = [each for name in (*public.FORUMS, "goemotions") for each in public.examples(public_sets, name, "train")]
    weights = _fit_other_heads([*prompts, *others])
    extra = [replace(each, importance=0.5) for each in roughened(prompts, rng, 0.6)]
    weights[heads.POLARITY] = _fit_polarity([*prompts, *others, *extra, *pupils(teacher, prompts, others, rng)])
    return weights


def _fit_other_heads(examples: list[Example]) -> np.ndarray:
    weights, rows = np.zeros((heads.WIDTH, BUCKETS), np.float32), matrix([each.text for each in examples])
    register = np.array([heads.REGISTERS.index(each.register) for each in examples])
    weights[heads.GATE] = _classify(rows, register, 1.0)
    for head, name in ((heads.PROMPT_EMOTIONS, "prompt"), (heads.CASUAL_EMOTIONS, "casual")):
        chosen = [index for index, each in enumerate(examples) if each.register == name and each.emotions is not None]
        for output, emotion in enumerate(heads.EMOTIONS, head.start):
            felt = np.array([emotion in (examples[index].emotions or ()) for index in chosen])
            weights[output] = _classify(rows[chosen], felt, 1.0 if name == "prompt" else 0.5)[0]
    aimed = [index for index, each in enumerate(examples) if each.target]
    weights[heads.TARGET] = _classify(
        rows[aimed], np.array([heads.TARGETS.index(examples[i].target) for i in aimed]), 1.0
    )
    rated = [index for index, each in enumerate(examples) if each.arousal]
    arousal = np.array([examples[index].arousal for index in rated])
    weights[heads.AROUSAL] = Ridge(5.0, fit_intercept=False).fit(rows[rated], np.log(arousal / (1 - arousal))).coef_
    return weights


def _fit_polarity(examples: list[Example]) -> np.ndarray:
    known = [each for each in examples if each.polarity]
    rows = matrix([each.text for each in known])
    register = np.array([heads.REGISTERS.index(each.register) for each in known])
    own = [sparse.diags((register == index).astype(np.float32)) @ rows for index in range(len(heads.REGISTERS))]
    labels = np.array([heads.POLARITIES.index(each.polarity) for each in known])
    importance = np.array([CASUAL_WEIGHT if each.register == "casual" else each.importance for each in known])
    fitted = _classify(sparse.hstack([SHARED_SCALE * rows, *own], "csr"), labels, POLARITY_C, importance)
    shared, *parts = np.split(fitted, 1 + len(own), axis=1)
    return np.vstack([SHARED_SCALE * shared + part for part in parts])


def _classify(
    rows: sparse.csr_matrix, labels: np.ndarray, c: float, importance: np.ndarray | None = None
) -> np.ndarray:
    """A feature seen only once is left out: it would only be noise, and bytes."""
    used = np.flatnonzero(rows.getnnz(axis=0) >= 2)
    model = LogisticRegression(C=c, fit_intercept=False, solver="newton-cg", tol=1e-4)
    model.fit(rows[:, used], labels, sample_weight=importance)
    weights = np.zeros((len(model.coef_), rows.shape[1]), np.float32)
    # A softmax ignores what its outputs have in common, so one of them can be all zeros.
    weights[:, used] = model.coef_ - model.coef_[1] if len(model.coef_) > 1 else model.coef_
    return weights


def save(weights: np.ndarray, public_sets: Path, destination: Path) -> None:
    step = np.full(heads.WIDTH, _AROUSAL_STEP, np.float32)
    for head, size in _STEPS:
        step[head] = size
    step = np.maximum(step, np.abs(weights).max(axis=1) / 127)
    stored = {"levels": np.rint(weights / step[:, None]).astype(np.int8), "step": step, "offset": np.zeros_like(step)}
    np.savez(destination, **stored, lean=np.zeros((3, 3)), emotion_floors=np.ones(len(heads.EMOTIONS)))
    fitted = calibrate(LightModel(destination), public_sets)
    stored |= {"step": step * fitted.scale, "offset": fitted.shift}
    np.savez_compressed(
        destination, **stored, lean=fitted.calibration.lean, emotion_floors=fitted.calibration.emotion_floors
    )
