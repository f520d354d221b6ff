"""The plainest statements in eight other languages, as `reference/distress.yaml` lists them."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

from emotional_recap.core.bundle import reference_yaml

_LATIN_ACCENT = re.compile("(?<=[a-z])[\u0300-\u036f]")
_CLAUSE_END = re.compile("[.,;!?。、]")
_CONTEXT = 30


def states_it(own: str) -> bool:
    plain = own if own.isascii() else _without_accents(own)
    hinted = {language for hint, language in _hints(plain.isascii()) if hint in plain}
    return any(_states_it_in(language, " ".join(line.split())) for language in hinted for line in plain.splitlines())


def _states_it_in(language: str, line: str) -> bool:
    patterns = reference_yaml("distress.yaml")[language]
    for statement in patterns["statements"]:
        for found in re.finditer(statement, line):
            before = _CLAUSE_END.split(line[max(found.start() - _CONTEXT, 0) : found.start()])[-1]
            if not re.search(patterns["not_after"], before):
                return True
    return False


@cache
def _hints(only_ascii: bool) -> list[tuple[str, str]]:
    return [
        (hint, language)
        for language, patterns in reference_yaml("distress.yaml").items()
        for hint in patterns["hints"]
        if hint.isascii() or not only_ascii
    ]


def _without_accents(text: str) -> str:
    """People often leave them out."""
    return unicodedata.normalize("NFC", _LATIN_ACCENT.sub("", unicodedata.normalize("NFD", text))).replace("ё", "е")
