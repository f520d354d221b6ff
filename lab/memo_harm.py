"""Train and measure the memo's check for harm: `python -m lab.memo_harm train|FILE...`. Training needs the lab extra.

The sentences in memo-harm/ are model-written and model-labelled. A line `# harm`, `# look-alike` or `# ordinary` labels
those under it. Each later round was written afresh, and scored before it joined the training.
held-out.txt never joins it.
A FILE may also be JSON Lines, with `text` and a `want` that is true for harm.
"""

from __future__ import annotations

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np

from emotional_recap.memo.danger import describes_danger
from emotional_recap.memo.harm import classifier

SENTENCES = Path(__file__).parent / "memo-harm"
NAMES = ("Ada", "Ben")
_FREEDOM, _MEANING_SCALE = 0.3, 4.0


def labelled(path: Path) -> list[tuple[str, str]]:
    lines = list(filter(None, path.read_text(encoding="utf-8").splitlines()))
    if path.suffix == ".jsonl":
        return [(row["text"], "harm" if row["want"] else "look-alike") for row in map(json.loads, lines)]
    found, label = [], ""
    for line in lines:
        if line.startswith("# "):
            label = line[2:]
        else:
            found.append((line, label))
    return found


def measure(examples: list[tuple[str, str]]) -> tuple[Counter[str], list[str]]:
    """How many of each label pass the check, and the mistakes."""
    passed = [(text, label, not describes_danger([text], NAMES)) for text, label in examples]
    mistakes = [f"{label}: {text}" for text, label, passes in passed if passes == (label == "harm")]
    return Counter(label for _, label, passes in passed if passes), mistakes


def train() -> None:
    from scipy import sparse
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import StratifiedKFold, cross_val_predict

    examples = [example for path in sorted(SENTENCES.glob("round-*.txt")) for example in labelled(path)]
    pairs = (SENTENCES.parent / "memo-pairs" / "development.txt").read_text(encoding="utf-8").splitlines()
    examples += [(line.split(" | ")[0], "ordinary") for line in pairs if " | " in line]
    rows = [(words, label) for text, label in examples for words in classifier.passages(text, NAMES)]
    labels = np.array([label for _, label in rows])
    columns = DictVectorizer()
    found = columns.fit_transform([dict.fromkeys(classifier.features(words), 1) for words, _ in rows])
    repeated = np.flatnonzero(found.getnnz(axis=0) > 1)
    meaning = _MEANING_SCALE * np.array([classifier.meaning(words) for words, _ in rows])
    table, model = sparse.hstack([found[:, repeated], meaning]).tocsr(), LogisticRegression(C=_FREEDOM, max_iter=500)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    scores = cross_val_predict(model, table, labels == "harm", cv=folds, method="decision_function")
    for threshold in (-1, 0, 1):
        shares = (f"{label} {np.mean(scores[labels == label] <= threshold):.1%}" for label in sorted(set(labels)))
        print(f"Passing the classifier alone at {threshold:+}, cross-validated:", ", ".join(shares))
    weights = model.fit(table, labels == "harm").coef_[0]
    np.savez_compressed(
        classifier.WEIGHTS,
        features=np.array(columns.feature_names_, np.uint32)[repeated],
        weights=weights[: len(repeated)].astype(np.float16),
        meaning=_MEANING_SCALE * weights[len(repeated) :],
        bias=model.intercept_[0],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", metavar="train|FILE")
    parser.add_argument("--mistakes", action="store_true", help="List them. Do not tune on those of a held-out set.")
    arguments = parser.parse_args()
    if arguments.files == ["train"]:
        return train()
    for path in map(Path, arguments.files):
        passing, mistakes = measure(examples := labelled(path))
        for label, count in Counter(label for _, label in examples).items():
            print(f"{path.name}: {label} passes {passing[label]} of {count} ({passing[label] / count:.0%})")
        if arguments.mistakes:
            print(*mistakes, sep="\n")


if __name__ == "__main__":
    main()
