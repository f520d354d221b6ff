"""Tell a window's story: a headline, and two or three sentences."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.patterns.analysis import Analysis, Course
from emotional_recap.patterns.model import Entry, Fact, part_of_day
from emotional_recap.patterns.threads import Thread, is_long_view, threads_of
from emotional_recap.privacy.muting import Muting
from emotional_recap.report import phrases
from emotional_recap.report.words import Words

MIRROR = "This is a mirror of your wording, not a diagnosis. Your own sense of these days comes first."

_MOST_SENTENCES = 3
_LONGEST_IN_A_HEADLINE = 36
_WORTH_A_THIRD = 1.4
# What the last recap led with must stand out this much more to lead again.
_TOLD_BEFORE = 0.7
_SOLVED = ("gave_way", "after_a_break", "tests_mended")
_ABOUT_ONE_DAY = ("long_day", "late_night", "early_start", "one_sitting", "one_day", "main_day", "main_sitting")
_GOOD_SIGNS = {"smooth": "smooth run", "solved": "breakthrough", "pleased": "pleased message"}


@dataclass(frozen=True, slots=True)
class Story:
    """`kind` names the threads of the headline. `told` are all that were used."""

    kind: str
    headline: str
    sentences: Sequence[str]
    told: Sequence[Thread] = ()


@dataclass(frozen=True, slots=True)
class Teller:
    """Words things for one report. A shared one has no clock hour and no part of a day."""

    course: Course
    words: Words
    muting: Muting
    tone: str = "warm"
    is_shared: bool = False

    def day(self, day: date, short: bool = False) -> str:
        """By its weekday, where the window holds only one of those."""
        days = [*self.course.days, *self.course.window.whole_days, *self.course.checkins]
        if (max(days) - min(days)).days < 7:
            return phrases.weekday(day)
        return phrases.day_in_month(day) if short else f"{phrases.weekday(day)} {phrases.day_in_month(day)}"

    def when(self, entry: Entry, short: bool = False) -> str:
        """Such as "Tuesday evening" or "the evening of Tuesday 3 March"."""
        part = part_of_day(entry).removeprefix("late ")
        name = self.day(min(entry.day, entry.at.date()), short)
        if self.is_shared or (part == "night" and self.muting.mentions(part)):
            return name
        if part == "night" and entry.at.hour < 12 and entry.at.date() == entry.day:  # a day that began at midnight
            part = "morning"
        if name.isalpha():
            return f"{name} {part}"
        return f"{part} on {name}" if short else f"the {part} of {name}"


def tell(analysis: Analysis, teller: Teller, has_support_note: bool = False) -> Story:
    course, wording = analysis.course, reference_yaml("story.yaml")
    plain = {"days": len(course.days), "messages": course.counts.total.messages}
    extent = phrases.sentence(wording["plain"]["sentence"], plain)
    if has_support_note:
        return Story("", wording["plain"]["after_support_note"], [extent])
    told_before = course.window.last_recap.headline.split() if course.window.last_recap else []
    threads = sorted(
        (thread for thread in threads_of(analysis) if _may_be_told(thread, teller)),
        key=lambda thread: (
            -thread.score * (_TOLD_BEFORE if thread.kind in told_before and thread.strand != "view" else 1)
        ),
    )
    if not (told := _chosen(threads, is_long_view(course))):
        return Story("", phrases.sentence(wording["plain"]["headline"], plain), [extent])
    leading = [thread for thread in told if "headline" in wording["threads"][thread.kind]][:2]
    sentences = _sentences(told, teller)
    return Story(
        kind=" ".join(thread.kind for thread in leading),
        headline=_headline(leading, teller) or phrases.sentence(wording["plain"]["headline"], plain),
        sentences=sentences if len(sentences) > 1 or told[0].kind == "few_words" else [*sentences, extent],
        told=told,
    )


def _sentences(told: Sequence[Thread], teller: Teller) -> list[str]:
    """A piece of work is named once."""
    sentences: list[str] = []
    for thread in told:
        facts = dict(_facts(thread, teller))
        if f"“{facts.get('title')}”" in "".join(sentences):
            del facts["title"]
        sentences.append(phrases.sentence(reference_yaml("story.yaml")["threads"][thread.kind][teller.tone], facts))
    return sentences


def _may_be_told(thread: Thread, teller: Teller) -> bool:
    wording = reference_yaml("story.yaml")["threads"][thread.kind]
    if teller.is_shared and "shared" not in wording:
        return False
    if thread.kind == "focus" and "title" not in _facts(thread, teller):
        return False
    return not teller.muting.mentions(*wording.values(), str(thread.facts.get("name", "")))


def _chosen(threads: Sequence[Thread], is_long: bool) -> list[Thread]:
    """The person's own word leads. Then the shape of the days and how the work went, or the long view."""

    def best(strand: str, kinds: Sequence[str] = ()) -> list[Thread]:
        return [thread for thread in threads if thread.strand == strand and (not kinds or thread.kind in kinds)][:1]

    views = [thread for thread in threads if thread.strand == "view"]
    if is_long and views:
        solved = [one for one in best("work", _SOLVED) if one.score >= _WORTH_A_THIRD] or best("work")
        told = [*best("said"), *views[:1], *solved, *views[1:]]
    else:
        told = [*best("said"), *best("time"), *best("work")]
        if told and told[0].strand == "said":
            told[1:] = sorted(told[1:], key=threads.index)
    for thread in threads:
        is_worth_it = thread.score >= _WORTH_A_THIRD or (thread.strand == "work" and len(told) < _MOST_SENTENCES)
        if thread not in told and is_worth_it and not any(_repeats(thread, one) for one in told):
            told.append(thread)
    return told[:_MOST_SENTENCES]


def _repeats(thread: Thread, told: Thread) -> bool:
    kinds = {thread.kind, told.kind}
    if "focus" in kinds and thread.near and told.near:
        return thread.near.conversation == told.near.conversation
    if kinds == {"smooth", "landed"}:
        return thread.facts["commits"] == told.facts["commits"]
    return kinds.issubset(_ABOUT_ONE_DAY) and thread.day == told.day


def _headline(leading: Sequence[Thread], teller: Teller) -> str:
    parts: list[tuple[str, date | None]] = []
    for thread in leading:
        wording = reference_yaml("story.yaml")["threads"][thread.kind]
        names_its_day = any(mark in wording["headline"] for mark in ("day}", "when}"))
        is_same_day = bool(parts) and parts[-1][1] == thread.day
        text = phrases.fill(
            wording.get("joined", wording["headline"]) if is_same_day else wording["headline"], _facts(thread, teller)
        )
        parts.append((text, thread.day if names_its_day else None))
    return phrases.capitalised(", and ".join(text for text, _ in parts))


def _facts(thread: Thread, teller: Teller) -> Mapping[str, Fact]:
    facts = {**thread.facts, "a_span": _span(teller.course)}
    if thread.day:
        short_day = teller.day(thread.day, short=True)
        facts |= {"day": teller.day(thread.day), "short_day": short_day, "date": phrases.day_in_month(thread.day)}
        facts["weekday"] = phrases.weekday(thread.day)
        first = facts.get("first")
        # A day that began in the small hours has the date of the evening before.
        if isinstance(first, datetime) and first.date() > thread.day and not teller.muting.mentions("night"):
            facts["whole_day"] = f"{facts['day']} night" if short_day.isalpha() else f"the night of {facts['day']}"
        facts.setdefault("whole_day", facts["day"])
    if thread.near:
        short_when = teller.when(thread.near, short=True)
        facts |= {
            "when": teller.when(thread.near),
            "short_when": short_when,
            "a_when": phrases.with_article(short_when),
        }
    if isinstance(ended_on := facts.get("ended_on"), date) and thread.at:
        is_same_day = ended_on == thread.day and not teller.is_shared
        facts["ended_when"] = f"{thread.at:%H:%M}" if is_same_day else teller.day(ended_on)
    named_by = None if facts.get("is_mixed") else thread.near
    if named_by and (title := teller.words.title(named_by, thread.at, by_commit=thread.kind in _SOLVED)):
        facts |= {"title": title, "short_title": title if len(title) <= _LONGEST_IN_A_HEADLINE else ""}
    signs = [phrases.spelled(int(str(facts[key])), noun) for key, noun in _GOOD_SIGNS.items() if facts.get(key)]
    return {**facts, "good_signs": phrases.listed(signs)}


def _span(course: Course) -> str:
    """Such as "a March", "a month" or "a year"."""
    length = (max(course.days) - min(course.days)).days + 1
    ((month, days),) = Counter(day.replace(day=1) for day in course.days).most_common(1)
    if length <= 35 and days >= 0.75 * len(course.days):
        return phrases.with_article(phrases.month_name(month))
    if length >= 300:
        return "a year" if length <= 400 else "a long run"
    return "a month" if 25 <= length <= 35 else f"a run of {phrases.spelled(round(length / 7), 'week')}"
