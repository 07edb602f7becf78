import numpy as np

from lexweave.links.layout import by_own_line
from lexweave.links.links import Links
from lexweave.ragged import Ragged
from lexweave.text.edition import Edition, Part
from lexweave.text.listing import Listing

# By own id, in the order of the file: the canonical verse, if any, and the tokens.
FIRST = {"3": ("w", "e"), "1": ("v", "ab"), "2": ("v", "cd"), "4": ("", "f"), "5": ("x", "g")}
SECOND = {"1": ("v", "A"), "2": ("v", "CD"), "8": ("w", "Z"), "9": ("w", "E")}


def test_links_follow_the_first_editions_own_lines(tmp_path, caplog):
    for name, lines in (("a", FIRST), ("b", SECOND)):
        parts = [(verse, Part(own, [*text])) for own, (verse, text) in lines.items() if verse]
        Edition.from_parts(parts).save(tmp_path / name)
        Listing([*lines], [*lines], [[*text] for _, text in lines.values()]).save(
            tmp_path / f"{name}.l"
        )
    verses = np.array(["v", "w"])
    files = ([tmp_path / f"{name}{suffix}" for name in "ab"] for suffix in ("", ".l"))
    layout, columns = by_own_line("ab", *files, verses)
    ends = ([[0, 1, 2, 3], [0]], [[0, 1, 1, 2], [1]])
    links = layout.arrange(Links(verses, *(Ragged.from_rows(rows, np.int16) for rows in ends)))
    assert list(links.by_verse().items()) == [
        ("3", [(0, 1)]),
        ("1", [(0, 0)]),
        ("2", [(0, 0), (1, 1)]),
        ("4", []),
        ("5", []),
    ]
    assert (columns[1], columns[3]) == (["Z E", "A", "C D", "", ""], ["8+9", "1", "2", "", ""])
    assert "(2 in all): id 4, 5" in caplog.text
