"""Write reference/citations.md from reference/citations.yaml: `python -m lab.citations_page`."""

from __future__ import annotations

from emotional_recap.core.bundle import REFERENCE
from emotional_recap.report import citations

PAGE = REFERENCE / "citations.md"
_OPENING = """\
# Citations

The works that a report may cite. This page is generated from `citations.yaml`. Each record was checked
against a public page, and none against its full text. None of these studies tested people using coding agents.
"""


def page() -> str:
    entries = []
    for key, work in sorted(citations.works().items()):
        reference = citations.reference(key)
        entries.append(
            f"## {key}\n\n{f'{reference.text} {reference.link}'.strip()}\n\n"
            f"- **Found:** {work['finding']}\n- **Limits:** {work['limits']}\n- **Checked:** {work['checked']}\n"
        )
    return "\n".join([_OPENING, *entries])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
