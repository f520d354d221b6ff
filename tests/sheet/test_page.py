import json
import re

import pytest

from emotional_recap.sheet import charts, page, reading
from emotional_recap.sheet.store import State
from lab.sheet_benchmark import long_sheet
from lab.sheet_example import LAST_DAY, played, with_activity
from tests.browser import VIEWS, faults, visit
from tests.sheet.conftest import applied, old_sheet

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


def test_the_chart_marks_the_award_that_reached_each_level():
    # 500 reaches level 2. Then 100 + 1,300 pays for 600 and 720, which makes level 4.
    sheet = applied({}, _xpLog=[{"amount": each, "reason": "Step"} for each in (10, 1300, 100, 500)])
    climb = charts.climb(sheet["_xpLog"], sheet["level"])
    assert ([(x, level) for x, _, level in climb.levels], climb.total) == ([(75, "4"), (25, "2")], 1910)
