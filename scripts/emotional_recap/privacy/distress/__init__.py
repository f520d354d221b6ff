"""Notice when a writer speaks of suicide or of harming themselves.

Plain statements are matched as phrases, and a trained reader looks for less direct English. The answer is yes or
no. It is no level of risk, and it will miss things.
"""

from __future__ import annotations

from collections.abc import Sequence

from emotional_recap.privacy.distress import english, other_languages
from emotional_recap.privacy.distress.wording import cued_passages, own_words


def in_distress(texts: Sequence[str]) -> list[bool]:
    """Pastes must already be gone. Code and quotations are removed here."""
    noticed: set[str] = set()
    unsettled: list[tuple[str, list[str]]] = []
    for text in dict.fromkeys(texts):
        own = own_words(text)
        passages = cued_passages(own)
        if (passages and english.states_it(own)) or other_languages.states_it(own):
            noticed.add(text)
        else:
            unsettled += [(text, words) for words in passages]
    if unsettled:
        from emotional_recap.privacy.distress import reader

        verdicts = reader.shipped().notices([words for _, words in unsettled])
        noticed.update(text for (text, _), is_heavy in zip(unsettled, verdicts, strict=True) if is_heavy)
    return [text in noticed for text in texts]


def speaks_of_self_harm(text: str) -> bool:
    return in_distress([text])[0]
