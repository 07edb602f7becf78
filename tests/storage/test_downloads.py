import hashlib
import io
import os
import socket
import tarfile
import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from lexweave.errors import UserError
from lexweave.pipeline.sources import Sources
from lexweave.storage import downloads
from lexweave.storage.downloads import fetch

CONTENT = b"In the beginning\n" * 1000


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1

    def do_GET(self):
        server = self.server
        server.asked.append(self.path)
        server.connections.add(self.client_address)
        status, headers = server.refusals.pop(0) if server.refusals else (200, {})
        bodies = {"/other": CONTENT[::-1], "/archive": server.archive}
        body = bodies.get(self.path, CONTENT)
        self.send_response(404 if self.path == "/missing" or not body else status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.close_connection = self.path == "/cut"
        self.wfile.write(body[:100] if self.close_connection else body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr(downloads.time, "sleep", waits.append)
    return waits


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.refusals, server.connections, server.archive = [], [], set(), b""
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def pin(folder, port, route):
    return {
        "path": str(folder / "owner/repo/bible.txt"),
        "url": f"http://127.0.0.1:{port}/{route}",
        "sha256": hashlib.sha256(CONTENT).hexdigest(),
    }


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_file_is_fetched_once(server, tmp_path):
    fetch([pin(tmp_path, server.server_port, "good")] * 2)
    assert files_in(tmp_path) == {"bible.txt": CONTENT}
    assert server.asked == ["/good"]


def test_a_damaged_copy_is_replaced(server, tmp_path, write):
    write(CONTENT[:50], "owner/repo/bible.txt")
    fetch([pin(tmp_path, server.server_port, "good")])
    assert files_in(tmp_path) == {"bible.txt": CONTENT}


@pytest.mark.parametrize(
    ("route", "cause"),
    [("other", "wrong checksum"), ("cut", "transfer failed"), ("missing", "404")],
)
def test_a_failure_names_file_address_and_place_and_leaves_nothing(server, tmp_path, route, cause):
    file = pin(tmp_path, server.server_port, route)
    with pytest.raises(UserError, match=f"bible.txt: .*{cause}") as error:
        fetch([file])
    assert file["url"] in str(error.value)
    assert file["path"] in str(error.value)
    assert files_in(tmp_path) == {}


def test_with_no_network_a_wrong_copy_is_reported_and_kept(tmp_path, write, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    write("another version", "owner/repo/bible.txt")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(UserError, match=r"on disk has the wrong checksum.*cannot be reached"):
            fetch([pin(tmp_path, deaf.getsockname()[1], "good")])
    assert files_in(tmp_path) == {"bible.txt": b"another version"}


@pytest.mark.parametrize("status", [403, 429, 503])
def test_a_busy_server_is_asked_again_when_it_says(server, tmp_path, waits, status):
    date = formatdate(time.time() + 500, usegmt=True)
    server.refusals += [(status, {"Retry-After": after}) for after in ("77", date)]
    fetch([pin(tmp_path, server.server_port, "good")])
    assert waits == [77, pytest.approx(500, abs=100)]
    assert files_in(tmp_path) == {"bible.txt": CONTENT}
    assert len(server.connections) == 1


def test_waits_grow_and_come_to_an_end(server, tmp_path, waits):
    server.refusals += [(429, {})] * 50
    with pytest.raises(UserError, match="answered 429"):
        fetch([pin(tmp_path, server.server_port, "good")])
    assert len(waits) > 3
    assert waits == sorted(set(waits))


def test_a_wait_of_hours_is_reported(server, tmp_path, waits):
    server.refusals.append((429, {"Retry-After": "7200"}))
    with pytest.raises(UserError, match="wait of 120 minutes"):
        fetch([pin(tmp_path, server.server_port, "good")])
    assert not waits


def test_the_mode_follows_the_umask(server, tmp_path):
    before = os.umask(0o002)
    try:
        fetch([pin(tmp_path, server.server_port, "good")])
    finally:
        os.umask(before)
    assert (tmp_path / "owner/repo/bible.txt").stat().st_mode & 0o777 == 0o664


def chapters(folder, port):
    return [
        pin(folder, port, f"{number}.txt")
        | {
            "path": str(folder / f"{number}.txt"),
            "archive": f"http://127.0.0.1:{port}/archive",
            "member": f"book/{number}.txt",
        }
        for number in range(downloads.FILES_WORTH_AN_ARCHIVE)
    ]


def test_many_files_come_in_one_archive_and_each_is_checked(server, tmp_path):
    pins, packed = chapters(tmp_path, server.server_port), io.BytesIO()
    members = {pin["member"]: CONTENT for pin in pins[1:]} | {"book/1.txt": b"x", "README": b"y"}
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(f"repo-commit/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    server.archive = packed.getvalue()
    fetch(pins)
    assert server.asked == ["/archive", "/0.txt", "/1.txt"]
    assert files_in(tmp_path) == {f"{number}.txt": CONTENT for number in range(len(pins))}


@pytest.mark.parametrize("archive", [b"", b"no archive"])
def test_without_the_archive_files_share_one_connection(server, tmp_path, archive):
    pins, server.archive = chapters(tmp_path, server.server_port), archive
    fetch(pins)
    assert len(files_in(tmp_path)) == len(pins)
    assert len(server.connections) == 1


def test_a_mirror_is_the_only_server_that_is_named(write):
    header = "source\trepository\tcommit\tpath\tsha256\tlicence\tcredit\n"
    table = str(write(f"{header}s\to/r\t{'a' * 40}\tb/1.txt\t{'0' * 64}\tx\tx\n"))
    github = "https://raw.githubusercontent.com/{repository}/{commit}/{path}"
    (usual,) = Sources(table, "data", github).of_source("s")
    assert usual["archive"] == f"https://codeload.github.com/o/r/tar.gz/{'a' * 40}"
    assert usual["member"] == "b/1.txt"
    (mirrored,) = Sources(table, "data", "http://127.0.0.1/{path}").of_source("s")
    assert "github" not in str(mirrored)
