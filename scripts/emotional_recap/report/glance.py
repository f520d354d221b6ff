"""Under the story: the hero number and the tiles, each beside the person's usual, and their check-ins."""

from __future__ import annotations

from dataclasses import dataclass

from emotional_recap.patterns.analysis import Course
from emotional_recap.patterns.model import RATINGS
from emotional_recap.report import phrases
from emotional_recap.report.recap import Recap

_LEAST_FOR_A_USUAL = 5
_MOST_NOTES = 7


@dataclass(frozen=True, slots=True)
class Tile:
    number: str
    label: str
    usual: str = ""


@dataclass(frozen=True, slots=True)
class CheckIn:
    day: str
    rating: str
    note: str


@dataclass(frozen=True, slots=True)
class Glance:
    """Markers are percentages along the scale."""

    valence: str
    marker: float | None
    usual_marker: float | None
    caption: str
    tiles: list[Tile]
    notes: list[CheckIn]
    notice: str


def glance(recap: Recap) -> Glance:
    course = recap.course
    total, usual = course.counts.total, course.usual
    usual_felt = usual.counts.felt if usual and usual.counts.charged >= _LEAST_FOR_A_USUAL else None
    notes = [
        CheckIn(phrases.short_day(day), RATINGS[rating - 1], course.window.notes[day])
        for day, rating in course.checkins.items()
        if day in course.window.notes
    ]
    return Glance(
        valence=phrases.mean(total.felt),
        marker=_along(total.felt),
        usual_marker=_along(usual_felt),
        caption=_caption(course, usual_felt),
        tiles=[tile for tile in _tiles(course) if not recap.muting.mentions(tile.label, tile.usual)],
        notes=notes[-_MOST_NOTES:],
        notice="A demonstration: this history is invented." if recap.is_demo else coverage(recap),
    )


def coverage(recap: Recap) -> str:
    if recap.starts_late and not recap.is_shared:
        return (
            f"The window opens on {phrases.full_day(recap.since.date())}, but the known history only covers "
            f"{recap.period}. The command “history --import” may add older months."
        )
    unknown = 0 if recap.starts_late else len(recap.course.days_unknown)
    were = "was not seen whole, so it is" if unknown == 1 else "were not seen whole, so they are"
    return phrases.capitalised(f"{phrases.spelled(unknown, 'day')} {were} unknown, and not off.") if unknown else ""


def _along(valence: float | None) -> float | None:
    return None if valence is None else round(50 + 48 * valence, 1)


def _caption(course: Course, usual_felt: float | None) -> str:
    total = course.counts.total
    if not total.scored:
        return "No message could be read for tone."
    if not total.charged:
        return "No message read as pleased or tense. Most working words are plain."
    kinds = [f"{count:,} {name}" for count, name in ((total.pleased, "pleased"), (total.tense, "tense")) if count]
    few = " So few are drawn toward zero." if total.charged < 10 else ""
    usual = f" The ring is your usual, {phrases.signed(usual_felt)}." if usual_felt is not None else ""
    return f"From {phrases.listed(kinds)} among {phrases.counted(total.messages, 'message')}.{few}{usual}"


def _tiles(course: Course) -> list[Tile]:
    """A usual is what the four weeks before would give for as many days, or as many messages."""
    total, usual, days = course.counts.total, course.usual, len(course.days)
    known = days + len(course.days_off)
    commits = course.events["commit"]

    def usually(expected: float) -> str:
        return f"usually about {round(expected):,}" if expected >= 0.5 else "usually none"

    tiles = [
        Tile(
            f"{days:,}" if known == days else f"{days:,} of {known:,}",
            phrases.plural(known, "day") + " at it",
            usually(known * usual.days / usual.known_days) if usual and known >= 5 else "",
        )
    ]
    if course.active_minutes >= days:
        typical = f"usually {phrases.brief(usual.active_minutes)}" if usual else ""
        label = "a day at the keys" if days > 1 else "at the keys"
        tiles.append(Tile(phrases.brief(round(course.active_minutes / days)), label, typical))
    if commits or (usual and usual.per_day("commit") * days >= 1):
        label = f"{phrases.plural(commits, 'commit')} with the agent"
        tiles.append(Tile(f"{commits:,}", label, usually(usual.per_day("commit") * days) if usual else ""))
    else:
        typical = usually(usual.counts.messages / usual.days * days) if usual else ""
        tiles.append(Tile(f"{total.messages:,}", phrases.plural(total.messages, "message"), typical))
    if total.moved >= 10:
        earlier = usual.counts if usual and usual.counts.moved >= 50 else None
        typical = usually(earlier.pushed_back / earlier.moved * total.moved) if earlier else ""
        tiles.append(
            Tile(f"{total.pushed_back:,}", f"{phrases.plural(total.pushed_back, 'time')} you pushed back", typical)
        )
    return tiles
