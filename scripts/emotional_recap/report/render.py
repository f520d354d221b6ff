"""Put a page through the templates. Every value is escaped for the format it lands in."""

from __future__ import annotations

import re

from markupsafe import Markup

from emotional_recap.core import theme
from emotional_recap.core.support import support_line
from emotional_recap.report.page import Page

# Only what would otherwise be read as markup, so that the file still reads well in a terminal.
_MARKDOWN = re.compile(r"[\\`*\[\]<>|~$@#]|&(?=[#\w])|(?<![^\W_])_|_(?![^\W_])|(?<=www)\.|:(?=//)|(?<!\d):(?=\w+:)")


def html(page: Page) -> str:
    return theme.html_page("report.html.j2", page=page)


def markdown(page: Page) -> str:
    template = theme.templates(finalize=_as_markdown_text).get_template("report.md.j2")
    return template.render(page=page, support=support_line())


def _as_markdown_text(value: object) -> str:
    return value if isinstance(value, Markup) else _MARKDOWN.sub(r"\\\g<0>", str(value))
