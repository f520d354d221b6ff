"""Fit a trained reader to real traffic, on messages that it was not trained on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch

from emotional_recap.affect import context, heads
from emotional_recap.affect.calibration import Bars, Calibration
from emotional_recap.affect.heads import ToneModel
from emotional_recap.affect.model import MOVES
from emotional_recap.affect.reading import prepared
from lab.example import Example
from lab.metrics import VERDICTS, Score, score

AIMS = {
    "light": {"tense": (0.55, 0.25), "pleased": (0.75, 0.6), "pushing_back": (0.65, 0.35), "works": (0.7, 0.5)},
    "full": {"tense": (0.7, 0.45), "pleased": (0.85, 0.8), "pushing_back": (0.75, 0.6), "works": (0.8, 0.8)},
    "multilingual": {"tense": (0.6, 0.25), "pleased": (0.8, 0.8), "pushing_back": (0.7, 0.55), "works": (0.8, 0.7)},
}
# How often each label occurs in real prompts, with the large repositories weighed down.
_NATURAL = {
    "polarity": {"negative": 0.023, "neutral": 0.937, "positive": 0.04},
    "move": {"next": 0.775, "fault": 0.09, "again": 0.04, "correct": 0.055, "works": 0.04},
}
# Nearly everything that the product reads is a prompt, so a text in doubt is read as one. `full` is seldom in doubt.
_PROMPT_ODDS = {"light": 2.0, "full": 0.5, "multilingual": 2.0}
# The high bar that `full` sets for tense prompts would otherwise hold for forums and casual talk too.
_TENSE_SHIFT_ELSEWHERE = {"full": 1.0}
_CASUAL_EMOTION_SHIFT = 1.0  # GoEmotions' labellers name an emotion on less evidence than a prompt is allowed
_PRECISION_MARGIN = 0.04  # new authors will be harder than those that set the bars
_RECALL_WORTH = 0.5  # of a point of precision
_BARS = np.arange(0.35, 0.86, 0.01)


@dataclass(frozen=True)
class Sample:
    """Examples, and the logits that a model which never saw them gave to each, and to the message before it."""

    examples: list[Example]
    logits: np.ndarray
    logits_before: np.ndarray

    @staticmethod
    def read_by(parts: Sequence[tuple[ToneModel, Sequence[Example]]]) -> Sample:
        examples, own, before = [], [], []
        for model, part in parts:
            texts = list(dict.fromkeys(prepared(text) for one in part for text in (one.text, *one.before[-1:])))
            rows = dict(zip(texts, model.logits(texts), strict=True))
            examples += part
            own += [rows[prepared(one.text)] for one in part]
            before += [rows[prepared((one.text, *one.before)[-1])] for one in part]
        return Sample(examples, np.array(own), np.array(before))

    def signs(self, scale: np.ndarray, shift: np.ndarray) -> np.ndarray:
        last_moves = heads.softmax((self.logits_before * scale + shift)[:, heads.MOVE]).tolist()
        return np.array(
            [
                context.signs(prepared(example.text), list(map(prepared, example.before)), last_move)
                for example, last_move in zip(self.examples, last_moves, strict=True)
            ]
        )

    def chances(self, scale: np.ndarray, shift: np.ndarray, by_sign: np.ndarray) -> dict[str, np.ndarray]:
        """Of each verdict, as `affect.reading` works them out."""
        logits = self.logits * scale + shift
        polarity = heads.beliefs(logits).polarity
        move = heads.softmax(logits[:, heads.MOVE] + self.signs(scale, shift) @ by_sign)
        columns = dict(zip((*heads.POLARITIES, *MOVES), np.hstack([polarity, move]).T, strict=True))
        return {verdict.name: sum(columns[label] for label in verdict.labels) for verdict in VERDICTS}

    def weights(self, field: str) -> np.ndarray:
        """They sum to one, with each label at its natural rate and a prolific author weighed down."""
        sizes = Counter(example.author for example in self.examples)
        labels = np.array([getattr(example, field) or "" for example in self.examples])
        weights = np.array([max(sizes[example.author], 100) ** -0.5 for example in self.examples]) * (labels != "")
        for label, rate in _NATURAL[field].items():
            weights[labels == label] *= rate / weights[labels == label].sum()
        return weights


def calibrate(reader: str, samples: Sequence[tuple[Sample, float]]) -> Calibration:
    """Each sample comes with its share of the say."""
    scale, shift = np.ones(heads.WIDTH), np.zeros(heads.WIDTH)
    shift[heads.GATE.start], shift[heads.CASUAL_EMOTIONS] = _PROMPT_ODDS[reader], _CASUAL_EMOTION_SHIFT
    shift[heads.POLARITY].reshape(len(heads.REGISTERS), -1)[1:, 0] = _TENSE_SHIFT_ELSEWHERE.get(reader, 0.0)
    logits = np.vstack([sample.logits for sample, _ in samples])
    examples = [example for sample, _ in samples for example in sample.examples]
    weights = {
        field: np.concatenate([share * sample.weights(field) for sample, share in samples]) for field in _NATURAL
    }
    labels = {}
    for field, head, names in (("polarity", heads.PROMPT_POLARITY, heads.POLARITIES), ("move", heads.MOVE, MOVES)):
        labels[field] = np.array([names.index(getattr(example, field) or names[0]) for example in examples])
        constant = np.ones((len(examples), 1))
        scale[head], (shift[head],) = _fit(logits[:, head], constant, labels[field], weights[field], penalty=1e-5)
    signs = np.vstack([sample.signs(scale, shift) for sample, _ in samples])
    moves = (logits * scale + shift)[:, heads.MOVE]
    by_sign = _context_weights(moves, signs, labels["move"], weights["move"])
    by_sample = [sample.chances(scale, shift, by_sign) for sample, _ in samples]
    bars = {"fault": 0.5}
    for verdict in VERDICTS:
        if aim := AIMS[reader].get(verdict.name):
            chances = np.concatenate([found[verdict.name] for found in by_sample])
            bars[verdict.name] = _bar(chances, verdict.holds(examples), weights[verdict.field], Score(*aim))
    return Calibration(Bars(**bars), *(np.round(array, 3).tolist() for array in (scale, shift, by_sign)))


def scores(sample: Sample, calibration: Calibration) -> dict[str, Score]:
    """With every message counting the same."""
    chances = sample.chances(*map(np.array, (calibration.scale, calibration.shift, calibration.context)))
    return {
        verdict.name: score(
            verdict.holds(sample.examples),
            chances[verdict.name] >= getattr(calibration.bars, verdict.name),
            verdict.is_known(sample.examples),
        )
        for verdict in VERDICTS
    }


def _context_weights(moves: np.ndarray, signs: np.ndarray, labels: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """A message given with nothing before it may be one whose conversation is unknown, so some are shown that way."""
    alone = np.tile(context.signs("", (), context.NOTHING_KNOWN), (len(signs), 1))
    both = np.vstack([moves, moves]), np.vstack([signs, alone]), np.tile(labels, 2)
    return _fit(*both, np.concatenate([0.8 * weights, 0.2 * weights]), penalty=4e-4, scales=False)[1]


def _fit(
    logits: np.ndarray, inputs: np.ndarray, labels: np.ndarray, weights: np.ndarray, penalty: float, scales: bool = True
) -> tuple[float, np.ndarray]:
    """The likeliest `scale * logits + inputs @ matrix`."""
    scale = torch.ones((), dtype=torch.float64, requires_grad=scales)
    matrix = torch.zeros(inputs.shape[1], logits.shape[1], dtype=torch.float64, requires_grad=True)
    optimiser = torch.optim.LBFGS([scale, matrix] if scales else [matrix], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        adjusted = scale * torch.tensor(logits) + torch.tensor(inputs) @ matrix
        losses = torch.nn.functional.cross_entropy(adjusted, torch.tensor(labels), reduction="none")
        total = losses @ torch.tensor(weights) + penalty * matrix.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return scale.item(), matrix.detach().numpy()


def _bar(chances: np.ndarray, wanted: np.ndarray, weights: np.ndarray, aim: Score) -> float:
    """The one that leaves the most room on the weaker side of the aim. Its edge is blurred, as positives are few."""

    def room(bar: float) -> float:
        given = heads.sigmoid((chances - bar) / 0.03) * weights
        right = given[wanted].sum()
        precision, recall = right / given.sum(), right / weights[wanted].sum()
        return min(precision - aim.precision - _PRECISION_MARGIN, _RECALL_WORTH * (recall - aim.recall))

    return round(float(max(_BARS, key=room)), 2)
