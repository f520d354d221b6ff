"""Which libraries are wanted, and whether a Python has them."""

from __future__ import annotations

import os
import re
import sys

_PYPROJECT = os.path.join(os.path.dirname(__file__), os.pardir, os.pardir, "pyproject.toml")


def wanted(kind: str) -> list[str]:
    """For a "light" or a "full" environment. By pattern, because Python 3.10 has no TOML parser."""
    with open(_PYPROJECT, encoding="utf-8") as file:
        project = file.read()
    names = ("dependencies", "full") if kind == "full" else ("dependencies",)
    lists = [re.search(rf"^{name} = \[(.*?)\]$", project, re.M | re.S) for name in names]
    return [requirement for found in lists if found for requirement in re.findall(r'"([^"]+)"', found[1])]


def are_here(requirements: list[str]) -> bool:
    """Going by the names of the installed records, which is many times quicker than importlib.metadata."""
    versions: dict[str, str] = {}
    for record in map(os.path.basename, _records()):
        name, version = record.rpartition(".")[0].split("-")[:2]
        versions.setdefault(name.lower(), version)
    return all(_is_met(requirement, versions) for requirement in requirements)


def lack_files() -> bool:
    """Whether a file that was installed has since gone, or changed its size."""
    import csv

    for record in _records():
        try:
            with open(os.path.join(record, "RECORD"), encoding="utf-8", newline="") as file:
                sizes = {os.path.join(record, os.pardir, path): size for path, _, size in csv.reader(file) if size}
            if any(os.path.getsize(path) != int(size) for path, size in sizes.items() if not path.endswith(".pyc")):
                return True
        except (OSError, ValueError):
            return True
    return False


def _records() -> list[str]:
    folders = [folder for folder in sys.path if os.path.isdir(folder) and os.access(folder, os.R_OK)]
    return [
        os.path.join(folder, name)
        for folder in folders
        for name in os.listdir(folder)
        if name.endswith((".dist-info", ".egg-info")) and "-" in name
    ]


def _is_met(requirement: str, versions: dict[str, str]) -> bool:
    name, _, bounds = requirement.partition(">=")
    least, _, below = bounds.partition(",<")
    version = versions.get(name.lower().replace("-", "_"))
    if version is None:
        return False
    return _numbers(version) >= _numbers(least) and (not below or _numbers(version) < _numbers(below))


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
