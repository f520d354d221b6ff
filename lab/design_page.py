"""Copy the tokens into DESIGN.md: `python -m lab.design_page`. A test holds it current."""

from __future__ import annotations

import re

from emotional_recap.core.bundle import ROOT, TEMPLATES
from lab import pages

PAGE = ROOT / "DESIGN.md"


def page() -> str:
    css = (TEMPLATES / "tokens.css").read_text(encoding="utf-8")
    light, dark = (dict(re.findall(r"(--[\w-]+): ([^;]+);", part)) for part in css.split("@media"))
    colours = [(name, light[name], value) for name, value in dark.items()]
    others = [(name, value) for name, value in light.items() if name not in dark]
    text = PAGE.read_text(encoding="utf-8")
    for name, heading, rows in (
        ("colours", ("Token", "Light", "Dark"), colours),
        ("sizes", ("Token", "Value"), others),
    ):
        text = pages.with_table(text, name, [heading, *([f"`{cell}`" for cell in row] for row in rows)])
    return text


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
