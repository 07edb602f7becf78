import shutil

import pytest
from playwright.sync_api import sync_playwright

import lexweave
from samples import example_lines

OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
CHAPTERS = ["RUT 3", "RUT 4", "JOL 3", "JHN 3", "1JN 1", "JUD 1"]
VERSES = 30


@pytest.fixture(scope="package")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def visit(browser):
    """Opens a file in a browser that has kept nothing."""
    context, faults = browser.new_context(), []
    page = context.new_page()
    for kind in ("pageerror", "dialog"):
        page.on(kind, lambda event: faults.append(event))
    page.on("request", lambda sent: sent.url.startswith(("file:", "data:")) or faults.append(sent))

    def visit(path, place=""):
        page.goto(f"{path.as_uri()}#{place}")
        page.wait_for_selector("nav [aria-current], #view h2")
        return page

    yield visit
    context.close()
    assert not faults, "the page must load nothing else, and run no text as code"


@pytest.fixture
def saved(tmp_path):
    """Presses a page's button for saving, and gives the file."""

    def saved(page):
        with page.expect_download() as download:
            page.click("#save")
        download.value.save_as(path := tmp_path / download.value.suggested_filename)
        return path

    return saved


@pytest.fixture(scope="package")
def bible(tmp_path_factory):
    """The example as verses, aligned. In German, John 3:5 is cut and 1 John 1:9 is lost."""
    folder = tmp_path_factory.mktemp("bible")
    ids = [f"{chapter}:{verse}" for chapter in CHAPTERS for verse in range(1, VERSES + 1)]
    for name in ("eng", "deu", "nld"):
        lines = dict(zip(ids, example_lines(name), strict=False))
        lines["JHN 3:5"] += " " + example_lines(name)[300] if name != "deu" else ""
        lines["1JN 1:9"] *= name != "deu"
        lines["RUT 4:1"] = f'" {lines["RUT 4:1"]} "'
        text = "".join(f"{verse}\t{line}\n" for verse, line in lines.items())
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    files = [folder / f"{name}.txt" for name in ("eng", "deu", "nld")]
    return files, lexweave.align(files, ["eng", "deu"], folder / "out", bible=False)
