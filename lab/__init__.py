"""The corpus, training and evaluation. None of it is in the wheel."""

from pathlib import Path

WORK = Path(__file__).parent / "work"  # ignored by git: the base models and checkpoints
MODELS = WORK / "base"
