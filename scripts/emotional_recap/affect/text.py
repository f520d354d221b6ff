"""Put a message in the form that the readers were trained on."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

_TYPOGRAPHY = str.maketrans("‘’‛ʼ´“”„–—", "'''''\"\"\"--", "\u200b\u200c\u200d\u2060\ufeff\ufe0f\u00ad")
_SURROGATE = re.compile("[\ud800-\udfff]")
_UNSPACED_SCRIPT = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af]+")
_BACKTICK_APOSTROPHE = re.compile(r"(?<=[A-Za-z])`(?=(?:t|s|m|re|ve|ll|d)\b(?!`))")
_INLINE_CODE = re.compile(r"`[^`\n]{1,200}`")
_FILE = re.compile(
    r"^[~.@]{0,2}/\w|[\w-][/\\][\w.-]+[/\\]|\w\.(?:[a-z]{0,3}[jt]sx?|py|md|json|ya?ml|s?css|html|rs|sh|toml|txt)\b"
)
_IDENTIFIER = re.compile(r"[A-Za-z0-9]_[A-Za-z0-9]|[a-z]{2}[A-Z][a-z]{2}|\w\(\)")
_STRETCHED = re.compile(r"(\D)\1{3,}")
_SHOUTED = re.compile(r"\b(?=[A-Z][A-Z']+\b)")
_SYMBOL = re.compile("[\u2600-\u27bf\U0001f300-\U0001faff]")
WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")


def plain_typography(text: str) -> str:
    """Straight quotes and ordinary spaces, however the text was typed or saved."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _SURROGATE.sub(" ", text).translate(_TYPOGRAPHY))
        text = _UNSPACED_SCRIPT.sub(r" \g<0> ", text)
    return _BACKTICK_APOSTROPHE.sub("'", text)


def normalise(text: str) -> str:
    """One line in which links, paths and identifiers are placeholders, so that `angry_user.py` has no tone."""
    tokens = _INLINE_CODE.sub("code", plain_typography(text)).split()
    return _STRETCHED.sub(r"\1\1\1", " ".join(map(_masked, tokens)))


def spelled_out(normalised: str) -> str:
    """For an encoder that knows neither capitals nor emoji: `^` marks the first, a name stands for the second."""
    named = _SYMBOL.sub(lambda symbol: f" ({unicodedata.name(symbol[0], '').lower()}) ", normalised)
    return _SHOUTED.sub("^", named)


@lru_cache(maxsize=20_000)
def _masked(token: str) -> str:
    core = token.rstrip(".,;:!?\"'")
    if "://" in core or core.startswith("www."):
        stand_in = "link"
    elif _FILE.search(core[:200]):
        stand_in = "file"
    elif _IDENTIFIER.search(core[:200]):
        stand_in = "code"
    else:
        return token
    return stand_in + token[len(core) :]
