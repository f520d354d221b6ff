"""The errors that users see as one line, without a traceback."""


class RecapError(Exception):
    """A refusal. The message names the cause and, where there is one, the remedy."""


class WrongUsage(Exception):
    """A flag or an argument that cannot be taken."""

    @classmethod
    def of(cls, name: str, value: str, accepted: str) -> "WrongUsage":
        return cls(f"Invalid value for {name}: {value!r}. It accepts {accepted}.")
