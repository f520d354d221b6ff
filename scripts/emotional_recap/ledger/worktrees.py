"""Whose each worktree was, since one that has been removed can no longer be traced. Folders are kept as digests."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Set

from emotional_recap.ledger.database import Ledger


def owners(ledger: Ledger) -> dict[str, str]:
    return dict(ledger.rows("SELECT digest, project FROM worktrees"))


def hidden(ledger: Ledger) -> dict[str, set[str]]:
    """For a folder of an excluded project: digests of the names that the project answers to, in place of its path."""
    names = defaultdict(set)
    for digest, name in ledger.rows("SELECT digest, name FROM hidden_folders"):
        names[digest].add(name)
    return names


def remember(ledger: Ledger, new_owners: Mapping[str, str], newly_hidden: Mapping[str, Set[str]]) -> None:
    ledger.write_all("REPLACE INTO worktrees VALUES (?, ?)", new_owners.items())
    pairs = [(digest, name) for digest, names in newly_hidden.items() for name in names]
    ledger.write_all("INSERT OR IGNORE INTO hidden_folders VALUES (?, ?)", pairs)
