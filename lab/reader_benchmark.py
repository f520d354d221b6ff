"""Time the readers beside the stock int8 model: `python -m lab.reader_benchmark`."""

from __future__ import annotations

import argparse
import os
import statistics
import time
from collections.abc import Callable, Sequence

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from emotional_recap.affect.full import FullModel
from emotional_recap.affect.light import LightModel
from emotional_recap.affect.reading import read
from emotional_recap.core.progress import silent
from emotional_recap.state import base_model
from lab import WORK, metrics, pages
from lab.corpus import settled

_ROUNDS = 3


def stock_model() -> Callable[[Sequence[str]], None]:
    """It only embeds, so it does less than a reader. One thread is its best case in processor time."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    path = hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model_quantized.onnx", local_dir=WORK / "stock")
    session = onnxruntime.InferenceSession(path, options)
    tokenizer = Tokenizer.from_file(str(WORK / "base" / "tokenizer.json"))
    tokenizer.no_padding()

    def embed(texts: Sequence[str]) -> None:
        for text in texts:
            ids = np.array([tokenizer.encode(text).ids])
            session.run(None, {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids})

    return embed


def per_second(function: Callable[[Sequence[str]], object], texts: Sequence[str]) -> float:
    started = time.process_time()
    function(texts)
    return len(texts) / (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="also put the table in docs/performance.md")
    arguments = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):  # threads that share a core would each be charged for it
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    base_model.install(None, silent, WORK / "base")
    examples = list({each.text: each for each in settled.examples("test")}.values())
    sets = [[each.text for each in examples if each.part == part] for part in ("natural", "contrast")]
    models = {
        "full, asking the encoder every time": FullModel(WORK / "base", surely_plain=np.inf),
        "full": FullModel(WORK / "base"),
        "light": LightModel(),
    }
    functions = {"Stock int8, one message at a time": stock_model()}
    functions |= {name: lambda texts, model=model: read(model, texts) for name, model in models.items()}
    rounds = [
        {name: [per_second(each, texts) for texts in sets] for name, each in functions.items()} for _ in range(_ROUNDS)
    ]
    rows = [["Messages a processor second", "Ordinary days", "Hard cases", "Macro-F1"]]
    for name, function in functions.items():
        speeds = map(statistics.median, zip(*(each[name] for each in rounds), strict=True))
        got = [each.polarity for each in function([each.text for each in examples])] if name in models else []
        score = f"{metrics.polarity_scores([each.polarity for each in examples], got).macro_f1:.3f}" if got else ""
        rows.append([name, *(f"{speed:,.0f}" for speed in speeds), score])
    pages.show("performance.md", {"readers": rows}, arguments.write)


if __name__ == "__main__":
    main()
