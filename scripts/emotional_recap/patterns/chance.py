"""Whether a difference is more than chance: a permutation test over days, and Holm's correction."""

from __future__ import annotations

import random
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from operator import mul
from statistics import fmean
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from emotional_recap.patterns.aggregates import grouped
from emotional_recap.patterns.model import Entry

# Under 0.05, because a mood that carries over to the next day makes days less than independent.
ALPHA = 0.04
SHUFFLES = 1999
LEAST_MESSAGES = 3
_LIKENESS_IN_CONVERSATION = 0.15
_SEED = 1979

_Side = TypeVar("_Side", bound=Hashable)
_Numbers = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Unit(Generic[_Side]):
    """One day's conversations on one side of a comparison. A bad day colours them all, so they count once."""

    day: date
    side: _Side
    score: float
    weight: float
    conversations: frozenset[str]


def units(
    entries: Sequence[Entry], side: Callable[[Entry], _Side], score: Callable[[Entry], float | None]
) -> list[Unit[_Side]]:
    found = []
    scored = [entry for entry in entries if score(entry) is not None]
    for (day, name), group in grouped(scored, lambda entry: (entry.day, side(entry))).items():
        by_conversation = grouped(group, lambda entry: entry.conversation)
        parts = {key: part for key, part in by_conversation.items() if len(part) >= LEAST_MESSAGES}
        if parts:
            weights = [len(part) / (1 + _LIKENESS_IN_CONVERSATION * (len(part) - 1)) for part in parts.values()]
            means = [fmean([score(entry) or 0.0 for entry in part]) for part in parts.values()]
            found.append(Unit(day, name, sum(map(mul, means, weights)) / sum(weights), sum(weights), frozenset(parts)))
    return found


def slopes_and_p_values(
    tested: Sequence[Unit[_Side]], columns: Sequence[Sequence[float]], only_lower: bool = False
) -> tuple[list[float], list[float]]:
    """For each column, the weighted slope of the scores on it, and a p-value, two-sided unless `only_lower`.

    Each is compared with the largest statistic over all columns in each shuffle, so trying
    several projects or parts of the day is already paid for.
    """
    scores, weights = np.array([unit.score for unit in tested]), np.array([unit.weight for unit in tested])
    orders = _orders(len(tested))
    design: _Numbers = np.array(columns, dtype=float).T
    pull = (weights * (scores - np.average(scores, weights=weights)))[orders] @ design
    spread = weights[orders] @ design**2 - (weights[orders] @ design) ** 2 / weights.sum()
    statistics = (-pull if only_lower else np.abs(pull)) / np.sqrt(spread)
    as_large = statistics.max(axis=1, keepdims=True) >= statistics[0] - 1e-9
    return (pull[0] / spread[0]).tolist(), as_large.mean(axis=0).tolist()


@lru_cache(maxsize=64)
def _orders(length: int) -> NDArray[np.int32]:
    """The order as observed, then the shuffles."""
    # The standard library's, as NumPy's generators are slow to import and may change between its versions.
    noise = np.frombuffer(random.Random(_SEED).randbytes(4 * SHUFFLES * length), "<u4")
    shuffled = noise.reshape(SHUFFLES, length).argsort(axis=1)
    return np.vstack([np.arange(length), shuffled]).astype(np.int32)


def survives_holm(p_values: Sequence[float], shares: Sequence[float]) -> list[bool]:
    """Holm's weighted procedure: ALPHA is split by `shares`, and a test that passes hands its part on."""
    survives, left = [False] * len(p_values), sum(shares)
    for index in sorted(range(len(p_values)), key=lambda index: p_values[index] / shares[index]):
        if p_values[index] > ALPHA * shares[index] / left:
            break
        left -= shares[index]
        survives[index] = True
    return survives
