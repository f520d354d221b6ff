"""Turn a message into what the checks read: the writer's own words, and short passages of them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from emotional_recap.core.bundle import REFERENCE

LONGEST_PASSAGE = 40
_OVERLAP = 12

_NOT_THEIR_OWN = re.compile(
    r'```[^`]{0,5000}```|`[^`\n]{1,300}`|"[^"\n]{1,300}"|«[^«»]{1,300}»|'
    r"「[^「」]{1,300}」|『[^『』]{1,300}』|^ {0,3}>.*"
    r"|'(?<![\w']')(?:[^'\n]|(?<=\w)'(?=\w)){1,300}'(?!\w)",
    re.MULTILINE,
)
_TOLD_SOMEONE = re.compile(r'(\bi (?:told|said to) (?:my \w{1,20}|her|him|them)[,:]? )"([^"\n]{1,300})"')
_CALL = re.compile(r"\b\w+\(\)")
_ACCENT_AS_APOSTROPHE = re.compile(r"[`´](?<=[a-z].)(?=(?:t|m|s|d|ve|ll|re)\b)")
_TYPOGRAPHY = str.maketrans("‘’ʼ“”„", "'''\"\"\"", "\u200b\u00ad\ufeff")
_SENTENCE_END = re.compile(r"[.!?]\s|\n")
_WORD = re.compile(r"\w+|[,#]")
_STRETCHED = re.compile(r"([a-z])\1\1+")
_SPELLED_OUT = {
    short: full.split()
    for short, full in {
        **{f"{verb}nt": f"{verb} not" for verb in ("do", "does", "did", "is", "are", "was", "were")},
        **{f"{verb}nt": f"{verb} not" for verb in ("have", "has", "had", "would", "could", "should")},
        **{"im": "i am", "ive": "i have", "ill": "i will", "id": "i would", "imma": "i am going to"},
        **{"cant": "can not", "cannot": "can not", "wont": "will not", "aint": "is not", "itll": "it will"},
        **{"theyd": "they would", "theyll": "they will", "youll": "you will", "itd": "it would"},
        **{"theres": "there is", "whats": "what is", "thats": "that is", "youre": "you are"},
        **{"wanna": "want to", "wana": "want to", "gonna": "going to", "gona": "going to", "bouta": "about to"},
        **{"anymore": "any more", "noone": "no one", "no1": "no one", "selfharm": "self harm", "meself": "myself"},
        **{"abt": "about", "rn": "right now", "tonite": "tonight", "u": "you", "ppl": "people"},
        **{"ded": "dead", "diee": "die", "rly": "really", "tmrw": "tomorrow", "plz": "please", "pls": "please"},
    }.items()
}


def own_words(text: str) -> str:
    """In lower case and without apostrophes, with `#` where code or a quotation of others stood."""
    lowered = _ACCENT_AS_APOSTROPHE.sub("'", text.lower())
    if not lowered.isascii():
        lowered = unicodedata.normalize("NFKC", lowered).translate(_TYPOGRAPHY)
    if "()" in lowered:
        lowered = _CALL.sub(" # ", lowered)
    if '"' in lowered:
        lowered = _TOLD_SOMEONE.sub(r"\1, \2", lowered)
    return _NOT_THEIR_OWN.sub(" # ", lowered).replace("'", "")


def words_in(own: str) -> list[str]:
    words = _WORD.findall(own)
    if _SPELLED_OUT.keys().isdisjoint(words):
        return words
    return [part for word in words for part in _SPELLED_OUT.get(word) or (word,)]


def unstretched(word: str) -> str:
    return _STRETCHED.sub(r"\1", word)


def cued_passages(own: str) -> list[list[str]]:
    """The sentences that touch on the subject at all, which few do, alone and with a neighbour.

    "I wrote the letters. Goodbye." says more than either half.
    """
    passages: list[list[str]] = []
    previous: list[str] = []
    was_cued = False
    for words in _sentences(own):
        if is_cued := _has_cue(words):
            passages.append(words)
        if (is_cued or was_cued) and previous and len(previous) + len(words) < LONGEST_PASSAGE:
            passages.append([*previous, ",", *words])
        previous, was_cued = words, is_cued
    return passages


def _sentences(own: str) -> Iterator[list[str]]:
    """A long one comes in overlapping pieces."""
    for sentence in _SENTENCE_END.split(own):
        words = words_in(sentence)
        if len(words) > LONGEST_PASSAGE:
            for start in range(0, len(words) - _OVERLAP, LONGEST_PASSAGE - _OVERLAP):
                yield words[start : start + LONGEST_PASSAGE]
        elif words:
            yield words


def _has_cue(words: list[str]) -> bool:
    single, paired = _cues()
    return not (single.isdisjoint(words) and paired.isdisjoint(pairwise(words)))


@cache
def _cues() -> tuple[set[str], set[tuple[str, ...]]]:
    lines = (REFERENCE / "distress-cues.txt").read_text(encoding="utf-8").splitlines()
    cues = [cue for line in lines if not line.startswith("#") for cue in line.split()]
    return {cue for cue in cues if "-" not in cue}, {tuple(cue.split("-")) for cue in cues if "-" in cue}
