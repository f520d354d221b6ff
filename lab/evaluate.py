"""Print the tables of docs/accuracy.md: `python -m lab.evaluate PUBLIC_SETS`.

Texts go the way that `score` sends them, so pastes are stripped and other languages are left unscored.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path

import numpy as np
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from emotional_recap.affect import interpret
from emotional_recap.affect.full import FullModel
from emotional_recap.affect.light import LightModel
from emotional_recap.affect.model import Reading, ToneModel
from emotional_recap.affect.reading import read
from emotional_recap.core.progress import silent
from emotional_recap.sources.pastes import without_pastes
from emotional_recap.state import base_model
from lab import WORK, metrics, pages, public
from lab.corpus import settled, store
from lab.example import Example

_VADER = SentimentIntensityAnalyzer()
Row = Sequence[str]


def readings(model: ToneModel, texts: Sequence[str]) -> list[Reading]:
    return read(model, [without_pastes(text) for text in texts])


def stock_vader(text: str) -> str:
    """With the thresholds that its authors give."""
    compound = _VADER.polarity_scores(text)["compound"]
    return "positive" if compound >= 0.05 else "negative" if compound <= -0.05 else "neutral"


class Trial:
    """One set of texts, as read by stock VADER and by each of our readers."""

    def __init__(self, texts: Sequence[str], models: Sequence[ToneModel]) -> None:
        self.readings = [readings(model, texts) for model in models]
        ours = [[reading.polarity for reading in each] for each in self.readings]
        self.polarities = [[stock_vader(text) for text in texts], *ours]

    def polarity_row(self, name: str, examples: Sequence[Example], figure: str, part: str = "") -> Row:
        chosen = [index for index, each in enumerate(examples) if each.part == part or not part]
        truth = [examples[index].polarity for index in chosen]
        values = [
            getattr(metrics.polarity_scores(truth, [each[i] for i in chosen]), figure) for each in self.polarities
        ]
        return [name, *(f"{value:.3f}" if figure == "macro_f1" else f"{value:.1%}" for value in values)]

    def our_row(self, name: str, figure: Callable[[list[Reading]], float], style: str = ".3f") -> Row:
        return [name, "", *(format(figure(each), style) for each in self.readings)]


def _public_rows(folder: Path, models: Sequence[ToneModel]) -> Iterator[Row]:
    for name, title in (("github", "GitHub"), ("senti4sd", "Senti4SD"), ("premo", "PRemo")):
        examples = public.examples(folder, name, "test")
        trial = Trial([each.text for each in examples], models)
        yield trial.polarity_row(f"{title} ({len(examples):,}), macro-F1", examples, "macro_f1")
    casual = public.examples(folder, "goemotions", "test")
    ekman = [interpret.ekman(each.emotions or ()) for each in casual]
    yield Trial([each.text for each in casual], models).our_row(
        f"GoEmotions ({len(casual):,}), macro-F1 over Ekman's six",
        lambda got: metrics.label_f1(ekman, [each.ekman for each in got], metrics.EKMAN),
    )
    bank = [row for row in public.rows(folder, "emobank") if row["split"] == "test"]
    trial = Trial([row["text"] for row in bank], models)
    for axis, key in (("arousal", "A"), ("valence", "V")):

        def correlation(got: list[Reading], axis: str = axis, key: str = key) -> float:
            pairs = [(row["label"][key], getattr(each, axis)) for row, each in zip(bank, got, strict=True)]
            return float(np.corrcoef(np.array([pair for pair in pairs if pair[1] is not None]).T)[0, 1])

        yield trial.our_row(f"EmoBank ({len(bank):,}), {axis}, Pearson's r", correlation)


def _corpus_rows(models: Sequence[ToneModel]) -> Iterator[Row]:
    examples = settled.examples("test")
    trial = Trial([each.text for each in examples], models)
    yield trial.polarity_row(f"Macro-F1 ({len(examples):,} messages)", examples, "macro_f1")
    yield trial.polarity_row("Plain read as tense", examples, "plain_as_tense")
    yield trial.polarity_row("Plain read as tense, ordinary days only", examples, "plain_as_tense", "natural")
    yield trial.polarity_row("Plain read as pleased", examples, "plain_as_pleased")
    yield trial.polarity_row("Tense found", examples, "tense_found")
    yield trial.polarity_row("Pleased found", examples, "pleased_found")
    truth = [each.polarity for each in examples]
    yield trial.our_row(
        "Calibration error of valence", lambda got: metrics.valence_error(truth, [each.valence or 0 for each in got])
    )

    def found(got: list[Reading]) -> list[tuple[Example, Reading]]:
        return [
            (one, other)
            for one, other in zip(examples, got, strict=True)
            if other.is_charged and one.polarity == other.polarity
        ]

    yield trial.our_row(
        "Of those found: first emotion is a labelled one",
        lambda got: np.mean([other.plutchik[0] in (one.emotions or ()) for one, other in found(got)]),
        ".1%",
    )
    yield trial.our_row(
        "Of those found: target is right",
        lambda got: np.mean([one.target == other.target for one, other in found(got) if one.target]),
        ".1%",
    )
    yield trial.our_row(
        "Of those found: arousal, Pearson's r",
        lambda got: np.corrcoef(np.array([(one.arousal, other.arousal) for one, other in found(got)]).T)[0, 1],
    )
    yield trial.our_row(
        "English left unscored", lambda got: np.mean([each.polarity == "unscored" for each in got]), ".2%"
    )
    # The even lines were used to build the language check.
    foreign = [each["text"] for each in store.read(store.FOLDER / "other-languages.jsonl")[1::2]]
    yield Trial(foreign, models).our_row(
        f"Other languages left unscored ({len(foreign)})",
        lambda got: np.mean([each.polarity == "unscored" for each in got]),
        ".1%",
    )


def _hard_rows(models: Sequence[ToneModel]) -> Iterator[Row]:
    cases = store.read(store.FOLDER / "hard.jsonl")
    trial = Trial([each["text"] for each in cases], models)
    wanted = [each["polarity"] if each["lang"] == "en" else "unscored" for each in cases]
    for kind in [*sorted({each["kind"] for each in cases}), "all"]:
        chosen = [index for index, each in enumerate(cases) if kind in (each["kind"], "all")]
        yield [f"{kind} ({len(chosen)})", *(str(sum(got[i] == wanted[i] for i in chosen)) for got in trial.polarities)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("public_sets", type=Path, help="the folder of *.jsonl.gz that docs/accuracy.md describes")
    parser.add_argument("--write", action="store_true", help="also put the tables in docs/accuracy.md")
    arguments = parser.parse_args()
    base_model.install(None, silent, WORK / "base")
    models = [LightModel(), FullModel(WORK / "base")]
    columns = ["Stock VADER", "light", "full"]
    tables = {
        "corpus": chain([["", *columns]], _corpus_rows(models)),
        "public": chain([["Test split (texts)", *columns]], _public_rows(arguments.public_sets, models)),
        "hard": chain([["Kind (cases)", *columns]], _hard_rows(models)),
    }
    pages.show("accuracy.md", tables, arguments.write)


if __name__ == "__main__":
    main()
