"""Start a command in a Python that has the bundle's libraries. Standard library only, for Python 3.7 and later.

Every run passes through here, so what only a first run or a failure needs is imported late.
"""


class SetupError(Exception):
    """The message names the cause, and the remedy."""
