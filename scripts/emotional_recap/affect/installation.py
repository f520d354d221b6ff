"""Keep checked copies of the public models that the full and multilingual readers are built on."""

from __future__ import annotations

import hashlib
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import writing_to
from emotional_recap.core.progress import Progress, silent

Condition = Literal["missing", "installed", "damaged"]


@dataclass(frozen=True, slots=True)
class ModelFile:
    name: str
    size: int
    sha256: str

    def has_its_size(self, path: Path) -> bool:
        return path.is_file() and path.stat().st_size == self.size

    def matches(self, path: Path) -> bool:
        if not self.has_its_size(path):
            return False
        digest = hashlib.sha256()
        with path.open("rb") as file:
            while block := file.read(1 << 20):
                digest.update(block)
        return digest.hexdigest() == self.sha256


@dataclass(frozen=True, slots=True)
class BaseModel:
    """`models`, wherever it is an argument, is the folder that holds one folder for each base model."""

    reader: str
    repository: str
    revision: str
    files: tuple[ModelFile, ...]

    @property
    def megabytes(self) -> int:
        return round(sum(file.size for file in self.files) / 1e6)

    @property
    def install_command(self) -> str:
        return "model install" if self.reader == "full" else f"model install {self.reader}"

    def folder(self, models: Path) -> Path:
        return models / self.repository.partition("/")[2]

    def condition(self, models: Path, *, checksums: bool = False) -> Condition:
        """By the files' sizes, unless `checksums` asks for the slow test. An unfinished download is `missing`."""
        paths = {file: self.folder(models) / file.name for file in self.files}
        if not all(path.exists() for path in paths.values()):
            return "missing"
        is_sound = ModelFile.matches if checksums else ModelFile.has_its_size
        return "installed" if all(is_sound(file, path) for file, path in paths.items()) else "damaged"

    def install(self, models: Path, source: Path | None = None, progress: Progress = silent) -> None:
        """Copy the files from `source`, or download them. A file takes its real name only once it has been checked."""
        from filelock import FileLock

        folder = self.folder(models)
        with writing_to(folder), FileLock(folder.with_suffix(".lock"), mode=0o600):
            for file in self.files:
                final, part = folder / file.name, folder / f"{file.name}.part"
                if file.matches(final):
                    continue
                part.touch(mode=0o600)
                if source:
                    self._copy(file, source, part)
                else:
                    self._download(file, part, progress)
                part.replace(final)

    def remove(self, models: Path) -> bool:
        """Whether there was anything to remove."""
        folder = self.folder(models)
        paths = [folder / f"{file.name}{ending}" for file in self.files for ending in ("", ".part")]
        present = [path for path in paths if path.exists()]
        for path in present:
            with writing_to(folder):
                path.unlink()
        return bool(present)

    def _copy(self, file: ModelFile, source: Path, part: Path) -> None:
        original = source / file.name
        try:
            if not original.is_file():
                names = " and ".join(needed.name for needed in self.files)
                raise RecapError(f"{source} has no {file.name}. It needs {names} from {self.repository}.")
            if not file.matches(original):
                raise RecapError(f"{original} is not the {file.name} of {self.repository}: its checksum differs.")
        except OSError as error:
            raise RecapError(f"Cannot read {original}: {error.strerror}.") from error
        shutil.copyfile(original, part)

    def _download(self, file: ModelFile, part: Path, progress: Progress) -> None:
        from emotional_recap.affect import download

        try:
            download.carry_on(self.repository, self.revision, file.name, file.size, part, progress)
        except download.DownloadFailed as failure:
            raise RecapError(
                f"{failure} Run `{self.install_command}` again to carry on from there, "
                f"or use `{self.install_command} --from DIR`."
            ) from failure
        if not file.matches(part):
            part.unlink()
            raise RecapError(f"The downloaded {file.name} has the wrong checksum and was discarded. Try again.")


FULL = BaseModel(
    "full",
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    (
        ModelFile("tokenizer.json", 466_247, "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"),
        ModelFile("model.safetensors", 90_868_376, "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
    ),
)
MULTILINGUAL = BaseModel(
    "multilingual",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    (
        ModelFile("tokenizer.json", 9_081_518, "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8"),
        ModelFile("model.safetensors", 470_641_600, "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"),
    ),
)
BASE_MODELS = {base.reader: base for base in (FULL, MULTILINGUAL)}
