"""What Codex, its editor extension and its app put in a prompt."""

from __future__ import annotations

import re

from emotional_recap.sources.json_lines import Row, text_of
from emotional_recap.sources.model import SetAside

_AUTOMATIC = re.compile(r"<heartbeat>|<codex_delegation>|Automation: [^\n]*\n")
_CANNED = re.compile(r"Implement the plan\.\s*$|Generate a file named AGENTS\.md")
# An editor puts the open files and the selection before this heading.
_REQUEST = re.compile(r"^## My request(?: for Codex)?:", re.MULTILINE)
_SKILL_LINK = re.compile(r"\[\$([\w:-]{1,100})\]\([^()\n]{0,1000}\)")


def not_typed_because(text: str) -> SetAside | None:
    if _AUTOMATIC.match(text):
        return SetAside.AUTOMATIC
    return SetAside.COMMAND if _CANNED.match(text) else None


def as_entered(text: str, elements: list[Row]) -> str:
    """Without an editor's context. A skill that opens it is written as the command that other agents would have."""
    text = _REQUEST.split(text)[-1].strip()
    skills = {text_of(element.get("placeholder")) for element in elements}
    skills |= {f"${name}" for name in _SKILL_LINK.findall(text)}
    text = _SKILL_LINK.sub(r"$\1", text)
    opens_with_skill = text.startswith("$") and text.split(maxsplit=1)[0] in skills
    return f"/{text[1:]}" if opens_with_skill else text
