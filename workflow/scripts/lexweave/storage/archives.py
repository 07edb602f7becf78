"""Short messages for XML and compressed files that cannot be read."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from lexweave.errors import LineError, UserError
from lexweave.storage.files import StrPath


@contextmanager
def unpacking(path: StrPath) -> Iterator[None]:
    try:
        yield
    except ParseError as error:
        problem = str(error).rpartition(": line")[0]
        raise LineError(path, error.position[0], f"this is not sound XML: {problem}") from None
    except (BadZipFile, EOFError, OSError, UnicodeError, zlib.error) as error:
        raise UserError(f"cannot read {path}: {error}") from None
