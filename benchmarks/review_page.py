"""Time the page of eight whole Bibles in Chromium: opening it, searching, and a word's page."""

import argparse
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from playwright.sync_api import sync_playwright

import lexweave
from lexweave.storage.files import read_tsv
from measuring import ROOT, report

BIBLES = [
    *("eng-nheb", "spa-rv1909", "deu-luther1912", "rus-synodal"),
    *("fra-louissegond", "arb-vandyke", "tam-irv", "hin-irv"),
]
PLACES = [
    *("find?for=shepherd", "find?for=the", "find?for=e", "find?for=son of man", "find?for=ராஜா"),
    *("word?in=eng&word=king", "word?in=eng&word=the", "read?at=19119001", "words", "check"),
]
VISITS, PAUSE = 3, 3000
"""Milliseconds pass between steps, as they do while a reader types."""
PAINTED = "await new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
OPENED = f"""async () => {{
    while (!document.querySelector("#sentences")) {PAINTED};
    return performance.now();
}}"""
SHOWN = f"""async (place) => {{
    const start = performance.now();
    await new Promise((done) => (onhashchange = done) && (location.hash = place));
    {PAINTED};
    return performance.now() - start;
}}"""


def timings(path: Path) -> list[dict[str, object]]:
    """Until the view is painted. CPU time is that of all of Chromium's processes."""
    costs: dict[str, list[tuple[float, float]]] = {name: [] for name in ("opening", *PLACES)}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        system = browser.new_browser_cdp_session()

        def cpu() -> dict[int, float]:
            found = system.send("SystemInfo.getProcessInfo")["processInfo"]
            return {process["id"]: process["cpuTime"] for process in found}

        for _ in range(VISITS):
            page = browser.new_page()
            for step in costs:
                page.wait_for_timeout(PAUSE)
                before = cpu()
                if step == "opening":
                    page.goto(path.as_uri())
                elapsed = page.evaluate(OPENED if step == "opening" else SHOWN, step)
                spent = sum(time - before.get(process, 0) for process, time in cpu().items())
                costs[step].append((elapsed / 1000, spent))
            page.close()
    return [
        {"step": step, "page_mb": round(path.stat().st_size / 1e6)}
        | dict(zip(("seconds", "cpu_seconds"), np.median(own, 0).round(2).tolist(), strict=True))
        for step, own in costs.items()
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    data = parser.parse_args().data
    rows = {row["edition"]: row for _, row in read_tsv(ROOT / "config/editions.tsv")}
    files = [f"{name[:3]}={data / rows[name]['path'].removeprefix('data:')}" for name in BIBLES]
    with TemporaryDirectory() as folder:
        page = lexweave.align(files, ["eng", "spa"], folder)["report"]
        report(Path(__file__).with_suffix(".tsv"), timings(page))


if __name__ == "__main__":
    main()
