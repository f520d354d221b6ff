"""OpenCode stores a custom command as the text that it expands to. Its file tells which part the person typed."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from emotional_recap.sources.listing import folder_named_by

_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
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
        text = prompt.replace("\r\n", "\n").lstrip("\ufeff \n")
        for template in self._templates:
            opening, *rest = _PLACEHOLDER.split(template)
            if len(opening) >= _SHORTEST_OPENING and text.startswith(opening.rstrip()):
                is_plain = not rest or _PLACEHOLDER.findall(template) == ["$ARGUMENTS"]
                arguments = text[len(opening) :].strip().removesuffix("".join(rest).strip()) if is_plain else ""
                return f"/command {arguments}"
        return prompt
