"""The error that users see as a message, without a traceback."""

from os import PathLike, strerror


class UserError(Exception):
    """A problem with input, settings or the machine, which the user can mend."""


class LineError(UserError):
    """A problem at a known line of a file."""

    def __init__(self, path: str | PathLike[str], line: int, problem: str) -> None:
        super().__init__(f"{path}, line {line}: {problem}")


def explained(error: Exception) -> str:
    """In one line, a `UserError`, an `OSError` or a `MemoryError`."""
    if isinstance(error, MemoryError):
        return "there is not enough memory; use fewer cores, or a larger machine"
    if isinstance(error, OSError) and error.errno:
        return f"{error.filename or 'a file cannot be written'}: {strerror(error.errno)}"
    return str(error)
