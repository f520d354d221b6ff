"""The look that every page of the bundle shares. DESIGN.md is its contract."""

from __future__ import annotations

import base64
import sys
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

import jinja2

from emotional_recap.core.bundle import TEMPLATES
from emotional_recap.core.support import support_line

_FONTS = (
    ("Fraunces", "fraunces", 400, "normal"),
    ("Fraunces", "fraunces", 400, "italic"),
    ("Fraunces", "fraunces", 600, "italic"),
    ("IBM Plex Sans", "ibm-plex-sans", 400, "normal"),
    ("IBM Plex Sans", "ibm-plex-sans", 600, "normal"),
    ("IBM Plex Mono", "ibm-plex-mono", 400, "normal"),
)


class _Compiled(jinja2.FileSystemBytecodeCache):
    """Compiled templates are kept where Python keeps compiled code, and on the same terms."""

    def __init__(self, kind: str) -> None:
        super().__init__(str(Path(cache_from_source(TEMPLATES / "page.py")).parent), f"%s.{kind}.cache")

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        with suppress(Exception):  # a damaged entry can fail in any way, and is only compiled again
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        if not sys.dont_write_bytecode:
            with suppress(OSError):
                Path(self.directory).mkdir(parents=True, exist_ok=True)
                super().dump_bytecode(bucket)


def html_page(template: str, **values: Any) -> str:
    """One self-contained file, from a template that extends page.html.j2. Every value is escaped."""
    fonts = [
        (family, weight, style, _encoded(f"{stem}-latin-{weight}-{style}.woff2"))
        for family, stem, weight, style in _FONTS
    ]
    return templates(autoescape=True).get_template(template).render(fonts=fonts, support=support_line(), **values)


def templates(**options: Any) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        bytecode_cache=_Compiled("-".join([jinja2.__version__, *options])),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        **options,
    )


def _encoded(font: str) -> str:
    return base64.b64encode((TEMPLATES / "fonts" / font).read_bytes()).decode()
