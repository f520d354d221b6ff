"""MiniLM with our adapter and heads, on ONNX Runtime. It needs the `full` extra."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from emotional_recap.affect import graph, heads
from emotional_recap.affect.heads import Floats
from emotional_recap.affect.text import spelled_out

_WINDOW_TOKENS = 126
_WINDOW_OVERLAP = 16
_BATCH_TOKENS = 384
_MOST_THREADS = 4
_START, _END = 101, 102


class Encoder:
    def __init__(self, base_folder: Path, trained: graph.Weights) -> None:
        base = load_file(base_folder / "model.safetensors")
        self._tokenizer = Tokenizer.from_file(str(base_folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._words = base["embeddings.word_embeddings.weight"]
        self._positions = (
            base["embeddings.position_embeddings.weight"] + base["embeddings.token_type_embeddings.weight"][0]
        )
        self._head, self._offset = trained["head.weight"], trained["head.bias"]
        onnxruntime = _silent_runtime()
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 3
        options.intra_op_num_threads = 1  # batches are small, so it is quicker to run several at once
        self._session = onnxruntime.InferenceSession(
            graph.build(base, trained),
            options,
            providers=["CPUExecutionProvider"],
            disabled_optimizers=["SkipLayerNormFusion"],  # the fused kernel is several times slower than its parts
        )

    def logits(self, normalised: Sequence[str]) -> Floats:
        encoded = [self._tokenizer.encode(spelled_out(text), add_special_tokens=False).ids for text in normalised]
        windows = [_windows(ids) for ids in encoded]
        read = self._read([window for each in windows for window in each])
        rows = np.empty((len(windows), heads.WIDTH), np.float32)
        start = 0
        for row, each in zip(rows, windows, strict=True):
            row[:] = _most_charged(read[start : start + len(each)])
            start += len(each)
        return rows

    def _read(self, windows: list[list[int]]) -> Floats:
        """Only windows of one length share a batch, so nothing is padded."""
        by_length = defaultdict(list)
        for index, window in enumerate(windows):
            by_length[len(window)].append(index)
        batches = [
            indices[start : start + _BATCH_TOKENS // length]
            for length, indices in by_length.items()
            for start in range(0, len(indices), _BATCH_TOKENS // length)
        ]
        logits = np.empty((len(windows), heads.WIDTH), np.float32)
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
            results = pool.map(self._run, ([windows[index] for index in batch] for batch in batches))
            for batch, pooled in zip(batches, results, strict=True):
                logits[batch] = pooled.astype(np.float64) @ self._head.T + self._offset
        return logits

    def _run(self, batch: list[list[int]]) -> Floats:
        embedded = self._words[batch] + self._positions[: len(batch[0])]
        pooled: Floats = self._session.run(None, {"embedded": embedded})[0]
        return pooled


def _silent_runtime() -> Any:
    """ONNX Runtime starts its telemetry as it is imported, unless this variable is already set."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime


def _windows(ids: list[int]) -> list[list[int]]:
    """Overlapping windows, the last of which ends with the text. Attention over the whole would be quadratic."""
    last = max(len(ids) - _WINDOW_TOKENS, 0)
    starts = [*range(0, last, _WINDOW_TOKENS - _WINDOW_OVERLAP), last]
    return [[_START, *ids[start : start + _WINDOW_TOKENS], _END] for start in starts]


def _most_charged(windows: Floats) -> Floats:
    """The least plain window speaks for the text, held to a higher bar the more windows there were."""
    if len(windows) == 1:
        only: Floats = windows[0]
        return only
    plain = heads.POLARITIES.index("neutral")
    chosen: Floats = windows[heads.beliefs(windows, np.zeros((), np.float32)).polarity[:, plain].argmin()].copy()
    chosen[heads.POLARITY][plain :: len(heads.POLARITIES)] += np.log(len(windows))
    return chosen
