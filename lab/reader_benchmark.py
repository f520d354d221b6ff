"""Time the readers beside the stock int8 model: `python -m lab.reader_benchmark`."""

from __future__ import annotations

import argparse
import os
import statistics
import time
from collections.abc import Callable, Sequence

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from emotional_recap.affect import readers
from emotional_recap.affect.encoder import silent_runtime
from emotional_recap.affect.installation import BASE_MODELS, FULL
from emotional_recap.affect.model import Turn
from lab import MODELS, WORK, pages
from lab.corpus import conversations

_MESSAGES = 1500
_ROUNDS = 3


def stock_model() -> Callable[[Sequence[Turn]], None]:
    """It only embeds, so it does less than a reader. One thread is its best case in processor time."""
    onnxruntime = silent_runtime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    path = hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model_quantized.onnx", local_dir=WORK / "stock")
    session = onnxruntime.InferenceSession(path, options)
    tokenizer = Tokenizer.from_file(str(FULL.folder(MODELS) / "tokenizer.json"))
    tokenizer.no_padding()

    def embed(turns: Sequence[Turn]) -> None:
        for turn in turns:
            ids = np.array([tokenizer.encode(turn.text).ids])
            session.run(None, {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids})

    return embed


def per_second(function: Callable[[Sequence[Turn]], object], turns: Sequence[Turn]) -> float:
    started = time.process_time()
    function(turns)
    return len(turns) / (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="also put the table in docs/performance.md")
    arguments = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):  # threads that share a core would each be charged for it
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    for base in BASE_MODELS.values():
        base.install(MODELS)
    examples = list({example.text: example for example in conversations.everything()}.values())
    english = [example.turn for example in examples if example.language == "en"]
    foreign = [example.turn for example in examples if example.language != "en"]
    trials = {
        "Stock int8, one message at a time": (stock_model(), english),
        "full": (readers.choose("full", MODELS)[0].read, english),
        "light": (readers.light().read, english),
        "multilingual, on other languages": (readers.choose("multilingual", MODELS)[0].read, foreign),
    }
    rows = [["Reader", "Messages a processor second"]]
    for name, (function, turns) in trials.items():
        function(turns[-20:])  # loads the model
        # Each round has messages of its own, since some libraries remember their results.
        speeds = [per_second(function, turns[number * _MESSAGES :][:_MESSAGES]) for number in range(_ROUNDS)]
        rows.append([name, f"{statistics.median(speeds):,.0f}"])
    pages.show("performance.md", {"readers": rows}, arguments.write)


if __name__ == "__main__":
    main()
