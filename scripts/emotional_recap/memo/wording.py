"""The page's own words, in the couple's language where we have it."""

from __future__ import annotations

from datetime import datetime

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.memo.entry import local_day


def page_language(tag: str) -> str:
    language = tag.partition("-")[0]
    return language if language in reference_yaml("memo-page.yaml") else "en"


def wording(tag: str) -> dict[str, str]:
    words: dict[str, str] = reference_yaml("memo-page.yaml")[page_language(tag)]
    return words


def day_in(words: dict[str, str], time: datetime) -> str:
    day = local_day(time)
    return words["day"].format(day=day.day, month=words["months"].split()[day.month - 1], year=day.year)
