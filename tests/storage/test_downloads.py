import hashlib
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from lexweave.errors import UserError
from lexweave.storage.downloads import fetch

CONTENT = b"In the beginning\n" * 1000


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path == "/missing":
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write({"/cut": CONTENT[:100], "/other": CONTENT[::-1]}.get(self.path, CONTENT))

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked = []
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
