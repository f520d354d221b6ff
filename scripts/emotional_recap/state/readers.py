"""Choose the model that reads."""

from __future__ import annotations

from emotional_recap.affect.model import ToneModel
from emotional_recap.core.errors import RecapError
from emotional_recap.state import base_model


def load(wanted: str, light: ToneModel) -> tuple[ToneModel, list[str]]:
    """The model, and a warning if it is not the one expected. `auto` means the full one once it is installed."""
    try:
        if wanted == "light" or (wanted == "auto" and base_model.condition() == "missing"):
            return light, []
        return load_full(), []
    except (RecapError, OSError) as error:
        return light, [f"Using the light reader: {error}"]


def load_full() -> ToneModel:
    condition = base_model.condition()
    if condition != "installed":
        state = "is not installed" if condition == "missing" else "has a damaged file"
        raise RecapError(f"the full reader {state}; run `emotional-recap model install`.")
    try:
        from emotional_recap.affect.full import FullModel

        return FullModel(base_model.folder())
    except ImportError as error:
        raise RecapError(
            f"the full reader needs {error.name or 'a library that did not load'}; "
            "install the `full` extra, or run `model install` through scripts/recap.py."
        ) from error
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        raise RecapError(f"the full reader did not load ({' '.join(str(error).split())[:200]}).") from error
