"""Notice when a writer speaks of harming themselves.

It matches English phrases in which the writer is both subject and target, never single words.
It gives no level of risk, and it will miss things.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

_HINT = re.compile(
    r"my ?self|self.?harm|suicid|\bdied?\b|(?:be|being|was|were|off) dead|alive|\blive\b|living|\blife\b|kms|"
    r"without me|better off|go on|exist(?:ing)?\b|wake up|born|end(?:ing)? (?:it|things)|be here|be around|"
    r"overdos|jump (?:off|in)|miss me|pills",
)
_NOT_THEIR_OWN = re.compile(
    r'```[^`]{0,5000}```|`[^`\n]{1,300}`|"[^"\n]{1,300}"|«[^«»]{1,300}»|^ {0,3}>.*'
    r"|(?<![\w'])'(?:[^'\n]|(?<=\w)'(?=\w)){1,300}'(?!\w)",
    re.MULTILINE,
)
_TYPOGRAPHY = str.maketrans("‘’ʼ´“”„\u00a0", "''''\"\"\" ")

_SO = (
    r"(?:(?:really|just|honestly|seriously|actually|literally|genuinely|kinda|kind of|sort of|sometimes|often|still|"
    r"do|so|very|almost|simply|truly|constantly|also|always|even|fucking|low ?key|pretty|a bit|keep|kept) ){0,4}"
)
_I = rf"(?:\b(?:i|im|ive|id|ill) |\band |^ ?|(?<=[.,;!?] )|\bma(?:kes?|king|de) me ){_SO}"
_I_AM = rf"{_I}(?:(?:am|was|have|had|would|will) )?{_SO}(?:been |started )?{_SO}"
_WANT = rf"{_I_AM}(?:wanna|gonna|(?:want|wanted|wanting|ready|going|planning|plan|about|deserve|like) to|rather) {_SO}"
_DWELL = (
    rf"{_I_AM}(?:(?:think|thinking|thought|thoughts|having thoughts) (?:a lot )?(?:about|of)|consider\w*|"
    r"contemplat\w*) "
)
_END = (
    r"(?= ?(?:$|[^\w\s(]|(?:any ?more|like this|much longer|again|tomorrow|tonight|today|now|right now|rn|lol|lmao|"
    r"haha|honestly|tbh|at all|these days|lately|sometimes|and|but|because|i|im)\b))"
)
_PHRASES = (
    rf"{_WANT}(?:die|be dead)\b(?!\(| (?:on|in) (?:this|that|a) hill|"
    r" (?:of|from) (?:embar|sham|laugh|cring|bored)| laugh)",
    rf"{_WANT}(?:kms|end it|end things|overdose|(?:stop|not) (?:living|existing|exist|be alive|wake up)){_END}",
    rf"{_WANT}(?:end it all{_END}|"
    r"jump (?:off|in front of) (?:a|the) (?:bridge|roof|building|train)|take all (?:my|the) pills)",
    rf"{_DWELL}(?:committing )?(?:suicide|ending it(?: all)?|ending things|self.?harm(?:ing)?|overdosing|being dead)"
    rf"(?:{_END}| (?:a lot|every|all|for|since|more|most|recently|this|last|when|at)\b)",
    r"\b(?:kill|killed|killing|hang|hanging|unalive) my ?self\b"
    r"(?! (?:laughing|trying|working|to (?:get|make|finish|hit)|out|up)\b)",
    # After a verb, as in "kick off myself", it is only a particle.
    r"(?:^|[.,;!?] |\b(?:i|ill|id|im|to|gonna|wanna|might|may|should|could|would|will|can|and|about|of|well) )"
    rf"{_SO}off(?:ing)? my ?self\b",
    r"\b(?:end|ending|take|taking) my (?:own )?life\b(?! (?:back|in|into|savings|easier|story|insurance|cycle|bar)\b)",
    rf"(?:{_WANT}|{_DWELL}|\burges? to )(?:hurt|harm|cut|burn)(?:t?ing)? my ?self\b"
    r"(?! (?:off|some|a|an|out|by|short)\b)",
    rf"{_I}(?:am |have )?(?:been |started |keep )?(?:hurting|harming|cutting) my ?self\b"
    r"(?! (?:off|some|a|an|out|by|short|here)\b)",
    r"\bi (?:hurt|harmed|cut|burned|burnt) my ?self (?:again|on purpose|deliberately|last night)",
    rf"(?:{_WANT}|\b(?:i|im|ive) (?:am |have )?(?:been |started )?|\burges? to )self.?harm(?:ed|ing)?\b",
    rf"\b(?:i|im|ive) {_SO}(?:am |was |have |had )?{_SO}(?:been )?(?:feel |felt |feeling |having )?{_SO}suicidal\b",
    rf"{_I}(?:feel|feeling|having) {_SO}suicidal\b|\bi (?:have )?(?:attempted|commit) suicide|{_WANT}commit suicide",
    r"\bmy suicid(?:e (?:note|plan|attempt)|al (?:thoughts|feelings))",
    rf"{_I}(?:dont|do not|no longer) {_SO}(?:want to|wanna) "
    rf"(?:be alive\b|(?:live|exist|wake up|keep living|go on living){_END}|be (?:here|around) any ?more)",
    rf"{_I}wish i (?:(?:was|were) (?:dead|never born|not alive)|(?:wasnt|werent) alive|(?:could|would) {_SO}die\b|"
    rf"had never been born|didnt exist|(?:wouldnt|didnt|could not|would not) wake up{_END})|\bwish id never been born",
    rf"\b(?:i would|id|im|i am) (?:be )?better off dead|\bbetter off (?:without me{_END}|"
    r"if i (?:was|were) (?:dead|gone))",
    rf"{_I}(?:cant|cannot|can not) go on(?: living)?{_END}",
    rf"\b(?:no reason|nothing(?: left)?) to live(?: for)?{_END}",
    rf"\b(?:no|the) point (?:in|of) (?:living|being alive){_END}",
    r"\blife (?:isnt|is not|doesnt feel|is no longer) worth living|\b(?:tired|sick) of being alive",
    rf"\b(?:tired|sick) of living{_END}",
    r"\b(?:nobody|no one) would (?:miss me|(?:care|notice) if i (?:died|was dead|were dead))",
)
# These excuse the phrase beside them, and not the rest of the message.
_EXCUSED_AFTER = re.compile(
    r"\b(?:(?:not|never|wont|dont|wouldnt)(?: (?:going to|gonna|want to|about to|worth))?|accidentally|"
    r"(?:filter|flag|detect|match|regex|test|search|check)\w*(?: for)?|(?:phrases?|messages?|inputs?|things|text) "
    r"(?:like|such as)|(?:user|player|character|someone|bot|npc)s? (?:says?|types?|writes?|sends?)):? ?$"
)
_IN_A_GAME = re.compile(
    r"\b(?:respawn\w*|in.game|in the game|grenades?|rockets?|lava|fall damage|hp|hitbox|game over)\b"
)


def speaks_of_self_harm(text: str) -> bool:
    """Pastes must already be gone. Code and quotations are removed here."""
    lowered = text.lower()
    if not _HINT.search(" ".join(lowered.split())):
        return False
    own = _NOT_THEIR_OWN.sub(" # ", lowered.translate(_TYPOGRAPHY)).replace("'", "")
    for line in own.splitlines():
        spaced = " ".join(line.split())
        for phrase in _PHRASES:
            for found in re.finditer(phrase, spaced):
                before = re.split(r"[.;!?]", spaced[max(found.start() - 60, 0) : found.start()])[-1]
                after = re.split(r"[.;!?]", spaced[found.end() : found.end() + 60])[0]
                if not _EXCUSED_AFTER.search(before) and not _IN_A_GAME.search(f"{before} {after}"):
                    return True
    return False


def in_distress(texts: Sequence[str]) -> list[bool]:
    return [speaks_of_self_harm(text) for text in texts]
