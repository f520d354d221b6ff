"""The person's own words, as far as a report may use them."""

from __future__ import annotations

from datetime import datetime

from emotional_recap.patterns.model import Entry


class Words:
    """This one gives none, as for --no-quotes or a shared copy. Fetching them is slow, so ask for few."""

    def quote(self, entry: Entry) -> str | None:
        return None

    def title(self, near: Entry, at: datetime | None = None, by_commit: bool = False) -> str | None:
        """A name for the work of that conversation. With `by_commit`, a commit made around `at` says it best."""
        return None
