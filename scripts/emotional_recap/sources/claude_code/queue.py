"""Messages typed mid-turn, on clients that record them only as entering and leaving a queue."""

from __future__ import annotations

from collections import deque
from datetime import datetime, timedelta

from emotional_recap.sources.json_lines import Row

Queued = tuple[datetime, object]
_ABANDONED_AFTER = timedelta(hours=12)


class Queue:
    def __init__(self) -> None:
        self.waiting: deque[Queued] = deque()
        self.has_own_rows = False  # this turn's messages are also there as attachments
        self._absorbed: list[Queued] = []

    def read(self, row: Row, at: datetime) -> None:
        operation = row.get("operation")
        if operation == "enqueue":
            self.waiting.append((at, row.get("content")))
        elif operation == "popAll":  # taken back into the input box
            self.waiting.clear()
        elif operation == "dequeue" and self.waiting:  # it becomes a user row
            self.waiting.popleft()
        elif operation == "remove" and self.waiting:
            entry = next((each for each in self.waiting if each[1] == row.get("content")), self.waiting[0])
            self.waiting.remove(entry)
            # Clients that give a reason also write the attachment.
            if "reason" not in row:
                self._absorbed.append(entry)

    def end_turn(self, at: datetime) -> list[Queued]:
        """The messages that the turn absorbed and that have no row of their own."""
        absorbed = [] if self.has_own_rows else self._absorbed
        self._absorbed, self.has_own_rows = [], False
        self.waiting = deque(each for each in self.waiting if at - each[0] < _ABANDONED_AFTER)
        return absorbed
