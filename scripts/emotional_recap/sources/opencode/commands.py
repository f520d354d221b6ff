"""OpenCode stores a custom command as the text that it expands to. Its file tells which part the person typed."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from emotional_recap.sources.listing import folder_named_by

_FRONT_MATTER = re.compile(r"\A\s*---\s*?\n.*?\n---\s*?\n", re.DOTALL)
_PLACEHOLDER = re.compile(r"\$ARGUMENTS|\$\d+|!`[^`\n]*`")
# A person might type a shorter opening themselves.
_SHORTEST_OPENING = 30


class Commands:
    """The person's own, and a project's."""

    def __init__(self, project: str) -> None:
        homes = [folder_named_by("XDG_CONFIG_HOME", Path.home() / ".config") / "opencode"]
        homes += [folder / ".opencode" for folder in (Path(project), *Path(project).parents) if folder.is_absolute()]
        self._templates: list[str] = []
        for folder in (home / name for home in homes for name in ("command", "commands")):
            with suppress(OSError, ValueError):
                texts = (path.read_text("utf-8-sig", "replace") for path in sorted(folder.rglob("*.md")))
                self._templates += [_FRONT_MATTER.sub("", text).strip() for text in texts]

    def as_entered(self, prompt: str) -> str:
        """White space is ignored, as the file may have been saved again since."""
        text = " ".join(prompt.lstrip("\ufeff").split()) if self._templates else ""
        for template in self._templates:
            opening, *rest = (" ".join(piece.split()) for piece in _PLACEHOLDER.split(template))
            if len(opening) >= _SHORTEST_OPENING and text.startswith(opening):
                is_plain = not rest or _PLACEHOLDER.findall(template) == ["$ARGUMENTS"]
                return "/command " + (_between(prompt, opening, "".join(rest)) if is_plain else "")
        return prompt


def _between(prompt: str, opening: str, closing: str) -> str:
    """With its own line breaks, by which a paste is told."""
    after = "".join(prompt.split(maxsplit=len(opening.split()))[len(opening.split()) :])
    return after.rsplit(maxsplit=len(closing.split()))[0] if len(after.split()) > len(closing.split()) else ""
