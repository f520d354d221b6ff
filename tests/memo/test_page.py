"""The timeline page."""

from pathlib import Path

import pytest

from tests.browser import VIEWS, faults, visit
from tests.memo import month

MARKUP = "<script>alert(1)</script><img src=x> {{ 7 * 7 }} &amp;"


def page_of(memo, name="person_a"):
    return Path(memo.json(f"timeline --html --as {name}")["html"])


@pytest.mark.parametrize("view", VIEWS)
def test_a_month_has_no_fault_in_the_browser(browser, blank, view):
    month.live(blank)
    assert faults(browser, page_of(blank), *view) == []


def test_an_empty_notebook_has_no_fault(browser, memo):
    assert faults(browser, page_of(memo), "dark", 375) == []


def test_markup_long_words_and_other_scripts_stay_text_on_a_narrow_screen(browser, blank):
    blank.run("init", "<b>Ada</b>", "ב" * 60)
    for event in (MARKUP, "w" * 900, "لم يسمعني"):
        blank.record("person_a", event=event, emotions=["m" * 60], triggers=[MARKUP], underlying_need=MARKUP)
    assert faults(browser, page_of(blank), "light", 320) == []
    with visit(browser, page_of(blank)) as (page, _):
        assert page.locator(".story").first.inner_text() == MARKUP
        assert page.locator("script, img").count() == 0


def test_a_large_notebook_makes_a_small_page_that_says_what_it_left_out(memo):
    memo.record(event="long " * 790)
    document = memo.stored()
    memo.replace(document | {"entries": [document["entries"][0] | {"id": f"entry-{each}"} for each in range(300)]})
    page = page_of(memo).read_bytes()
    assert len(page) < 500_000
    shown = page.count(b'class="moment"')
    assert f"the {300 - shown} before them".encode() in page
