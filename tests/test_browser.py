"""The report in headless Chromium."""

from pathlib import Path

import pytest

from tests import scenes
from tests.browser import VIEWS, faults, visit
from tests.conftest import FIXED
from tests.histories import ago, user


@pytest.mark.parametrize("scene", ["one-message", "hard-week", "full-month", "year"])
def test_no_fault_in_either_theme_at_either_width(browser, claude, recap, run, scene):
    window = scenes.write(claude, scene)
    if scene == "hard-week":
        claude.write(user("i can't go on", ago(hours=5)), cwd="/work/" + "a-very-long-name" * 9)
        run("checkin", "low", *FIXED)
    report = Path(recap("--window", window)["reports"]["html"])
    assert report.stat().st_size < 500_000
    assert {view: faults(browser, report, *view) for view in VIEWS} == dict.fromkeys(VIEWS, [])  # noqa: RUF024


def test_every_chart_is_reached_by_tabbing_and_an_hour_block_shows_its_counts(browser, claude, recap):
    with visit(browser, recap("--window", scenes.write(claude, "full-month"))["reports"]["html"]) as (page, noise):
        reached, details = set(), set()
        for _ in range(page.locator("[tabindex], summary").count()):
            page.keyboard.press("Tab")
            reached.add(page.evaluate("document.activeElement.closest('svg')?.closest('section').id"))
            details.add(page.locator(".detail:visible li").first.inner_text()[:5])
        assert reached >= {"glance", "arc", "map", "emotions", "rhythm"}
        assert details == {f"{hour:02}:00" for hour in range(0, 24, 4)}
        assert page.evaluate("[...document.fonts].every(each => each.status != 'error')")
        assert page.evaluate("(cards => cards.scrollWidth <= cards.clientWidth)(document.querySelector('.cards'))")
        page.emulate_media(media="print", color_scheme="dark")
        assert page.evaluate("getComputedStyle(document.body).color") == "rgb(38, 34, 28)"
        assert noise == []
