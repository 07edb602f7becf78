"""Fetching pinned files into the data folder."""

import logging
from collections.abc import Iterable, Mapping
from pathlib import Path

import pooch
import requests

from lexweave.errors import UserError

TIMEOUT_SECONDS = 60

log = logging.getLogger(__name__)


def fetch(files: Iterable[Mapping[str, str]]) -> None:
    """Make sure that each `path` holds the content `sha256`, downloading it from `url` if not."""
    pooch.get_logger().setLevel(logging.WARNING)
    for file in files:
        path, url, sha256 = Path(file["path"]), file["url"], file["sha256"]
        present = path.is_file()
        if present and pooch.file_hash(path) == sha256:
            continue
        log.info("downloading %s", url)
        try:
            pooch.retrieve(
                url,
                sha256,
                path.name,
                path.parent,
                downloader=pooch.HTTPDownloader(timeout=TIMEOUT_SECONDS),
            )
        except (OSError, ValueError) as error:
            also = "the copy on disk has the wrong checksum, and " if present else ""
            raise UserError(
                f"cannot get {path.name}: {also}{_cause(error)}.\n"
                f"  Download  {url}\n  to        {path.absolute()}\n  SHA-256   {sha256}"
            ) from None


def _cause(error: Exception) -> str:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code}"
    if isinstance(error, requests.ConnectionError | requests.Timeout):
        return "the server cannot be reached"
    if isinstance(error, requests.RequestException):
        return f"the transfer failed ({type(error).__name__})"
    if isinstance(error, OSError):
        return f"it cannot be saved ({error.strerror})"
    return "the download has the wrong checksum"
