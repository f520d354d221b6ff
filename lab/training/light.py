"""Train the light reader: one regularised linear model for each head."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression, Ridge

from emotional_recap.affect import heads
from emotional_recap.affect.features import BUCKETS, features
from emotional_recap.affect.light import LightModel
from emotional_recap.affect.text import normalise
from lab.example import Example
from lab.training.calibrate import calibrate

# Polarity weights are a part that all registers share plus a part of each one's own.
SHARED_SCALE = 0.7
CASUAL_WEIGHT = 0.3
POLARITY_C = 2.0
# Weights are stored as whole numbers of a step. Most round to zero, which is what makes the file small.
_STEPS = [(heads.GATE, 0.04), (heads.POLARITY, 0.03), (slice(heads.PROMPT_EMOTIONS.start, heads.AROUSAL), 0.05)]
_AROUSAL_STEP = 0.015


def matrix(texts: Sequence[str]) -> sparse.csr_matrix:
    rows = sparse.csr_matrix(tuple(features([normalise(text) for text in texts])), shape=(len(texts), BUCKETS))
    rows.sum_duplicates()
    return rows


def train(examples: list[Example], public_sets: Path, destination: Path) -> None:
    weights = fit(matrix([each.text for each in examples]), examples)
    save(weights, public_sets, destination)


def fit(rows: sparse.csr_matrix, examples: list[Example]) -> np.ndarray:
    weights = np.zeros((heads.WIDTH, BUCKETS), np.float32)
    register = np.array([heads.REGISTERS.index(each.register) for each in examples])
    weights[heads.GATE] = _classify(rows, register, 1.0)
    weights[heads.POLARITY] = fit_polarity(rows, examples, register)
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


def fit_polarity(rows: sparse.csr_matrix, examples: list[Example], register: np.ndarray) -> np.ndarray:
    known = [index for index, each in enumerate(examples) if each.polarity]
    rows, register = rows[known], register[known]
    own = [sparse.diags((register == index).astype(np.float32)) @ rows for index in range(len(heads.REGISTERS))]
    labels = np.array([heads.POLARITIES.index(examples[index].polarity) for index in known])
    importance = np.where(register == heads.REGISTERS.index("casual"), CASUAL_WEIGHT, 1.0)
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
