import json
import re
from datetime import date

import pytest

from emotional_recap.sheet import charts, page, reading
from emotional_recap.sheet.values import State
from lab.sheet_benchmark import long_sheet
from lab.sheet_example import LAST_DAY, played, with_activity
from tests.browser import VIEWS, faults, visit
from tests.sheet.conftest import applied, foe, old_sheet

MARKUP = "<img src=x onerror=alert(1)>\"'{{7*7}}" + "W" * 60


def marked_up(value):
    if isinstance(value, dict | list):
        return (
            {key: marked_up(each) for key, each in value.items()}
            if isinstance(value, dict)
            else list(map(marked_up, value))
        )
    return MARKUP if isinstance(value, str) else value


def saved(tmp_path, state):
    (path := tmp_path / "sheet.html").write_text(page.html(state, LAST_DAY), encoding="utf-8")
    return path


@pytest.mark.parametrize(("theme", "width"), VIEWS)
def test_a_rich_sheet_passes_the_browser_checks(browser, tmp_path, theme, width):
    assert faults(browser, saved(tmp_path, with_activity(played())), theme, width) == []


def test_a_new_sheet_and_an_old_one_pass_them_too(browser, tmp_path):
    reading.modernise(old := old_sheet())
    assert faults(browser, saved(tmp_path, played(1)), "light", 320) == []
    assert faults(browser, saved(tmp_path, State(old, {})), "dark", 320) == []


def test_words_stay_words_and_never_overflow(browser, tmp_path):
    path = saved(tmp_path, State(marked_up(played().sheet), {}))
    with visit(browser, path, width=320) as (opened, noise):
        assert (opened.locator("img, script").count(), noise) == (0, [])
        assert MARKUP in opened.inner_text("h1")
        assert opened.evaluate("document.documentElement.scrollWidth") == 320


def test_an_enemy_and_its_counter_skill_link_to_each_other(browser, tmp_path):
    with visit(browser, saved(tmp_path, played())) as (opened, _):
        opened.get_by_role("link", name="Naming the Price").click()
        assert opened.inner_text(":target h3") == "Naming the Price"
        opened.click(":target a")
        assert opened.inner_text(":target h4") == "CHARGING IS GREEDY"


def test_every_part_of_the_sheet_is_on_the_page():
    html = page.html(with_activity(played()), LAST_DAY)
    expected = [
        "401 of 864 XP",
        "average 54.4",
        "Aliveness",
        "tier IV",
        "This week: 2 of 3 swims",
        "Sold out by eleven.",
    ]
    expected += ["Mastery 3", "Laid to rest", "Uncle Bram", "Daylight", "Hearthkeeper", "A Sunday of her own"]
    expected += ["Why I came", "nobody needed?", "flour in her cuffs", "findahelpline.com"]
    assert [each for each in expected if each not in html] == []
    assert ("Still unwritten" in html, "Night Bus" in html) == (False, False)


def test_a_long_journal_is_cut_to_keep_the_page_small_unless_asked_for_whole(sheet, tmp_path):
    sheet.start_with(long_sheet(400))
    path = tmp_path / "page.html"
    assert json.loads(sheet("render", "--output", path, "--json").stdout) == {"html": str(path)}
    html = path.read_text(encoding="utf-8")
    left_out = int(re.search(r"Older entries in data.json: (\d+)", html)[1])
    assert (path.stat().st_size < 500_000, html.count('class="entry"') + left_out) == (True, 400)
    sheet("render", "--output", path, "--whole-journal")
    assert path.read_text(encoding="utf-8").count('class="entry"') == 400


def climb_of(*awards):
    sheet = applied({}, _xpLog=[{"amount": gain, "reason": "Step", "date": day} for day, gain in reversed(awards)])
    return charts.climb(sheet["_xpLog"], sheet["level"], date(2026, 4, 10))


def test_the_chart_marks_the_day_that_reached_each_level():
    # 500 reaches level 2. Then 100 + 1,300 pays for 600 and 720, which makes level 4. The axis is 100 days long.
    climb = climb_of(("2026-01-01", 500), ("2026-01-02", 100), ("2026-03-01", 1300), ("2026-03-02", 10))
    assert ([(x, level) for x, _, level in climb.levels], climb.total) == ([(60, "4"), (1, "2")], 1910)
    assert climb.calendar == [(31, "Feb"), (59, "Mar"), (90, "")]
    assert climb_of(("2026-03-27", 5), ("2026-04-01", 5)).calendar == [(20, "30 Mar"), (66.67, "6 Apr")]


def test_the_chart_is_flat_through_quiet_weeks_and_puts_a_backdated_award_on_its_day():
    climb = climb_of(("2026-03-01", 50), ("2026-01-01", 50))
    assert climb.points == [(0, 112), (1, 67), (59, 67), (60, 22), (100, 22)]


def test_a_phone_opens_on_class_level_quest_and_last_time_and_keeps_the_navigation(browser, tmp_path):
    with visit(browser, saved(tmp_path, with_activity(played())), width=375) as (opened, _):
        for selector in (".calling", ".hero", ".aim", ".last-time"):
            box = opened.locator(selector).bounding_box()
            assert box["y"] + box["height"] < 800, selector
        opened.get_by_role("link", name="Journal").click()
        navigation, heading = (opened.locator(selector).bounding_box() for selector in ("nav", "#journal h2"))
        assert navigation["y"] == 0
        assert heading["y"] >= navigation["height"] - 1


def test_last_time_tells_the_latest_conversation_and_no_other(sheet, state):
    first = {"name": "W", "enemies": {"current": [foe("LATER", 1)]}, "_xpLog": [{"amount": 9, "reason": "Earlier"}]}
    sheet("apply", input={**first, "activities": [{"name": "Tidy", "type": "checkbox"}]})
    second = {"enemies": {"current": [{"name": "LATER", "hp": 70}]}, "_xpLog": [{"amount": 40, "reason": "Began"}]}
    sheet("apply", input={"_merge": True, "sideQuests": [{"title": "Swim"}], **second})
    sheet("log", "tidy")
    sheet("render")
    html = (state / "sheet" / "sheet.html").read_text(encoding="utf-8")
    lines = re.findall(r'<li class="row"><span>(.*?)</span><span>(.*?)</span>', html)
    assert lines == [("Began", "+40 XP"), ("LATER", "100 to 70 HP"), ("New quest: Swim", "")]
