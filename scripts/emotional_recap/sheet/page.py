"""The sheet as finished values for templates/sheet.html.j2. Any field may be missing or odd."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date
from typing import Any

from emotional_recap.core.theme import html_page
from emotional_recap.sheet import activities, charts, dates, journal, last_time, levels, prices, routes, schema
from emotional_recap.sheet.rewards import MOST_MASTERY, numeral
from emotional_recap.sheet.routes import at, name_of
from emotional_recap.sheet.values import Record, Route, State, amount, listed, number, record, records, stored, text

_HUES = {"air": "energised", "fire": "strained", "earth": "contented", "water": "drained"}
_ESSENCES = {"air": "Freedom", "fire": "Drive", "earth": "Substance", "water": "Change"}
_TYPES = {
    "air": {"compulsion": "Compulsion", "loot": "Loot", "insight": "Insight"},
    "fire": {"temptation": "Temptation", "spell": "Spell", "deed": "Deed"},
    "earth": {
        "limitingBelief": "Limiting belief",
        "liberatingBelief": "Liberating belief",
        "transmutation": "Transmutation",
    },
    "water": {"blindspot": "Blind spot", "sources": "Source", "surrender": "Surrender"},
}
_KINDS = {key: (name, _HUES[element]) for element, types in _TYPES.items() for key, name in types.items()}
_TRENDS = {"up-strong": "rising fast", "up-slight": "rising", "flat": "steady"}
_TRENDS |= {"down-slight": "dipping", "down-strong": "falling"}
_THREATS = {"none": ("In step", "contented"), "amber": ("Some tension", "energised"), "red": ("At odds", "strained")}
_STANCES = {"tank": "to accept", "dps": "to act on"}
_NOTES = {
    "whyItMatters": "Why it matters",
    "doneWhen": "Done when",
    "nextStep": "Next step",
    "whyBoss": "Why it is a root",
    "shortTermBenefit": "What it gives",
    "origin": "Where it began",
    "why": "Why it helps",
    "corruption": "In the way",
}
_PERIODS_SHOWN = 14
_LOG_ROWS = 30
_OPEN_ENTRIES = 4
# Keeps the page under 500 KB beside the fonts and a full sheet.
_JOURNAL_BYTES = 170_000
_MARKUP_OF_AN_ENTRY = 520


@dataclass(frozen=True, slots=True)
class Meter:
    label: str
    figure: str
    share: float
    note: str = ""
    average: float | None = None


@dataclass(slots=True)
class Card:
    title: str
    body: str = ""
    kicker: str = ""
    hue: str = "plain"
    meter: Meter | None = None
    notes: list[tuple[str, str]] = field(default_factory=list)
    anchor: str = ""
    links: list[tuple[str, str]] = field(default_factory=list)
    more: Record = field(default_factory=dict)


def html(state: State, today: date, whole_journal: bool = False, opening: Record | None = None) -> str:
    sheet = state.sheet
    standing = levels.Standing.of(sheet)
    parts = {
        "quests": ("Quests", _filled(_quests(sheet))),
        "activities": ("Activities", [_activity(habit, state, today) for habit in _ranked(sheet.get("activities"))]),
        "progress": ("Progress", _filled(_progress(sheet, standing.level, today))),
        "elements": ("The four elements", [card for key in schema.ELEMENTS if (card := _element(sheet, key))]),
        "skills": ("Skills", _skills(sheet)),
        "enemies": ("Enemies", _filled(_enemies(sheet))),
        "allies": ("Allies", [_card(ally) for ally in records(sheet.get("allies"))]),
        "values": ("Values and needs", _filled({key: _values(sheet.get(key)) for key in ("values", "needs")})),
        "achievements": ("Classes and achievements", _filled(_honours(sheet))),
        "journal": ("Journal", _filled(_journal(sheet, whole_journal))),
    }
    sessions = f"Conversation {text(sheet['sessionCount'])}" if sheet.get("sessionCount") else ""
    return html_page(
        "sheet.html.j2",
        name=name_of(sheet) or "A character",
        subtitle=text(sheet.get("subtitle")),
        dateline=_joined(sessions, _day(sheet.get("lastSession"))),
        level=standing.level,
        xp=Meter(
            f"{stored(standing.xp):,} of {stored(standing.to_next):,} XP",
            f"to level {standing.level + 1}",
            _share(100 * standing.xp / standing.to_next),
        ),
        calling=_calling(sheet),
        main=_main_quest(record(sheet.get("mainQuest"))),
        last_time=last_time.told(sheet, opening),
        questions=[name_of(asked) or text(asked) for asked in listed(sheet.get("keyQuestions"))],
        rings=charts.tier_rings(),
        sections=[(key, title, content) for key, (title, content) in parts.items() if content],
        unwritten=[title for title, content in parts.values() if not content],
    )


def _filled(part: Record) -> Record:
    return part if any(part.values()) else {}


def _joined(*parts: object) -> str:
    return " · ".join(filter(None, map(text, parts)))


def _share(value: Any) -> float:
    return round(float(min(max(value, 0), 100)), 1)


def _day(value: Any) -> str:
    return dates.written(day, "prose") if (day := dates.parse(value)) else text(value)


def _ranked(value: Any) -> list[Record]:
    return sorted(records(value), key=lambda entry: amount(entry.get("priority"), 10**6))


def _meter(label: str, value: Any, note: str = "", average: Any = None, unit: str = "") -> Meter | None:
    if (score := number(value)) is None:
        return None
    if (usual := number(average)) is None or usual == score:
        return Meter(label, f"{stored(score)}{unit}", _share(score), note)
    return Meter(label, f"{stored(score)}{unit}", _share(score), f"average {stored(usual)}", _share(usual))


def _card(entry: Record, *facts: object, **more: Any) -> Card:
    kind, hue = _KINDS.get(text(entry.get("type")), (text(entry.get("type")), "plain"))
    notes = [(label, words) for key, label in _NOTES.items() if (words := text(entry.get(key)))]
    body = text(entry.get("description") or entry.get("desc"))
    return Card(name_of(entry) or "Unnamed", body, _joined(kind, *facts), hue, notes=notes, more=more)


def _worth(entry: Record, key: str = "xpReward") -> str:
    return "" if (worth := number(entry.get(key))) is None else f"{stored(worth)} XP"


def _calling(sheet: Record) -> Card | None:
    """The class unlocked last."""
    classes = sorted(records(sheet.get("classes")), key=lambda held: dates.parse(held.get("dateUnlocked")) or date.min)
    return _class(classes[-1]) if classes else None


def _class(held: Record) -> Card:
    return _card(held, held.get("role"), held.get("dateUnlocked"), icon=text(held.get("icon"))[:12])


def _main_quest(quest: Record) -> Card | None:
    """For the opening. The whole of it is among the quests."""
    if not quest:
        return None
    steps = [name_of(step) or text(step) for step in listed(quest.get("nextSteps"))]
    notes = [("Next step", step) for step in steps[:1]]
    meter = _meter("Progress", quest.get("progress"), unit="%")
    return Card(name_of(quest) or "Unnamed", kicker="Main quest", hue="energised", meter=meter, notes=notes)


def _progress(sheet: Record, level: int, today: date) -> Record:
    return {
        "climb": charts.climb(sheet.get("_xpLog"), level, today),
        "log": [_log_row(row) for row in records(sheet.get("_xpLog"))[:_LOG_ROWS]],
        "gauges": [(title, meters) for title, meters in _gauges(sheet) if meters],
    }


def _gauges(sheet: Record) -> list[tuple[str, list[Meter]]]:
    core = {key: record(at(sheet, ("coreSkills", key))) for key in schema.fields_at(("coreSkills",))}
    status = {key: at(sheet, ("statusSliders", key)) for key in schema.fields_at(("statusSliders",))}
    groups = {
        "Vitals": [_meter(key.title(), sheet.get(key), average=sheet.get(f"{key}Avg")) for key in schema.VITALS],
        "Right now": [_meter(key.title(), value) for key, value in status.items()],
        "Foundations": [
            _meter(key.title(), domain.get("score"), _TRENDS.get(text(domain.get("trend")), ""))
            for key, domain in core.items()
        ],
    }
    return [(title, [meter for meter in meters if meter]) for title, meters in groups.items()]


def _log_row(row: Record) -> tuple[str, str, str]:
    return text(row.get("reason")), _day(row.get("date")), f"{stored(amount(row.get('amount'))):+}".replace("-", "−")


def _element(sheet: Record, key: str) -> Card | None:
    if (score := number(at(sheet, (key, "score")))) is None:
        return None
    usual = number(sheet.get(f"{key}Avg"))
    facts = _joined(_ESSENCES[key], f"tier {numeral(levels.tier(score))}", usual and f"average {stored(usual)}")
    petal = charts.petal(key, float(score), None if usual is None else float(usual))
    more = {"score": stored(score), "petal": petal}
    return Card(key.title(), text(at(sheet, (key, "sliderLabel"))), facts, _HUES[key], more=more)


def _activity(activity: Record, state: State, today: date) -> Card:
    tallies, rhythm = activities.recent(activity, state.history, today, _PERIODS_SHOWN), activities.rhythm_of(activity)
    met = sum(tally.share == 1 for tally in tallies)
    card = _card({**activity, "type": ""}, f"Each {rhythm}", f"{stored(prices.goal_reward(activity))} XP")
    card.more = {
        "now": f"{'Today' if rhythm == 'day' else f'This {rhythm}'}: {tallies[-1]}",
        "bars": [round(28 * float(tally.share), 1) for tally in tallies],
        "summary": f"Target met in {met} of the last {_PERIODS_SHOWN} {rhythm}s"
        if met
        else f"The last {_PERIODS_SHOWN} {rhythm}s",
    }
    return card


def _quests(sheet: Record) -> Record:
    def open_quest(quest: Record, kind: str) -> Card:
        card = _card(quest, kind, _worth(quest))
        card.hue, card.meter = "energised", _meter("Progress", quest.get("progress"), unit="%")
        for step in listed(quest.get("nextSteps")):
            done = text(at(step, ("doneWhen",)))
            words = name_of(step) or text(step)
            card.notes.append(("Next step", f"{words.rstrip('.')}. Done when: {done}" if done else words))
        return card

    done = [
        Card(
            name_of(quest),
            text(quest.get("howResolved")),
            _joined(kind, quest.get("completedDate"), _worth(quest, "xpEarned")),
        )
        for key, kind in (("completedMainQuests", "Main quest"), ("completedQuests", ""))
        for quest in records(sheet.get(key))
    ]
    main = record(sheet.get("mainQuest"))
    side = [open_quest(quest, "Side quest") for quest in _ranked(sheet.get("sideQuests"))]
    return {"main": main and open_quest(main, "Main quest"), "side": side, "done": done}


def _anchor(route: Route) -> str:
    """From positions alone, so that nobody's words end up in an address."""
    return "-".join(map(str, route))


def _ranked_routes(sheet: Record, *route: str | int) -> list[Route]:
    return sorted(routes.entries(sheet, *route), key=lambda place: amount(at(sheet, (*place, "priority")), 10**6))


def _counters(sheet: Record, skill: Route, enemy: Route) -> bool:
    name = text(at(sheet, (*skill, "name")))
    return bool(name) and name == text(at(sheet, (*enemy, "counterSkill")))


def _skills(sheet: Record) -> list[Card]:
    cards = []
    for route in _ranked_routes(sheet, "skills"):
        skill = at(sheet, route)
        mastery = amount(skill.get("mastery"), 1)
        pips = [step < mastery for step in range(MOST_MASTERY)] if mastery <= MOST_MASTERY else []
        card = _card(skill, skill.get("role"), _worth(skill), mastery=stored(mastery), pips=pips)
        card.anchor, card.hue = _anchor(route), "contented"
        foes = [foe for foe in routes.enemies(sheet) if _counters(sheet, route, foe)]
        card.links = [(name_of(at(sheet, foe)) or "Unnamed", _anchor(foe)) for foe in foes]
        cards.append(card)
    return cards


def _enemies(sheet: Record) -> Record:
    def living(route: Route, rank: str = "") -> Card:
        enemy = at(sheet, route)
        card = _card(enemy, rank, _STANCES.get(text(enemy.get("class"))), _worth(enemy))
        card.anchor, card.meter = _anchor(route), _meter("Hit points", enemy.get("hp"))
        for point in records(enemy.get("vulnerabilities")):
            card.notes.append(("Weak point", ": ".join(filter(None, (name_of(point), text(point.get("desc")))))))
        for defeat in records(enemy.get("relapses")):
            how = ": ".join(filter(None, (text(defeat.get("defeatedDate")), text(defeat.get("howDefeated")))))
            card.notes.append(("Beaten before", how or "Once"))
        skills = [skill for skill in routes.entries(sheet, "skills") if _counters(sheet, skill, route)]
        card.links = [(name_of(at(sheet, skill)), _anchor(skill)) for skill in skills]
        card.more = {
            "belief": text(enemy.get("belief")).strip('"“”'),
            "counter": text(enemy.get("counter")),
            "minions": [living(minion) for minion in _ranked_routes(sheet, *route, "minions")] if rank else [],
        }
        return card

    return {
        "bosses": [living(boss, "Boss") for boss in _ranked_routes(sheet, "enemies", "bosses")],
        "current": [living(enemy) for enemy in _ranked_routes(sheet, "enemies", "current")],
        "graveyard": [
            Card(name_of(grave), text(grave.get("howDefeated")), text(grave.get("defeatedDate")))
            for grave in records(at(sheet, routes.GRAVEYARD))
        ],
    }


def _values(entries: Any) -> list[Card]:
    cards = []
    for entry in _ranked(entries):
        card, (state, hue) = _card(entry), _THREATS.get(text(entry.get("threat")), ("", "plain"))
        card.hue, card.meter = hue, _meter(state or "Alignment", entry.get("alignment"))
        card.kicker = "" if card.meter else state
        cards.append(card)
    return cards


def _honours(sheet: Record) -> Record:
    classes = [_class(held) for held in records(sheet.get("classes"))]
    won = sorted(
        records(sheet.get("achievements")), key=lambda honour: dates.parse(honour.get("dateUnlocked")) or date.min
    )
    return {"classes": classes, "won": [_card(honour, honour.get("dateUnlocked")) for honour in reversed(won)]}


def _journal(sheet: Record, whole: bool) -> Record:
    written, room, last_chapter = journal.newest_first(sheet), _JOURNAL_BYTES, None
    shown: list[Card] = []
    headings = dict(zip(journal.BULLETS, ("Happened", "Shifted", "Still open"), strict=True))
    for chapter, entry in written:
        bullets = [
            (heading, list(map(text, listed(entry.get(key)) or [entry.get(key)]))) for key, heading in headings.items()
        ]
        room -= len(str(bullets).encode()) + _MARKUP_OF_AN_ENTRY
        if room < 0 and shown and not whole:
            break
        number_of = f"No. {text(entry['num'])}" if entry.get("num") else ""
        more = {
            "chapter": chapter if chapter != last_chapter else "",
            "bullets": [group for group in bullets if any(group[1])],
        }
        shown.append(Card(name_of(entry) or "Untitled", kicker=_joined(number_of, _day(entry.get("date"))), more=more))
        last_chapter = chapter
    return {
        "story": [paragraph for paragraph in text(sheet.get("progression")).split("\n\n") if paragraph.strip()],
        "read": text(sheet.get("sessionRead")),
        "latest": shown[:_OPEN_ENTRIES],
        "earlier": shown[_OPEN_ENTRIES:],
        "left_out": len(written) - len(shown),
    }
