"""Where help is."""

from __future__ import annotations

from emotional_recap.core.bundle import reference_yaml


def support_line() -> str:
    """In every report, so that a missed phrase still leaves a way to help."""
    return f"If things feel heavy, {reference_yaml('support.yaml')['crisis']['directory']} lists people to talk to."


def support_note() -> str:
    crisis = reference_yaml("support.yaml")["crisis"]
    return (
        "Before anything else: some of your words seemed to carry more than an ordinary hard day. I may have read "
        "them wrongly. If you are thinking of suicide or of hurting yourself, there are people to talk to right now. "
        f"Find one at {crisis['directory']}, {', or '.join(crisis['lines'])}. "
        "If you are in immediate danger, call your local emergency number."
    )
