"""The typed prose in the content of a row that a person sent."""

from __future__ import annotations

from collections.abc import Callable

from emotional_recap.core.bundle import COMPANIONS, RECAP
from emotional_recap.sources import markup
from emotional_recap.sources.json_lines import blocks_of
from emotional_recap.sources.model import SetAside
from emotional_recap.sources.pastes import within_limit, without_pastes


def prose_in(content: object, mark_pastes: Callable[[str], str] = str) -> str | SetAside:
    blocks = blocks_of(content)
    texts = [block["text"] for block in blocks if block.get("type") == "text" and isinstance(block.get("text"), str)]
    texts = list(map(within_limit, texts))
    if not texts:
        attached = any(block.get("type") in ("image", "document") for block in blocks)
        return SetAside.PASTE if attached else SetAside.UNRECOGNISED
    reasons = [markup.machine_reason(text) for text in texts]
    if all(reasons):
        return reasons[0] or SetAside.AUTOMATIC
    sent = "\n".join(text for text, reason in zip(texts, reasons, strict=True) if not reason)
    text = markup.without_insertions(mark_pastes(sent))
    if command := markup.command_in(text):
        name, arguments = command
        if name == RECAP or name in COMPANIONS:
            return SetAside.OWN_SKILL
        prose = without_pastes(markup.without_insertions(mark_pastes(arguments)))
        if text.startswith("<"):
            return prose if markup.takes_prose(name, prose) else SetAside.COMMAND
        # Untagged and followed by words, it is more likely a route: "/login returns a blank page".
        if not markup.reads_as_words(prose):
            return SetAside.COMMAND
    inserted = not text and sent.lstrip().startswith("<") and "<pasted_content" not in sent
    return markup.machine_reason(text) or without_pastes(text) or (SetAside.AUTOMATIC if inserted else SetAside.PASTE)
