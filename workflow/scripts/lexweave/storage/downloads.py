"""Fetching pinned files into the data folder, within the limits of a server such as GitHub."""

import logging
import shutil
import tarfile
import time
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import IO, TYPE_CHECKING

from lexweave.errors import UserError
from lexweave.storage.checksums import sha256_of
from lexweave.storage.files import replacing

if TYPE_CHECKING:
    from requests import Session

TIMEOUT_SECONDS = 60
FILES_WORTH_AN_ARCHIVE = 100
WAITS_WHEN_BUSY = (2, 8, 30, 60, 120, 240)
WAITS_WHEN_CUT_OFF = (1, 4)
LONGEST_WAIT = 3600

Pin = Mapping[str, str]
"""`path`, `url` and `sha256`; perhaps also `archive`, a tar file's address, and its `member`."""

log = logging.getLogger(__name__)


class _DownloadError(Exception):
    """Its text is the cause."""


def fetch(pins: Iterable[Pin]) -> None:
    """Make sure that each `path` holds the content `sha256`, downloading it if not."""
    missing = [pin for pin in {pin["path"]: pin for pin in pins}.values() if not _is_there(pin)]
    if not missing:
        return
    import requests  # slow to import, and most jobs have nothing to download

    with requests.Session() as session:
        for url in dict.fromkeys(pin["archive"] for pin in missing if pin.get("archive")):
            members = [pin for pin in missing if pin.get("archive") == url]
            if len(members) >= FILES_WORTH_AN_ARCHIVE:
                try:
                    _get(session, url, partial(_unpack, members))
                except _DownloadError as error:
                    log.warning("cannot get %s: %s; asking for its files one by one", url, error)
        for pin in missing:
            if not _is_there(pin):
                _download(session, pin)


def _is_there(pin: Pin) -> bool:
    return Path(pin["path"]).is_file() and sha256_of(pin["path"]) == pin["sha256"]


def _download(session: "Session", pin: Pin) -> None:
    try:
        _get(session, pin["url"], partial(_save, pin))
    except _DownloadError as error:
        path = Path(pin["path"])
        also = "the copy on disk has the wrong checksum, and " if path.is_file() else ""
        raise UserError(
            f"cannot get {path.name}: {also}{error}.\n"
            f"  Download  {pin['url']}\n  to        {path.absolute()}\n  SHA-256   {pin['sha256']}"
        ) from None


def _save(pin: Pin, content: IO[bytes]) -> None:
    with replacing(pin["path"]) as unchecked:
        with unchecked.open("wb") as file:
            shutil.copyfileobj(content, file)
        if sha256_of(unchecked) != pin["sha256"]:
            raise _DownloadError("the download has the wrong checksum")


def _unpack(pins: Sequence[Pin], content: IO[bytes]) -> None:
    """Only pinned members are kept, each at its pin's path. All lie in one top folder."""
    wanted = {pin["member"]: pin for pin in pins}
    with tarfile.open(fileobj=content, mode="r|*") as archive:
        for member in archive:
            pin = wanted.get(member.name.partition("/")[2])
            if pin and member.isfile() and (file := archive.extractfile(member)):
                try:
                    _save(pin, file)
                except _DownloadError:  # git may change line endings in an archive
                    log.info("%s differs in the archive", pin["member"])


def _get(session: "Session", url: str, consume: Callable[[IO[bytes]], None]) -> None:
    """Ask again, after a wait, while the server is busy or the transfer breaks off."""
    import requests
    import urllib3

    log.info("downloading %s", url)
    for attempt in count():
        waits: Sequence[int] = WAITS_WHEN_CUT_OFF
        asked = None
        try:
            with session.get(url, stream=True, timeout=TIMEOUT_SECONDS) as response:
                if response.ok:
                    response.raw.decode_content = True
                    consume(response.raw)
                    return
                response.raw.drain_conn()  # so that the connection can be used again
            status, asked = response.status_code, _seconds(response.headers.get("Retry-After"))
            cause = f"the server answered {status}"
            is_busy = status in (408, 429, 500, 502, 503, 504) or asked is not None
            waits = WAITS_WHEN_BUSY if is_busy else ()
        except (requests.ConnectionError, requests.Timeout):
            cause = "the server cannot be reached"
        except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
            cause = f"the transfer failed ({type(error).__name__})"
        except (tarfile.TarError, zlib.error, EOFError):
            raise _DownloadError("the archive is damaged") from None
        except OSError as error:
            raise _DownloadError(f"it cannot be saved ({error.strerror})") from None
        if asked and asked > LONGEST_WAIT:
            raise _DownloadError(f"{cause}, and asks for a wait of {asked / 60:.0f} minutes")
        if attempt >= len(waits):
            raise _DownloadError(cause)
        wait = max(asked or 0, waits[attempt])
        log.warning("%s: %s; trying again in %.0f seconds", url, cause, wait)
        time.sleep(wait)


def _seconds(retry_after: str | None) -> float | None:
    """The header has a number or a date."""
    import urllib3

    try:
        return urllib3.Retry().parse_retry_after(retry_after or "")
    except urllib3.exceptions.InvalidHeader:
        return None
