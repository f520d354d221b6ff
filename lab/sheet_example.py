"""Play the twenty invented conversations, and photograph the page: python -m lab.sheet_example DIR"""

import sys
from datetime import date, timedelta
from fractions import Fraction
from pathlib import Path

from emotional_recap.core.bundle import ROOT
from emotional_recap.core.yaml_input import read_input
from emotional_recap.sheet import activities, page, update
from emotional_recap.sheet.values import State
from tests.browser import VIEWS, chromium, visit

LAST_DAY = date(2026, 6, 10)


def conversations():
    with (ROOT / "tests" / "data" / "sheet" / "conversations.yaml").open("rb") as file:
        return read_input(file)


def played(count=20):
    sheet = {}
    for talk in conversations()[:count]:
        sheet = update.apply(sheet, talk["update"], LAST_DAY).after
    return State(sheet, {})


def with_activity(state):
    for name, days_apart, values in (
        ("swim", 7, [1, 2, 1, 0, 3, 2, 3, 2]),
        ("daylight", 1, [10, 25, 0, 40, 45, 20, 40, 0, 30, 40, 55, 25]),
    ):
        for index, value in enumerate(values, 1 - len(values)):
            day = LAST_DAY + timedelta(index * days_apart)
            state = activities.log(state, name, Fraction(value), day, total=False)[0]
    return state


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with chromium() as browser:
        for name, state, opening in (("new", played(1), {}), ("rich", with_activity(played()), played(19).sheet)):
            (path := folder / f"{name}.html").write_text(page.html(state, LAST_DAY, opening=opening), encoding="utf-8")
            for theme, width in VIEWS:
                with visit(browser, path, theme, width) as (opened, _):
                    opened.screenshot(path=folder / f"{name}-{theme}-{width}.png", full_page=True)
        with visit(browser, path, width=860) as (opened, _):
            bottom = opened.locator("#activities").bounding_box()["y"] - 20
            clip = {"x": 0, "y": 0, "width": 860, "height": bottom}
            opened.screenshot(path=folder / "sheet.png", full_page=True, clip=clip)


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
