"""Put a page through the templates. Every value is escaped for the format it lands in."""

from __future__ import annotations

import base64
import re
from typing import Any

import jinja2
from markupsafe import Markup

from emotional_recap.core.bundle import TEMPLATES
from emotional_recap.report.page import Page

_FONTS = (
    ("Fraunces", "fraunces", 400, "normal"),
    ("Fraunces", "fraunces", 400, "italic"),
    ("IBM Plex Sans", "ibm-plex-sans", 400, "normal"),
    ("IBM Plex Sans", "ibm-plex-sans", 600, "normal"),
    ("IBM Plex Mono", "ibm-plex-mono", 400, "normal"),
)
# Only what would otherwise be read as markup, so that the file still reads well in a terminal.
_MARKDOWN = re.compile(r"[\\`*\[\]<>|~$@#]|&(?=[#\w])|(?<![^\W_])_|_(?![^\W_])|(?<=www)\.|:(?=//|\w+:)")


def html(page: Page) -> str:
    fonts = [
        (family, weight, style, _encoded(f"{stem}-latin-{weight}-{style}.woff2"))
        for family, stem, weight, style in _FONTS
    ]
    return _environment(autoescape=True).get_template("report.html.j2").render(page=page, fonts=fonts)


def markdown(page: Page) -> str:
    return _environment(finalize=_as_markdown_text).get_template("report.md.j2").render(page=page)


def _environment(**options: Any) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        **options,
    )


def _encoded(font: str) -> str:
    return base64.b64encode((TEMPLATES / "fonts" / font).read_bytes()).decode()


def _as_markdown_text(value: object) -> str:
    return value if isinstance(value, Markup) else _MARKDOWN.sub(r"\\\g<0>", str(value))
