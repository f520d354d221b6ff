"""Put each reader's model together from its files."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import msgspec
import numpy as np

from emotional_recap.affect.calibration import CalibratedModel, Calibration
from emotional_recap.affect.edition import FILES
from emotional_recap.affect.heads import ToneModel
from emotional_recap.affect.installation import BaseModel
from emotional_recap.affect.light import LightModel


@cache
def light() -> CalibratedModel:
    with np.load(FILES["light"].weights) as weights:
        return _calibrated("light", LightModel(weights))


def built_on(base: BaseModel, models: Path) -> CalibratedModel:
    from safetensors.numpy import load_file

    from emotional_recap.affect.encoder import Encoder
    from emotional_recap.affect.full import FullModel

    encoder = Encoder(base.folder(models), load_file(FILES[base.reader].weights))
    return _calibrated(base.reader, FullModel(light().model, encoder) if base.reader == "full" else encoder)


def _calibrated(reader: str, model: ToneModel) -> CalibratedModel:
    return CalibratedModel(model, msgspec.json.decode(FILES[reader].calibration.read_bytes(), type=Calibration))
