"""Show the support note once for a message, without keeping any mark of which message it was.

What is kept is that a recap has covered a message, and that is kept alike for all of them.
"""

from __future__ import annotations

from collections.abc import Collection

from emotional_recap.state.ledger.database import Ledger, recalled_text, stored_text


def not_yet_covered(ledger: Ledger, messages: Collection[str]) -> set[str]:
    return set(messages) - {recalled_text(each) for (each,) in ledger.db.execute("SELECT message FROM covered")}


def mark_covered(ledger: Ledger, messages: Collection[str]) -> None:
    if messages:
        with ledger.change():
            rows = [(stored_text(each),) for each in sorted(messages)]
            ledger.db.executemany("INSERT OR IGNORE INTO covered VALUES (?)", rows)
