"""Print the tables of docs/accuracy.md: `python -m lab.evaluate PUBLIC_SETS`.

The shipped readers are measured on authors and texts that neither trained nor tuned them. Texts go the way that
`score` sends them, so pastes are stripped.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from emotional_recap.affect import interpret, readers
from emotional_recap.affect.installation import BASE_MODELS
from emotional_recap.affect.language import language_of
from emotional_recap.affect.model import Reader, Reading, Turn
from emotional_recap.affect.text import normalise
from emotional_recap.sources.pastes import without_pastes
from lab import MODELS, metrics, pages, public, real
from lab.corpus import conversations, store
from lab.example import Example

_VADER = SentimentIntensityAnalyzer()
_ENGLISH_READERS = ("light", "full")
Row = Sequence[str]
Readers = Mapping[str, Reader]


def readings(reader: Reader, examples: Sequence[Example]) -> list[Reading]:
    return reader.read([Turn(without_pastes(one.text), tuple(map(without_pastes, one.before))) for one in examples])


def stock_vader(text: str) -> str:
    """With the thresholds that its authors give."""
    compound = _VADER.polarity_scores(text)["compound"]
    return "positive" if compound >= 0.05 else "negative" if compound <= -0.05 else "neutral"


def _verdict_rows(examples: Sequence[Example], chosen: Readers) -> Iterator[Row]:
    english = [example for example in examples if example.language == "en"]
    foreign = [example for example in examples if example.language != "en"]
    trials = [(english, readings(chosen[name], english)) for name in _ENGLISH_READERS]
    trials.append((foreign, readings(chosen["multilingual"], foreign)))
    yield ["", f"Of {len(english):,} English", "light", "full", f"Of {len(foreign):,} others", "multilingual"]
    for verdict in metrics.VERDICTS:
        light, full, multilingual = (str(verdict.score(*trial)) for trial in trials)
        in_english, in_others = (str(verdict.holds(part).sum()) for part in (english, foreign))
        yield [verdict.title, in_english, light, full, in_others, multilingual]


def _detail_rows(examples: Sequence[Example], chosen: Readers) -> Iterator[Row]:
    english = [example for example in examples if example.language == "en" and example.emotions and example.target]
    columns = []
    for name in _ENGLISH_READERS:
        found = [pair for pair in zip(english, readings(chosen[name], english), strict=True) if _agree(*pair)]
        named = [(example, reading) for example, reading in found if reading.plutchik]
        placed = [(example, reading) for example, reading in found if reading.quadrant]
        columns.append(
            {
                "An emotion is named": len(named) / len(found),
                "It is a labelled one": np.mean([got.plutchik[0] in one.emotions for one, got in named]),
                "A quadrant is named": len(placed) / len(found),
                "Its arousal is right": np.mean([(one.arousal > 0.5) == (got.arousal > 0.5) for one, got in placed]),
                "The target is right": np.mean([one.target == got.target for one, got in found]),
            }
        )
    yield ["Where the tone is rightly found", *_ENGLISH_READERS]
    yield from ([title, *(f"{column[title]:.0%}" for column in columns)] for title in columns[0])


def _agree(example: Example, reading: Reading) -> bool:
    return example.polarity == reading.polarity


def _language_rows(prompts: Sequence[Example], invented: Sequence[Example]) -> Iterator[Row]:
    # The even lines were used to build the language check.
    rows = store.read(store.FOLDER / "other-languages.jsonl")[1::2]
    sets = {
        "Real, English repositories": [example for example in prompts if example.language == "en"],
        "Real, other repositories": [example for example in prompts if example.language != "en"],
        "Invented, English": [example for example in invented if example.language == "en"],
        "Invented, the eight languages": [example for example in invented if example.language != "en"],
        "Invented, many languages": [Example(row["text"], "prompt", None, language=row["lang"]) for row in rows],
    }
    yield ["Prompts", "Taken for English", "Named rightly"]
    for title, examples in sets.items():
        found = np.array([language_of(normalise(example.text)) for example in examples])
        right = found == np.array([example.language for example in examples])
        yield [f"{title} ({len(examples):,})", f"{np.mean(found == 'en'):.1%}", f"{right.mean():.1%}"]


def _public_rows(folder: Path, chosen: Readers) -> Iterator[Row]:
    def read_by_both(examples: Sequence[Example]) -> list[list[Reading]]:
        return [readings(chosen[name], examples) for name in _ENGLISH_READERS]

    yield ["Test split (texts)", "Stock VADER", *_ENGLISH_READERS]
    for name, title in (("github", "GitHub"), ("senti4sd", "Senti4SD"), ("premo", "PRemo")):
        examples = public.examples(folder, name, "test")
        ours = [[reading.polarity for reading in got] for got in read_by_both(examples)]
        columns = [[stock_vader(example.text) for example in examples], *ours]
        scores = (metrics.polarity_f1([example.polarity for example in examples], column) for column in columns)
        yield [f"{title} ({len(examples):,}), macro-F1", *(f"{score:.3f}" for score in scores)]
    casual = public.examples(folder, "goemotions", "test")
    ekman = [interpret.ekman(example.emotions or ()) for example in casual]
    scores = (metrics.label_f1(ekman, [one.ekman for one in got], metrics.EKMAN) for got in read_by_both(casual))
    yield [f"GoEmotions ({len(casual):,}), macro-F1 over Ekman's six", "", *(f"{score:.3f}" for score in scores)]
    bank = [row for row in public.rows(folder, "emobank") if row["split"] == "test"]
    both = read_by_both([Example(row["text"], "casual", None) for row in bank])
    for axis, key in (("arousal", "A"), ("valence", "V")):
        labels = [row["label"][key] for row in bank]
        scores = (_correlation(labels, [getattr(reading, axis) for reading in got]) for got in both)
        yield [f"EmoBank ({len(bank):,}), {axis}, Pearson's r", "", *(f"{score:.3f}" for score in scores)]


def _correlation(labels: Sequence[float], values: Sequence[float | None]) -> float:
    scored = [pair for pair in zip(labels, values, strict=True) if pair[1] is not None]
    return float(np.corrcoef(np.array(scored).T)[0, 1])


def _hard_rows(chosen: Readers) -> Iterator[Row]:
    trained = {example.text.lower() for example in conversations.everything()}
    rows = store.read(store.FOLDER / "hard.jsonl")
    rows = [row for row in rows if row["lang"] == "en" and row["text"].lower() not in trained]
    cases = [Example(row["text"], "prompt", row["polarity"]) for row in rows]
    ours = [[reading.polarity for reading in readings(chosen[name], cases)] for name in _ENGLISH_READERS]
    columns = np.array([[stock_vader(case.text) for case in cases], *ours])
    truth = np.array([case.polarity for case in cases])
    yield ["Read rightly", "Stock VADER", *_ENGLISH_READERS]
    for label, title in (("neutral", "Plain"), ("negative", "Tense"), ("positive", "Pleased")):
        yield [f"{title} ({(truth == label).sum()})", *map(str, (columns[:, truth == label] == label).sum(axis=1))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("public_sets", type=Path, help="the folder that docs/accuracy.md describes")
    parser.add_argument("--write", action="store_true", help="also put the tables in docs/accuracy.md")
    arguments = parser.parse_args()
    for base in BASE_MODELS.values():
        base.install(MODELS)
    chosen = {name: readers.choose(name, MODELS)[0] for name in ("light", *BASE_MODELS)}
    prompts, invented = real.of_groups(arguments.public_sets, real.TEST_GROUPS), conversations.examples("test")
    tables = {
        "real": _verdict_rows(prompts, chosen),
        "invented": _verdict_rows(invented, chosen),
        "details": _detail_rows(invented, chosen),
        "languages": _language_rows(prompts, invented),
        "hard": _hard_rows(chosen),
        "public": _public_rows(arguments.public_sets, chosen),
    }
    pages.show("accuracy.md", tables, arguments.write)


if __name__ == "__main__":
    main()
