"""Put the three skills where Codex, Gemini CLI, OpenCode and Copilot CLI look for them.

Those hosts fill in no `${CLAUDE_SKILL_DIR}`, and most do not look inside a skill for more. So each skill gets a folder
of its own, holding its page with the paths written out. The scripts stay where they are.
"""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from emotional_recap.core.bundle import COMPANIONS, RECAP, ROOT
from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import read_text, write_private

_PAGE = "SKILL.md"
_HOMES = {RECAP: ROOT} | {name: ROOT / "skills" / name for name in sorted(COMPANIONS)}
_MARK = "<!-- Written by `emotional-recap skills install`, which replaces it. -->"
_FRONT_MATTER = re.compile(r"---\n(.*?\n)---\n", re.DOTALL)
_PORTABLE_FIELD = re.compile(r"^(?:name|description|license):.*\n(?: .*\n)*", re.MULTILINE)
_PREFACE = (
    "This page was written for Claude Code, whose settings do not apply here. The scripts keep their files outside the "
    "project, so if a sandbox stops one from writing, ask the user to approve that command. Where the page has "
    "`/NAME`, write it as skills are invoked here."
)


def skills_folder() -> Path:
    return Path.home() / ".agents" / "skills"


def install() -> list[Path]:
    """Nothing is written unless all three can be."""
    if not (ROOT / _PAGE).is_file():
        raise RecapError("This copy has the commands but not the skills. Run this with scripts/recap.py in a clone.")
    if re.search(r'["$`\n]', ROOT.as_posix()):
        raise RecapError(f'A shell would misread the path {ROOT}. Move it to one without ", $ or `.')
    pages = {skills_folder() / name / _PAGE: _page(home) for name, home in _HOMES.items()}
    for path in pages:
        if path.exists() and not _is_ours(path):
            raise RecapError(f"{path.parent} was not made by this command, so nothing was changed. Move it elsewhere.")
    for path, page in pages.items():
        write_private(path, page)
    return [path.parent for path in pages]


def remove() -> list[Path]:
    ours = installed()
    for path in ours:
        try:
            path.unlink()
        except OSError as error:
            raise RecapError(f"Cannot remove {path}: {error.strerror}.") from error
        with suppress(OSError):  # it holds something of the person's own
            path.parent.rmdir()
    return [path.parent for path in ours]


def installed() -> list[Path]:
    return [path for name in _HOMES if _is_ours(path := skills_folder() / name / _PAGE)]


def is_outdated() -> bool:
    homes = {path: _HOMES[path.parent.name] for path in installed()}
    return any((home / _PAGE).is_file() and read_text(path) != _page(home) for path, home in homes.items())


def is_temporary_copy() -> bool:
    """Claude Code keeps each version of a plugin in a folder of its own, and clears out the old ones."""
    return "/plugins/cache/" in ROOT.as_posix()


def _is_ours(path: Path) -> bool:
    return _MARK in (read_text(path) or "")


def _page(home: Path) -> str:
    text = (read_text(home / _PAGE) or "").replace("\r\n", "\n")
    if not (front := _FRONT_MATTER.match(text)):
        raise RecapError(f"{home / _PAGE} is missing or damaged. Restore it with git, or clone the project again.")
    body = text[front.end() :].replace("${CLAUDE_SKILL_DIR}", home.as_posix())
    body = body.replace("$ARGUMENTS", "see their latest message.")
    return f"---\n{''.join(_PORTABLE_FIELD.findall(front[1]))}---\n\n{_MARK}\n\n{_PREFACE}\n{body}"
