"""Notice words about fear, control or violence, which must never enter a file that a partner can open.

This is a net under the agent's own judgement. It knows English phrases only, and it will miss things.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.core.errors import RecapError
from emotional_recap.core.support import support_note
from emotional_recap.memo.words import folded
from emotional_recap.privacy.distress import speaks_of_self_harm

_US = r"(?:me|us|(?:the|our|my) (?:kids?|child|children|baby|son|daughter|dog|cat))"
_PARTNER = r"(?:him|her|them|my (?:partner|husband|wife|boyfriend|girlfriend)|{names})"
_THEY = r"(?:he|she|they|{names})"
_BODY = r"(?:arms?|wrists?|throat|neck|hair|face|head)"
_FREEDOMS = (
    r"(?:to )?(?:see|visit|call|talk to|speak to|text|meet) (?:my )?(?:friends|family|mum|mom|mother|dad|father|sister|"
    r"brother|parents|anyone|a doctor)|(?:to )?(?:leave|go out|work|get a job|have (?:friends|(?:my own|any) money))"
)
# First words, and what must follow one of them. Only the phrases whose first word is in a text are tried.
_PHRASES = {
    "hit hits hitting beat beats beating": rf"{_US}"
    r"(?! (?:that|how|hard|like|at (?!night|home)|to it|in (?:a|the) game|up (?:for|about)|home|right in the)\b)",
    "slap slaps slapped slapping punch punches punched punching choke chokes choked choking strangle strangles "
    "strangled strangling shove shoves shoved shoving kick kicks kicked kicking bit burned stabbed rape rapes raped "
    "assaulted attacked headbutted pinned dragged stalks stalked stalking": rf"{_US}"
    r"(?! (?:up|out of the (?:chat|group|game)|under the table|along|to (?:a|the|his|her|their)|for (?:being|my))\b)",
    "push pushes pushed threw throws held holds slammed knocked": rf"{_US} "
    r"(?:down(?! to)|over(?! the edge)|(?:against|into|onto|to|on) (?:a|the) (?:wall|floor|door|ground|bed|table))",
    "grab grabs grabbed twisted twists pulled squeezed yanked": rf"(?:me by the|my) {_BODY}",
    "hand hands": r"(?:a?round|on) my (?:throat|neck)",
    "threw throws throwing": r"(?:\w+ ){1,3}at (?:me|my head)",
    "spat spits": r"(?:at|on) me",
    "punched punches smashed smashes": r"(?:a hole|(?:the|a|my) (?:wall|door|phone|things))",
    "hurt hurts": r"me physically",
    "physically sexually": r"(?:hurt\w*|abus\w+|assault\w*|attack\w*)",
    "threaten threatens threatened threatening": rf"(?:{_US}|to (?:kill|hurt|hit|harm|beat|deport|take|post|share))",
    "hell shell theyll hed shed theyd would will to gonna": rf"kill {_US}",
    "afraid scared frightened terrified fearful": rf"(?:of {_PARTNER}(?= ?(?:$|[^\w ]|(?:when|now|and|but|because|"
    rf"sometimes|again|after|since|all)\b))|(?:of )?what {_THEY}(?:ll|d| will| would| might| could) do|"
    rf"for my (?:life|safety)|to go home|(?:that )?{_THEY}(?:ll|d| will| would| might) (?:hurt|hit|kill) {_US}|"
    r"of (?:his|her|their|{names}s) (?:temper|anger|rage))",
    "fear feared": r"for my (?:life|safety)",
    "scares frightens terrifies": r"me when (?:he|she|they|{names}) (?:drinks?|shouts?|gets? angry|(?:is|are) angry)",
    "unsafe": rf"(?:at home|(?:with|around) {_PARTNER})",
    "dont not never longer": rf"(?:feel )?safe (?:at home|(?:with|around) {_PARTNER})",
    "force forces forced forcing coerced pressured pressures made makes": r"me (?:to |into )?(?:have |having )?sex",
    "sex": r"(?:\w+ ){0,4}(?:after|when|though) i said no",
    "wont doesnt not never wouldnt": rf"(?:(?:lets?|allows?) me|allowed) (?:{_FREEDOMS})",
    "forbids forbade": rf"me (?:{_FREEDOMS})",
    "locks locked": r"me (?:in|inside)",
    "blocks blocked": r"the door",
    "tracks tracking monitors monitoring controls controlling": r"(?:where i (?:go|am)|who i (?:see|talk to)|what i "
    r"wear|everything i do|(?:all )?(?:my|the) (?:phone|location|messages|money|every move))",
    "takes took hid hides confiscated": r"(?:away )?(?:my (?:passport|wages|bank cards?|medication)|all my money)",
    "gets got turns turned is was became becomes been": r"(?:\w+ )?(?:violent|abusive)(?! (?:film|movie|game)s?)",
    "abuses abused abusing": _US,
    "domestic": r"(?:abuse|violence)",
    "coercive": r"control",
    "pulled pointed held": r"a (?:knife|gun)",
}
_BY_FIRST_WORD = [(frozenset(first.split()), rest) for first, rest in _PHRASES.items()]
_FIRST_WORDS = frozenset().union(*(first for first, _ in _BY_FIRST_WORD))
_WORD = re.compile("[a-z]+")
_NOT_MEANT = re.compile(
    r"\b(?:never|not|isnt|wasnt|didnt|doesnt|wouldnt|accidentally|(?:it|that|this|which|what|grief|news|words)"
    r"(?: (?:really|just|suddenly|finally|all|then))?) (?:ever |once )?$"
)


def describes_danger(texts: Iterable[str], names: tuple[str, ...]) -> bool:
    text = folded(" . ".join(texts)).replace("'", "")
    present = _FIRST_WORDS.intersection(_WORD.findall(text))
    return any(
        not _NOT_MEANT.search(text[max(found.start() - 30, 0) : found.start()])
        for word in present
        for found in _phrase_from(word, names).finditer(text)
    )


def refuse_danger(texts: list[str], names: tuple[str, ...]) -> None:
    if describes_danger(texts, names):
        despair = f" {support_note()}" if speaks_of_self_harm("\n".join(texts)) else ""
        raise RecapError(
            "Safety first: these words may describe fear, control or violence, so nothing was written or compared. "
            f"I may have read them wrongly. {specialist_help()}{despair}"
        )


def specialist_help() -> str:
    abuse = reference_yaml("support.yaml")["abuse"]
    return (
        "If someone frightens, controls or hurts you, it is not your fault. A specialist advocate will listen to you "
        f"alone, in confidence: find one at {abuse['directory']}. {'. '.join(abuse['lines'])}. "
        "In immediate danger, call your local emergency number. Anyone who uses this computer can read the notebook "
        "and this chat's history, so another device may be safer. Clearing history suddenly can be noticed too."
    )


@cache
def _phrase_from(word: str, names: tuple[str, ...]) -> re.Pattern[str]:
    either = "|".join(re.escape(folded(name).replace("'", "")) for name in names)
    endings = "|".join(rest.replace("{names}", f"(?:{either})") for first, rest in _BY_FIRST_WORD if word in first)
    return re.compile(rf"\b{word} (?:{endings})(?!\w)")
