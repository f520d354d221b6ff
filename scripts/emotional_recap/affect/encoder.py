"""A MiniLM with our adapter and heads, on ONNX Runtime. It needs the `full` extra."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import Any, cast

import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer

from emotional_recap.affect import graph, heads
from emotional_recap.affect.heads import Floats
from emotional_recap.affect.text import spelled_out

_WINDOW_TOKENS = 94
_WINDOW_OVERLAP = 16
_BATCH_TOKENS = 384
_MOST_THREADS = 4
_PIECES = "embeddings.word_embeddings.weight"


class Encoder:
    def __init__(self, base_folder: Path, trained: graph.Weights) -> None:
        self._stored = cast(Any, safe_open)(base_folder / "model.safetensors", "numpy")
        base = {name: self._stored.get_tensor(name) for name in self._stored.keys() if name != _PIECES}  # noqa: SIM118
        # The multilingual model's pieces take 384 MB, so only the rows in use are read.
        self._pieces = self._stored.get_slice(_PIECES)
        self._piece_vectors: dict[int, Floats] = {}
        self._tokenizer = Tokenizer.from_file(str(base_folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._start, self._end = self._tokenizer.encode("").ids
        self._positions = (
            base["embeddings.position_embeddings.weight"] + base["embeddings.token_type_embeddings.weight"][0]
        )
        self._head, self._offset = trained["head.weight"], trained["head.bias"]
        onnxruntime = silent_runtime()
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
        windows = [[[self._start, *window, self._end] for window in _windows(ids)] for ids in encoded]
        read = self._read(list(chain(*windows)))
        rows = np.empty((len(windows), heads.WIDTH), np.float32)
        start = 0
        for row, of_text in zip(rows, windows, strict=True):
            row[:] = _combined(read[start : start + len(of_text)])
            start += len(of_text)
        return rows

    def _read(self, windows: list[list[int]]) -> Floats:
        """Only windows of one length share a batch, so nothing is padded."""
        for piece in set(chain(*windows)).difference(self._piece_vectors):
            self._piece_vectors[piece] = self._pieces[piece : piece + 1][0]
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
        pieces = np.array([[self._piece_vectors[piece] for piece in window] for window in batch])
        embedded = pieces + self._positions[: len(batch[0])]
        pooled: Floats = self._session.run(None, {"embedded": embedded})[0]
        return pooled


def silent_runtime() -> Any:
    """ONNX Runtime starts its telemetry as it is imported, unless this variable is already set."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime


def _windows(ids: list[int]) -> list[list[int]]:
    """Overlapping windows, the last of which ends with the text. Attention over the whole would be quadratic."""
    last = max(len(ids) - _WINDOW_TOKENS, 0)
    starts = [*range(0, last, _WINDOW_TOKENS - _WINDOW_OVERLAP), last]
    return [ids[start : start + _WINDOW_TOKENS] for start in starts]


def _combined(windows: Floats) -> Floats:
    """The first window gives the move. The least plain gives the rest, held to a higher bar the more there were."""
    if len(windows) == 1:
        only: Floats = windows[0]
        return only
    plain = heads.POLARITIES.index("neutral")
    chosen: Floats = windows[heads.beliefs(windows).polarity[:, plain].argmin()].copy()
    chosen[heads.POLARITY][plain :: len(heads.POLARITIES)] += np.log(len(windows))
    chosen[heads.MOVE] = windows[0, heads.MOVE]
    return chosen
