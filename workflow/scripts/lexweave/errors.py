"""The error that users see as a message, without a traceback."""

from os import PathLike


class UserError(Exception):
    """A problem with input, settings or the machine, which the user can mend."""


class LineError(UserError):
    """A problem at a known line of a file."""

    def __init__(self, path: str | PathLike[str], line: int, problem: str) -> None:
        super().__init__(f"{path}, line {line}: {problem}")
