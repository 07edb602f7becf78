import unicodedata

import pytest

from samples import example_lines, lexweave

MARKUP = "</script><img/src=x/onerror=alert(1)>"
ARABIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "ابتثجحخدذرزسشصضطظعغفقكلمنه")


@pytest.fixture(scope="session")
def aligned(tmp_path_factory):
    """Plain lines, saved untidily and aligned: German with English, over a right-to-left bridge."""
    folder = tmp_path_factory.mktemp("own") / "my texts"
    folder.mkdir()
    deu, eng, nld = (example_lines(name)[:300] for name in ("deu", "eng", "nld"))
    deu[4], eng[4], eng[6] = f"Der {MARKUP} .", f"The {MARKUP} .", ""
    texts = {
        "my deu.txt": "\ufeff" + unicodedata.normalize("NFD", "\r\n".join(deu)),
        "news.eng.txt": "\n".join(eng) + "\n\n",
        "rtl.txt": "# a comment\n" + "\n".join(nld).lower().translate(ARABIC),
    }
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())
    (folder / "gold.txt").write_text("1-1 2-2 3p3\n" * 3)
    options = ["--pair", "my deu", "eng", "--tokenized", "--out", "my links"]
    command = ["align", *texts, *options, "--gold", "gold.txt", "--gold-base", "1"]
    return folder, command, lexweave(folder, *command)
