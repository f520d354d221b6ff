"""The checks on structure and wording. Each yields the places where it fails."""

from __future__ import annotations

import re
from collections.abc import Iterator

from emotional_recap.privacy import anonymiser
from emotional_recap.report import citations
from emotional_recap.report.audit.charts import MARKS
from emotional_recap.report.audit.document import Document, Element, attribute, outward, place, text, within

_LEGEND = "−1 negative · 0 neutral · +1 positive"
_PRESCRIPTIVE = re.compile(r"\b(?:you should|you must|fix|stop|treatment|therapy)\b", re.IGNORECASE)


def decoration_hidden(document: Document) -> Iterator[str]:
    for span in document.all("span:not(.figure, .name, .own)"):
        is_decoration = "num" in span.classes or not any(map(str.isalnum, text(span)))
        if is_decoration and not any(attribute(each, "aria-hidden") == "true" for each in outward(span)):
            yield f'{place(span)} lacks aria-hidden="true"'


def no_tooltips(document: Document) -> Iterator[str]:
    for element in document.all("[title]"):
        if not (title := attribute(element, "title").strip()) or title not in text(element):
            yield f"{place(element)} has a title that touch and keyboard users cannot read"


def anonymised(document: Document) -> Iterator[str]:
    if [attribute(each, "content") for each in document.all('meta[name="anonymised"]')] != [anonymiser.LAYERS]:
        yield "the page does not record that all three layers ran"
    for quote in document.all("q, blockquote"):
        if found := document.anonymiser.objection(text(quote)):
            yield f"{place(quote)} holds {found}"
    for element in document.all(".own:not(q, blockquote)"):
        if document.anonymiser.denies(text(element)):
            yield f"{place(element)} holds a word from your deny-list"


def numbered(document: Document) -> Iterator[str]:
    sections = document.all("section")
    for position, section in enumerate(sections, 1):
        if [text(each) for each in within(section, "h2 .num")] != [f"{position:02}"]:
            yield f"{place(section)} is not numbered {position:02}"
    if len(sections) != 12:
        yield f"there are {len(sections)} sections"


def hero_legend(document: Document) -> Iterator[str]:
    if len(heroes := document.all(".hero")) != 1:
        yield f"there are {len(heroes)} hero numbers"
    elif _LEGEND not in text(heroes[0].parent):
        yield f"{place(heroes[0])} lacks “{_LEGEND}”"


def sourced(document: Document) -> Iterator[str]:
    for section in document.sections(5, 10):
        is_cited = any(citations.cited_in(text(caption)) for caption in within(section, "p.chart-source"))
        if not is_cited and within(section, MARKS):
            yield f"{place(section)} has no chart-source caption that cites a listed work"


def suggestions_sound(document: Document) -> Iterator[str]:
    for section in document.sections(4, 4):
        items = within(section, "ol > li")
        if not items and not any(map(text, within(section, "p.quiet"))):
            yield f"{place(section)} is empty and does not say so"
        if items and not 2 <= len(items) <= 4:
            yield f"{place(section)} has {len(items)} suggestions, where two to four are allowed"
        for number, item in enumerate(items, 1):
            if len(citations.cited_in(text(item))) != 1:
                yield f"suggestion {number} does not cite exactly one listed work"
        if phrase := _PRESCRIPTIVE.search(" ".join(map(_our_words, within(section, "h3, p, li")))):
            yield f"{place(section)} says “{phrase[0]}”"


def _our_words(element: Element) -> str:
    """Without the person's own, since a title such as "Fix the export" prescribes nothing."""
    node = element.etree_element
    parts = [node.text or ""]
    for child in element.iter_children():
        is_theirs = child.local_name in ("q", "blockquote") or not {"own", "name"}.isdisjoint(child.classes)
        parts += [" " if is_theirs else _our_words(child), child.etree_element.tail or ""]
    return re.sub(r"\s+", " ", "".join(parts))
