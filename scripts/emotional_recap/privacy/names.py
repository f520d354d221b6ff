"""Tell ordinary words from names and identifiers. A word passes only if it is known to be ordinary."""

from __future__ import annotations

import re
from collections.abc import Sequence

from emotional_recap.privacy.clauses import is_emoticon
from emotional_recap.privacy.deny_list import words_of
from emotional_recap.privacy.vocabulary import common_words, name_cues, ordinary_words, subject_words

_STRUCTURES = {
    "an email address": r"\w@[\w-]+\.\w",
    "a link": r"\w://|\bwww\.\w|\w\.(?:com|org|net|io|dev|ai|co)\b",
    "a path": r"(?<!\S)~?/\w[\w.-]*/|\b[A-Za-z]:\\",
    "a long number": r"(?<![#\w])\d(?:[ ().-]{0,2}\d){6}",
    "a secret": r"\b(?:sk|pk|gh[pos]|xox[a-z])[-_]\w{8}|\bAKIA\w{12}",
}
_WORDS = r"[A-Za-z]+(?:['/-][A-Za-z]+){0,3}|[Ee]2[Ee]|e\.g|i\.e"
_SMALL_NUMBER = r"[#v]?\d{1,3}(?:\.\d{1,2})?(?:%|st|nd|rd|th|px|ms|s|x)?"
_PLAIN_TOKEN = re.compile(rf"[(\"'*]{{0,3}}({_WORDS}|{_SMALL_NUMBER}|[-&+=/#•]|---?|[-=]>|<-)?[.,;:!?)\"'*]{{0,12}}")
_CODE_TOKEN = re.compile(r"[A-Za-z`@#_./:()\[\]*'\",;!?=+-]{1,40}")
_PREFIX = re.compile(r"^(?:re|un|pre|sub|auto|multi|non|mis|over)(?=[a-z]{4})")
_SUFFIX = re.compile(r"(?<=[a-z]{5})(?:[eo]rs?|able|ability|ations?|ions?|ments?|less|ness|ly)$")
_SECRET_FOLLOWS = re.compile(r"pass(?:word|phrase|code|wd)|pwd?|pin")
_SECRET_MAY_FOLLOW = re.compile(r"(?:secret|token|credentials?|address|key)[:=]")
_SECRET_WORDS = 6
_LONGEST_LIKELY_NAME = 7
_ARTICLES = ("the", "this", "that", "a", "an")


def identifier_in(text: str) -> str | None:
    """What the text holds that is, by its structure, no prose."""
    return next((name for name, pattern in _STRUCTURES.items() if re.search(pattern, text)), None)


def name_in(text: str) -> bool:
    """Whether a capitalised word is not one of the ordinary ones."""
    words = re.findall(r"[^\W\d_]{2,}(?:'[^\W\d_]+)?", text)
    return any(word[0].isupper() and word[1].islower() and not _is_known(word.lower()) for word in words)


def ordinary_tokens(tokens: Sequence[str], project_words: frozenset[str], *, to_quote: bool) -> list[bool]:
    """For each token of a line, whether it may be shown. A quote is held to more than a masked message."""
    matches = [_PLAIN_TOKEN.fullmatch(token) for token in tokens]
    words = ["", *((match[1] or "").lower() if match else "?" for match in matches), ""]
    passes = []
    hidden_until = 0
    for at, (token, match) in enumerate(zip(tokens, matches, strict=True)):
        before, word, after = words[at : at + 3]
        if at < hidden_until or not match:
            is_harmless = is_emoticon(token) or (not to_quote and _is_generic_code(token, project_words))
            passes.append(at >= hidden_until and is_harmless)
        elif word[-1:].isdigit():
            passes.append(not before[-1:].isdigit() and not after[-1:].isdigit())
        elif not word[:1].isalpha() or word in ("e.g", "i.e", "e2e") or (len(word) == 1 and not to_quote):
            passes.append(True)
        else:
            opens_sentence = at == 0 or not before[:1].isalpha() or tokens[at - 1].rstrip("\"')*")[-1:] in ".!?:"
            parts = re.split("[-/]", match[1])
            is_prose = all(
                _is_ordinary(part.lower(), before, after, project_words, to_quote)
                and _case_is_plain(part, opens_sentence, to_quote)
                for part in parts
            )
            is_camel_case = bool(re.search("[a-z][A-Z]", token))
            passes.append(is_prose or (is_camel_case and not to_quote and _is_generic_code(token, project_words)))
        if _SECRET_FOLLOWS.fullmatch(word) or _SECRET_MAY_FOLLOW.fullmatch(token.lower()):
            hidden_until = at + 1 + _SECRET_WORDS
    return passes


def _is_generic_code(token: str, project_words: frozenset[str]) -> bool:
    """Such as `README.md` or `--dry-run`, whose every part is a word of the trade."""
    if not _CODE_TOKEN.fullmatch(token) or identifier_in(token) or re.match(r"@\w+\W*$(?<!/)", token):
        return False
    words = words_of(token)
    lists = [subject_words(name) for name in ("plain", "instruction", "everyday")]
    return all(
        word in subject_words("software")
        or word in subject_words("work")
        or (word not in project_words and (len(word) == 1 or any(word in listed for listed in lists)))
        for word in words
    )


def _is_known(word: str) -> bool:
    spellings = (word, word.replace("'", ""), word.removesuffix("'s"), _PREFIX.sub("", word))
    return not ordinary_words().isdisjoint(spellings) or _is_stretched(word) or _is_derived(word)


def _is_derived(word: str) -> bool:
    """Such as "reachability" or "formatters", from a long word of the trade."""
    stem = _SUFFIX.sub("", word)
    lists = (subject_words(name) for name in ("software", "work", "everyday"))
    return stem != word and any(stem in listed or f"{stem}e" in listed for listed in lists)


def _is_stretched(word: str) -> bool:
    if not re.search(r"(.)\1\1|rrgg", word):
        return False
    return any(re.sub(r"(.)\1+", repeat, word) in common_words() for repeat in (r"\1", r"\1\1"))


def _is_ordinary(word: str, before: str, after: str, project_words: frozenset[str], to_quote: bool) -> bool:
    if not _is_known(word):
        return False
    beside_a_cue = before in name_cues("before_a_name") or after in name_cues("after_a_name")
    if word in name_cues("also_names"):
        return before in _ARTICLES or not beside_a_cue
    if (
        word.replace("'", "") in subject_words("plain")
        or (word if to_quote else word.removesuffix("'s")) in common_words()
    ):
        return True
    if word in subject_words("everyday") and word not in project_words and not beside_a_cue:
        return True
    if to_quote:
        beside_a_cue |= len(word) <= _LONGEST_LIKELY_NAME and not name_cues("near_a_name").isdisjoint((before, after))
    return word.removesuffix("'s") not in project_words and (
        before in _ARTICLES or not (beside_a_cue or word.endswith("'s"))
    )


def _case_is_plain(word: str, opens_sentence: bool, to_quote: bool) -> bool:
    """A capital in mid-sentence marks a name. A whole word in capitals is shouting, if it is a common one."""
    lowered = word.lower()
    if word.islower() or word == "I" or word.startswith("I'") or lowered in subject_words("software"):
        return True
    if word.isupper():
        return (
            lowered in subject_words("everyday")
            or lowered in common_words()
            or lowered.replace("'", "") in common_words()
            or _is_stretched(lowered)
        )
    if not word[1:].islower():
        return False
    is_everyday = any(lowered in subject_words(name) for name in ("plain", "work", "instruction"))
    is_a_heading = lowered in subject_words("work") if to_quote else is_everyday
    return opens_sentence or (is_a_heading and lowered not in name_cues("also_names"))
