"""What lies behind a card or a day, and what got in the way."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from emotional_recap.app.corrections import today
from emotional_recap.app.latest import handle, load_again
from emotional_recap.app.recap import recap_of
from emotional_recap.app.selection import SelectionFlags
from emotional_recap.app.window import Loaded
from emotional_recap.app.words import FetchedWords
from emotional_recap.app.workspace import Workspace
from emotional_recap.core.errors import RecapError, WrongUsage
from emotional_recap.patterns import evidence, friction
from emotional_recap.patterns.analysis import course_of
from emotional_recap.patterns.model import Entry, Finding, Observation
from emotional_recap.patterns.repeats import Repeat, repeats
from emotional_recap.preferences import learning
from emotional_recap.privacy.anonymiser import MASK
from emotional_recap.privacy.distress import in_distress
from emotional_recap.report import cards, explanation, phrases
from emotional_recap.report.citations import Bibliography
from emotional_recap.report.recap import Recap
from emotional_recap.report.words import Words
from emotional_recap.sources.model import MessageKey

_LONGEST_VERBATIM = 400
_MOST_REPEATS, _MOST_EXAMPLES, _LONGEST_EXAMPLE = 5, 2, 160


@dataclass(frozen=True, slots=True)
class Explained:
    """`text` is None when it cannot be fetched."""

    id: str
    entry: Entry
    label: str
    why: str
    text: str | None


@dataclass(frozen=True, slots=True)
class Explanation:
    messages: Sequence[Explained]
    total: int
    story: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Showing:
    """How many messages to show, and whether as they were typed."""

    limit: int
    verbatim: bool


@dataclass(frozen=True, slots=True)
class Cause:
    kind: str
    meaning: str
    count: int
    examples: Sequence[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Repeated:
    text: str
    times: int
    conversations: int
    is_correction: bool


@dataclass(frozen=True, slots=True)
class Friction:
    period: str
    messages: int
    sticking_points: int
    causes: Sequence[Cause]
    repeated: Sequence[Repeated]


def day_named(workspace: Workspace, what: str) -> date | None:
    """A date, today, yesterday, or the latest day of that name. "last" leaves today out."""
    words = what.lower().split()
    if re.fullmatch(r"\d{4}-\d\d?-\d\d?", what):
        try:
            day = date(*map(int, what.split("-")))
        except ValueError:
            raise WrongUsage.of("DAY", what, "a real date, such as 2026-08-03") from None
        if day > workspace.now.date() or day.year < 1972:
            raise WrongUsage.of("DAY", what, "today or an earlier day")
        return day
    if words in (["today"], ["yesterday"]):
        return today(workspace) - timedelta(days=words == ["yesterday"])
    if len(words) not in (1, 2) or words[:-1] not in ([], ["last"]) or len(words[-1]) < 3:
        return None
    latest = today(workspace) - timedelta(days=len(words) - 1)
    week = (latest - timedelta(days=back) for back in range(7))
    return next((day for day in week if phrases.weekday(day).lower().startswith(words[-1])), None)


def listed_cards(workspace: Workspace, flags: SelectionFlags) -> list[cards.Card]:
    recap = _recap(workspace, load_again(workspace, flags))
    return [cards.card(one, recap.style.tone, Bibliography()) for one in recap.cards]


def behind_card(workspace: Workspace, flags: SelectionFlags, card: str, showing: Showing) -> Explanation:
    loaded = load_again(workspace, flags)
    recap = _recap(workspace, loaded)
    analysis, wanted = recap.analysis, re.sub(r"[ -]", "_", card.strip().lower())
    numbered = {str(number): pattern for number, pattern in enumerate(recap.cards, 1)}
    patterns: list[Finding | Observation] = [*analysis.observations, *analysis.findings]
    named = {pattern.kind: pattern for pattern in patterns}
    if not (pattern := numbered.get(wanted) or named.get(wanted)):
        raise RecapError(
            f"There is no card {card!r}. Give a day such as tuesday or 2026-08-03, or one of: "
            f"{', '.join(['friction', *named])}."
        )
    return _explained(workspace, loaded, evidence.behind(pattern, recap.course), showing)


def behind_day(
    workspace: Workspace, flags: SelectionFlags, day: date, everything: bool, showing: Showing
) -> Explanation:
    """The days on either side are loaded too, since the person's own day is not the calendar's."""
    since, until = ((day + timedelta(days=offset)).isoformat() for offset in (-1, 1))
    loaded = load_again(workspace, replace(flags, window=None, since=since, until=until))
    course = course_of(loaded.window)
    typed = course.days[day].entries if day in course.days else ()
    telling = [entry for entry in typed if everything or entry.reading.is_charged or entry.reading.pushes_back]
    words = FetchedWords(workspace, loaded) if workspace.preferences.quotes else Words()
    opening, *moments = explanation.day_in_order(course, day, words)
    note = [f"Your note: “{loaded.window.notes[day]}”"] if showing.verbatim and day in loaded.window.notes else []
    story = [opening, *note, *(line for line in moments if not loaded.muting.mentions(line))]
    return replace(_explained(workspace, loaded, telling, showing), story=story)


def in_the_way(workspace: Workspace, flags: SelectionFlags, verbatim: bool) -> Friction:
    loaded = load_again(workspace, flags)
    course = course_of(loaded.window)
    entries, texts = course.window.entries, _showable(workspace, loaded, course.window.entries)

    def examples(move: str) -> list[str]:
        said = (texts[entry.key] for entry in reversed(entries) if entry.reading.move == move and entry.key in texts)
        shown = (_shown(loaded, text, verbatim) for text in said if len(text) <= _LONGEST_EXAMPLE)
        return list(dict.fromkeys(text for text in shown if MASK not in text))[:_MOST_EXAMPLES]

    def worded(repeat: Repeat) -> Repeated | None:
        """A clause is shown only where its whole message lets it through."""
        whole = (clause for entry, clause in repeat.said if clause in _shown(loaded, texts[entry.key], verbatim))
        conversations = len({entry.conversation for entry, _ in repeat.said})
        clause = next(whole, None)
        return (
            Repeated(
                phrases.displayable(clause, _LONGEST_EXAMPLE), len(repeat.said), conversations, repeat.is_correction
            )
            if clause
            else None
        )

    found = repeats((entry, texts[entry.key]) for entry in entries if entry.key in texts)
    repeated = filter(None, map(worded, found[: 4 * _MOST_REPEATS]))
    return Friction(
        period=phrases.day_range(loaded.since.date(), loaded.until.date()),
        messages=len(entries),
        sticking_points=len(course.episodes.sticking_points),
        causes=[
            Cause(kind, explanation.CAUSES[kind], count, examples(kind))
            for kind, count in friction.causes(course.window).items()
            if count
        ],
        repeated=sorted(repeated, key=lambda one: not one.is_correction)[:_MOST_REPEATS],
    )


def _recap(workspace: Workspace, loaded: Loaded) -> Recap:
    return recap_of(workspace, loaded, replace(learning.biased(workspace.state, workspace.settings), quotes=False))


def _showable(workspace: Workspace, loaded: Loaded, entries: Sequence[Entry]) -> dict[MessageKey, str]:
    """The texts that are still there, less those in distress or on a muted topic."""
    texts = workspace.texts.of([entry.key for entry in entries])
    return {
        key: text
        for (key, text), is_heavy in zip(texts.items(), in_distress(list(texts.values())), strict=True)
        if not is_heavy and not loaded.muting.mentions(text)
    }


def _shown(loaded: Loaded, text: str, verbatim: bool) -> str:
    return phrases.displayable(text, _LONGEST_VERBATIM) if verbatim else loaded.anonymiser.masked(text)


def _explained(workspace: Workspace, loaded: Loaded, entries: Sequence[Entry], showing: Showing) -> Explanation:
    texts = _showable(workspace, loaded, entries)
    withheld = workspace.texts.of([entry.key for entry in entries]).keys() - texts.keys()
    kept = [entry for entry in entries if entry.key not in withheld]
    messages = [
        Explained(
            id=handle(entry.key),
            entry=entry,
            label=explanation.LABELS[entry.reading.polarity],
            why=explanation.why(entry),
            text=_shown(loaded, texts[entry.key], showing.verbatim) if entry.key in texts else None,
        )
        for entry in kept[: showing.limit]
    ]
    return Explanation(messages, len(kept))
