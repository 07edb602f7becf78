"""Fetching pinned files into the data folder."""

import logging
from collections.abc import Iterable, Mapping
from pathlib import Path

from lexweave.errors import UserError
from lexweave.storage.checksums import sha256_of

TIMEOUT_SECONDS = 60

log = logging.getLogger(__name__)


def fetch(files: Iterable[Mapping[str, str]]) -> None:
    """Make sure that each `path` holds the content `sha256`, downloading it from `url` if not."""
    for file in files:
        path = Path(file["path"])
        if not path.is_file() or sha256_of(path) != file["sha256"]:
            _download(file["url"], file["sha256"], path)


def _download(url: str, sha256: str, path: Path) -> None:
    import pooch  # slow to import, and most jobs have nothing to download

    pooch.get_logger().setLevel(logging.WARNING)
    log.info("downloading %s", url)
    try:
        downloader = pooch.HTTPDownloader(timeout=TIMEOUT_SECONDS)
        pooch.retrieve(url, sha256, path.name, path.parent, downloader=downloader)
    except (OSError, ValueError) as error:
        also = "the copy on disk has the wrong checksum, and " if path.is_file() else ""
        raise UserError(
            f"cannot get {path.name}: {also}{_cause(error)}.\n"
            f"  Download  {url}\n  to        {path.absolute()}\n  SHA-256   {sha256}"
        ) from None


def _cause(error: Exception) -> str:
    import requests

    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code}"
    if isinstance(error, requests.ConnectionError | requests.Timeout):
        return "the server cannot be reached"
    if isinstance(error, requests.RequestException):
        return f"the transfer failed ({type(error).__name__})"
    if isinstance(error, OSError):
        return f"it cannot be saved ({error.strerror})"
    return "the download has the wrong checksum"
