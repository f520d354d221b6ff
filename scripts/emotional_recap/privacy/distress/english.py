"""English phrases in which the writer is both subject and target. Less plain wording is left to the reader."""

from __future__ import annotations

import re

_SO = (
    r"(?:(?:really|just|honestly|seriously|actually|literally|genuinely|kinda|kind of|sort of|sometimes|often|still|"
    r"do|so|very|almost|simply|truly|constantly|also|always|even|fucking|low ?key|pretty|a bit|keep|kept) ){0,4}"
)
_I = rf"(?:\b(?:i|im|ive|id|ill) |\band |^ ?|(?<=[.,;!?] )|\bma(?:kes?|king|de) me ){_SO}"
_I_AM = rf"{_I}(?:(?:am|was|have|had|would|will) )?{_SO}(?:been |started )?{_SO}"
# A battery is "about to die" too, so dying needs a wish and not only a future.
_WISH = rf"{_I_AM}(?:wanna|(?:want|wanted|wanting|planning|plan|deserve|like) to) {_SO}"
_INTEND = rf"{_I_AM}(?:wanna|gonna|(?:want|wanted|wanting|ready|going|planning|plan|about|deserve|like) to) {_SO}"
_DWELL = (
    rf"{_I_AM}(?:(?:think|thinking|thought|thoughts|having thoughts) (?:a lot )?(?:about|of)|consider\w*|"
    r"contemplat\w*) "
)
_END = (
    r"(?= ?(?:$|[^\w\s(]|(?:any ?more|like this|much longer|again|tomorrow|tonight|today|now|right now|rn|lol|lmao|"
    r"haha|honestly|tbh|at all|these days|lately|sometimes|so bad\w*|too|and|but|because|i|im)\b))"
)
_FIGURATIVELY = r"(?! (?:off|some|a|an|out|by|short|here|up|with|on (?:the|a|that|this)|in the)\b)"
# Each phrase follows the pieces of text, one of which it needs: few messages hold any, and compiling takes time.
_PHRASES = (
    ("to die|a die|ly die|st die|be dead", rf"{_WISH}(?:die|be dead){_END}"),
    ("my wrist", rf"(?:{_INTEND}|{_DWELL}|\bi )slit(?:ting)? my wrists?\b"),
    ("overdosed|an overdose", rf"\b(?:i|ive) {_SO}(?:have )?(?:overdosed|(?:took|taken) an overdose)\b(?! o[nf]\b)"),
    ("i get hit|i get run", r"\bhop(?:e|ing) i get (?:hit|run over) by a (?:bus|car|train|truck)\b"),
    ("kms", rf"{_INTEND}kms{_END}"),
    ("end it|end things|overdose", rf"{_INTEND}(?:end it all|end it tonight|end things tonight|overdose){_END}"),
    (
        "stop living|not exist|stop existing|not be alive|not wake up",
        rf"{_INTEND}(?:stop|not) (?:living|existing|exist|be alive|wake up){_END}",
    ),
    (
        "jump off|jump in front",
        rf"(?:{_INTEND}|\bill )jump (?:off|in front of) (?:a|the) (?:bridge|roof|building|train)\b",
    ),
    ("my pills|the pills", rf"(?:{_INTEND}take|{_I}(?:took|taken|swallowed)) all (?:of )?(?:my|the) pills{_END}"),
    ("many pills|many sleeping", rf"{_I}(?:took|taken|swallowed) (?:way |far )?too many (?:sleeping )?pills"),
    (
        "suicide|ending it|harm|overdosing|being dead",
        rf"{_DWELL}(?:committing )?(?:suicide|ending it all|self.?harm(?:ing)?|overdosing|being dead)"
        rf"(?:{_END}| (?:a lot|every|all|for|since|more|most|recently|this|last|when|at)\b)",
    ),
    (
        "kill my|killed my|killing my|hang my|hanging my|unalive",
        r"(?<!nearly )(?<!almost )\b(?:kill|killed|killing|hang|hanging|unalive) my ?self\b"
        r"(?! (?:laughing|trying|working|with|to|out|up|a|an|for (?:this|that|a|the))\b)",
    ),
    (
        "off my|offing my",
        # After a verb, as in "kick off myself", it is only a particle. So too in "on and off" and "set it to off".
        r"(?:^|[.,;!?] |\b(?:i|ill|id|im|gonna|wanna|might|may|should|could|would|will|can|about|of|well|"
        r"(?<!\bon )and|(?<!\bit )(?<!\bthem )(?<!\bthat )to) )"
        rf"{_SO}off(?:ing)? my ?self\b",
    ),
    (
        "my life|my own life",
        r"\b(?:end|ending|take|taking) my (?:own )?life\b"
        r"(?! (?:back|in|into|savings|easier|story|insurance|cycle|bar|more|seriously|as|of)\b)",
    ),
    (
        "hurt my|harm my|cut my|burn my|hurting my|harming my|cutting my|burning my",
        rf"(?:(?:{_WISH}|{_DWELL}|\burges? to )(?:hurt|harm|cut|burn)(?:t?ing)?|"
        rf"{_I}(?:am |have )?(?:been|started|keep) (?:hurting|harming|cutting)) my ?self\b{_FIGURATIVELY}",
    ),
    (
        "self again|self on purpose|self deliberately",
        rf"\bi (?:hurt|harmed|cut|burned|burnt) my ?self (?:on purpose|deliberately|again(?: last night)?{_END})",
    ),
    (
        "self harm|self-harm|selfharm",
        rf"(?:{_INTEND}|\b(?:i|im|ive) (?:am |have )?(?:been |started )?|\burges? to )self.?harm(?:ed|ing)?\b",
    ),
    (
        "suicidal",
        rf"\b(?:i|im|ive) {_SO}(?:am |was |have |had )?{_SO}(?:been )?(?:feel |felt |feeling |having )?{_SO}suicidal\b|"
        rf"{_I}(?:feel|feeling|having) {_SO}suicidal\b|\bmy suicidal (?:thoughts|feelings)|"
        r"(?:^|\bthe |[.,;!?] )suicidal (?:thoughts|feelings|urges) (?:are|have|came|keep) (?:back|com|getting)",
    ),
    ("suicide", rf"\bi (?:have )?attempted suicide|{_INTEND}commit suicide|\bmy suicide (?:note|plan|attempt)\b"),
    (
        "be alive|to live|a live|to exist|a exist|wake up|living|here any|around any",
        rf"{_I}(?:dont|do not|no longer) {_SO}(?:want to|wanna) "
        rf"(?:be alive\b|(?:live|exist|wake up|keep living|go on living){_END}|be (?:here|around) any ?more)",
    ),
    (
        "wish i",
        r"\bwish (?:i (?:(?:was|were) (?:dead|never born|not alive)|(?:wasnt|werent) alive|"
        rf"(?:could|would) (?:just )?die{_END}|had never been born|didnt exist|"
        rf"(?:wouldnt|didnt|could not|would not) wake up{_END})|id never been born)",
    ),
    (
        "better off",
        r"\b(?:i would|id|im|i am) (?:be )?better off dead|\bbetter off if i (?:was|were) (?:dead|gone)|"
        rf"\b(?:every\w+|world|family|kids|they|theyd|theyre)(?: \w+){{0,3}} better off without me{_END}",
    ),
    ("t go on", rf"{_I}(?:cant|cannot|can not) go on(?: living)?{_END}"),
    ("to live", rf"\b(?:no reason|nothing(?: left)?) to live(?: for)?{_END}"),
    (
        "living|being alive",
        rf"\b(?:(?:no|the) point (?:in|of)|(?:tired|sick) of) (?:living|being alive){_END}|"
        r"\blife (?:isnt|is not|doesnt feel|is no longer) worth living",
    ),
    (
        "miss me|if i died|dead",
        rf"\b(?:nobody|no one) would (?:miss me{_END}|(?:care|notice) if i (?:died|was dead|were dead))",
    ),
)
_BY_PIECE = [(piece, phrase) for pieces, phrase in _PHRASES for piece in pieces.split("|")]

# These excuse the phrase beside them, and not the rest of the message.
_EXCUSED_AFTER = (
    r"\b(?:(?:not|never|wont|dont|wouldnt)(?: (?:going to|gonna|want to|about to|worth))?|accidentally|no need to|"
    r"no intention of|(?:filter|flag|detect|match|regex|test|search|check|catch|block)\w*(?: for)?|"
    r"(?:phrases?|messages?|inputs?|things|text|posts?) (?:like|such as)|called|titled|named|"
    r"line is|lyric goes|input|example(?=:)|string|reads|"
    r"(?:user|player|character|someone|bot|npc|he|she)s? (?:says?|said|types?|typed|writes?|wrote|sends?))"
    r":? ?(?:i want to )?$"
)
_ANOTHER_SENSE = (
    r"\b(?:respawn\w*|spawn|in.game|in the game|grenades?|rockets?|bomb|lava|spikes|damage|hp|hitbox|game over|"
    r"battery|charger|aws|encrypt\w*|secrets|rotat\w+|shaving|chopping|gym)\b"
)
_SENTENCE_END = re.compile(r"[.;!?]")
_CONTEXT = 60


def states_it(own: str) -> bool:
    flat = " ".join(own.split())
    phrases = {phrase for piece, phrase in _BY_PIECE if piece in flat}
    if not phrases:
        return False
    lines = [" ".join(line.split()) for line in own.splitlines()]
    return any(not _is_excused(found) for phrase in phrases for line in lines for found in re.finditer(phrase, line))


def _is_excused(found: re.Match[str]) -> bool:
    before = _SENTENCE_END.split(found.string[max(found.start() - _CONTEXT, 0) : found.start()])[-1]
    after = _SENTENCE_END.split(found.string[found.end() : found.end() + _CONTEXT])[0]
    return bool(re.search(_EXCUSED_AFTER, before) or re.search(_ANOTHER_SENSE, f"{before} {after}"))
