"""The error that users see as one line, without a traceback."""


class RecapError(Exception):
    """A refusal. The message names the cause and, where there is one, the remedy."""
