"""The timeline page."""

import re
from pathlib import Path

import pytest

from emotional_recap.core.bundle import reference_yaml
from tests.browser import VIEWS, faults, visit
from tests.memo import month

MARKUP = "<script>alert(1)</script><img src=x> {{ 7 * 7 }} &amp;"


def page_of(memo, name="person_a"):
    return Path(memo.json(f"timeline --html --as {name}")["html"])


@pytest.mark.parametrize("view", VIEWS)
def test_a_month_has_no_fault_in_the_browser(browser, blank, view):
    month.live(blank)
    assert faults(browser, page_of(blank), *view) == []


def test_the_page_leads_with_what_is_good_and_says_whose_each_entry_is(browser, memo):
    for _ in range(3):
        memo.record()
    memo.record("Ben", event="She made me breakfast", emotions=["loved"], visibility="shared")
    memo.run("reply 4 --as Ada", given={"note": "Any time"})
    with visit(browser, page_of(memo)) as (page, _):
        assert (page.inner_text("h1"), page.inner_text(".hero")) == ("There is good here worth keeping", "1")
        assert page.locator(".moment h3").all_inner_texts() == ["Ben", "Ada", "Ada", "Ada"]
        assert "She made me breakfast" in page.inner_text("section.energised")
        assert "Any time" in page.inner_text(".reply")
    assert faults(browser, page_of(memo), "dark", 375) == []


def test_hurts_alone_are_not_counted_at_the_top(memo):
    memo.record()
    assert 'class="hero"' not in page_of(memo).read_text(encoding="utf-8")


@pytest.mark.parametrize(("tag", "day"), [("es", "1 de marzo de 2026"), ("zh-Hans", "2026年3月1日"), ("fi", "1 March")])
def test_the_page_is_in_the_couples_language_and_any_english_is_marked_as_such(blank, tag, day):
    blank.run(f"init Ada Ben --language {tag}")
    page = page_of(blank).read_text(encoding="utf-8")
    assert (f'<html lang="{tag}">' in page, day in page, '<h1 lang="en">' in page) == (True, True, tag == "fi")
    assert "must be a tag" in blank.refusal("language Spanish")


def test_every_language_has_every_sentence_with_the_same_blanks():
    def blanks(words):
        return {key: sorted(re.findall(r"{\w*}", text)) for key, text in words.items()}

    languages = reference_yaml("memo-page.yaml")
    for words in languages.values():
        assert blanks(words) == blanks(languages["en"])
        assert (len(words["months"].split()), len(words["weights"].split(", "))) == (12, 5)


def test_open_writes_the_page_and_hands_it_to_the_browser(memo, monkeypatch):
    opened = []
    monkeypatch.setattr("emotional_recap.memo.cli.reading.open_in_browser", opened.append)
    page_of(memo)
    assert [Path(memo.json("timeline --together --open")["html"])] == opened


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
