"""How a long stage tells its caller how far it has come."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how much of it is finished, and the total."""


def silent(task: str, done: int, total: int) -> None:
    """Progress that nobody is watching."""
