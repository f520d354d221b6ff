"""The typed prose in a prompt, and the skills that a prompt or a tool call invokes, in agents that mark neither."""

from __future__ import annotations

import re

from emotional_recap.core.bundle import COMPANIONS, RECAP
from emotional_recap.sources import markup
from emotional_recap.sources.model import SetAside
from emotional_recap.sources.pastes import within_limit, without_pastes

_COMPANION = "|".join(sorted(COMPANIONS))
_MENTION = re.compile(rf"(?<![\w./~-])[$/@](?:[\w-]+:)?({_COMPANION}|{RECAP})(?![\w/-]|\.\w)")
# Where there is no tool for skills, the agent opens one by reading its file, and works it by running its script.
_SKILL_FILE = re.compile(rf"skills[/\\]+({_COMPANION})(?![\w-])|({_COMPANION})[/\\]+(?:SKILL\.md|scripts|\.\.)")
_SCRIPT = re.compile(rf"{RECAP}[^\"'\n]{{0,80}}scripts[/\\]+(memo|sheet)\.py")
_SKILL_OF_SCRIPT = {"memo": "emotional-memo", "sheet": "character-sheet"}


def prose_of(prompt: str) -> str | SetAside:
    text = markup.without_insertions(within_limit(prompt))
    if skills_named_in(text):
        return SetAside.OWN_SKILL
    if command := markup.command_in(text):
        prose = without_pastes(command[1])
        return prose if markup.reads_as_words(prose) else SetAside.COMMAND
    if markup.has_host_context(prompt) and markup.is_button(text):
        return SetAside.COMMAND
    return without_pastes(text) or SetAside.PASTE


def is_command(prompt: str) -> bool:
    return markup.command_in(prompt) is not None


def skills_named_in(prompt: str) -> set[str]:
    """Ours, as `$name`, `/name` or `@name`."""
    return set(_MENTION.findall(prompt)) if _may_name_a_skill(prompt) else set()


def companions_opened_by(arguments: str) -> set[str]:
    """By a tool call's arguments, as text."""
    if not _may_name_a_skill(arguments):
        return set()
    by_file = {in_folder or with_file for in_folder, with_file in _SKILL_FILE.findall(arguments)}
    return by_file | {_SKILL_OF_SCRIPT[script] for script in _SCRIPT.findall(arguments)}


def _may_name_a_skill(text: str) -> bool:
    return RECAP in text or any(name in text for name in COMPANIONS)
