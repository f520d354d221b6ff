"""Take out of the ledger what the person has asked it to forget."""

from __future__ import annotations

from collections import defaultdict

from emotional_recap.ledger.columns import recalled_time, stored_time
from emotional_recap.ledger.database import Ledger
from emotional_recap.ledger.decisions import Decisions
from emotional_recap.ledger.store import TIMED_TABLES
from emotional_recap.sources.model import Conversation, Message

_APPLIED = "forgotten"


def apply(ledger: Ledger, decisions: Decisions) -> None:
    """Every run does this first, so neither an interrupted `forget` nor an old backup brings anything back."""
    if (ledger.note(_APPLIED) or "") == decisions.digest:
        return
    with ledger.change():
        elsewhere = defaultdict(list)
        for number, at, folder in ledger.rows("SELECT conversation, at, folder FROM messages WHERE folder != ''"):
            elsewhere[number].append(Message("", recalled_time(at), "", folder=folder))
        kept = list(ledger.rows("SELECT number, id, folder FROM conversations WHERE folder IS NOT NULL"))
        for number, name, folder in kept:
            for span in decisions.spans_for(Conversation(name, folder, tuple(elsewhere[number]))):
                for table in TIMED_TABLES:
                    bounds = stored_time(span.since), stored_time(span.until)
                    ledger.write(f"DELETE FROM {table} WHERE conversation = ? AND at BETWEEN ? AND ?", number, *bounds)
                if elsewhere[number]:  # reading on from its cursor would miss that it had gone into that project
                    ledger.write("UPDATE conversations SET cursor = NULL WHERE number = ?", number)
        drop_leftovers(ledger)
    ledger.write("VACUUM")
    with ledger.change():
        note_applied(ledger, decisions)


def note_applied(ledger: Ledger, decisions: Decisions) -> None:
    """A writer says which decisions it went by. If a `forget` has overtaken it, `apply` then runs again."""
    ledger.set_note(_APPLIED, decisions.digest)


def drop_leftovers(ledger: Ledger) -> None:
    """What is kept about no message, and the names of projects of which nothing is kept."""
    messages = "SELECT source, messages.id FROM messages JOIN conversations ON conversation = number"
    for table in ("readings", "screened"):
        orphans = list(ledger.rows(f"SELECT source, id FROM {table} EXCEPT {messages}"))
        ledger.write_all(f"DELETE FROM {table} WHERE source = ? AND id = ?", orphans)
    in_use = " OR ".join(f"EXISTS (SELECT 1 FROM {table} WHERE conversation = number)" for table in TIMED_TABLES)
    ledger.write(f"UPDATE conversations SET ref = NULL, folder = NULL, cursor = NULL WHERE NOT ({in_use})")
    ledger.write("DELETE FROM worktrees WHERE project NOT IN (SELECT folder FROM conversations WHERE folder NOT NULL)")
