"""Keep a checked copy of all-MiniLM-L6-v2, which the full reader is built on."""

from __future__ import annotations

import hashlib
import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import writing_to
from emotional_recap.core.paths import state_folder
from emotional_recap.core.progress import Progress

REPOSITORY = "sentence-transformers/all-MiniLM-L6-v2"
_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"


@dataclass(frozen=True, slots=True)
class ModelFile:
    name: str
    size: int
    sha256: str

    def matches(self, path: Path) -> bool:
        if not path.is_file() or path.stat().st_size != self.size:
            return False
        digest = hashlib.sha256()
        with path.open("rb") as file:
            while block := file.read(1 << 20):
                digest.update(block)
        return digest.hexdigest() == self.sha256


FILES = (
    ModelFile("tokenizer.json", 466_247, "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"),
    ModelFile("model.safetensors", 90_868_376, "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
)
MEGABYTES = round(sum(each.size for each in FILES) / 1e6)


def folder() -> Path:
    return state_folder() / "models" / "all-MiniLM-L6-v2"


def condition() -> Literal["missing", "installed", "damaged"]:
    """An unfinished download is still `missing`."""
    if not all((folder() / each.name).exists() for each in FILES):
        return "missing"
    return "installed" if all(each.matches(folder() / each.name) for each in FILES) else "damaged"


def install(source: Path | None, progress: Progress, destination: Path | None = None) -> None:
    """Copy the files from `source`, or download them. A file takes its real name only once it has been checked."""
    from filelock import FileLock

    destination = destination or folder()
    with writing_to(destination), FileLock(destination.with_suffix(".lock"), mode=0o600):
        for wanted in FILES:
            final, part = destination / wanted.name, destination / f"{wanted.name}.part"
            if wanted.matches(final):
                continue
            part.touch(mode=0o600)
            if source:
                _copy(wanted, source, part)
            else:
                _download(wanted, part, progress)
            part.replace(final)


def remove() -> bool:
    """Whether there was anything to remove."""
    present = [path for each in FILES for end in ("", ".part") if (path := folder() / (each.name + end)).exists()]
    for path in present:
        with writing_to(folder()):
            path.unlink()
    return bool(present)


def _copy(wanted: ModelFile, source: Path, part: Path) -> None:
    original = source / wanted.name
    try:
        if not original.is_file():
            names = " and ".join(each.name for each in FILES)
            raise RecapError(f"{source} has no {wanted.name}. It needs {names} from {REPOSITORY}.")
        if not wanted.matches(original):
            raise RecapError(f"{original} is not the {wanted.name} of {REPOSITORY}: its checksum differs.")
    except OSError as error:
        raise RecapError(f"Cannot read {original}: {error.strerror}.") from error
    shutil.copyfile(original, part)


def _download(wanted: ModelFile, part: Path, progress: Progress) -> None:
    from emotional_recap.state.download import continue_download

    hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    continue_download(f"{hub}/{REPOSITORY}/resolve/{_REVISION}/{wanted.name}", part, wanted.size, progress)
    if not wanted.matches(part):
        part.unlink()
        raise RecapError(f"The downloaded {wanted.name} has the wrong checksum and was discarded. Try again.")
