"""On the verses of HELFI's Greek dev split alone, against eflomal."""

from lexweave.alignment.eflomal import align_pair
from lexweave.alignment.weave.pair import Pair
from lexweave.alignment.weave.styles import STYLES
from lexweave.links.files import read_links
from lexweave.links.metrics import measure
from lexweave.links.symmetrise import Heuristic, symmetrise
from real_data import GOLD, draft_of
from samples import words_of

PAIR = ("fin-helfi", "grc-helfi")


def test_two_editions_beat_eflomal_and_bridges_add_to_that(data):
    gold = read_links(data / GOLD / "helfi/helfi-fin-grc-gold-alignments_dev.txt").entries
    words = {}
    for name in (*PAIR, "eng-nheb", "fra-louissegond"):
        verses = dict(zip(draft_of(data, name).own_id, draft_of(data, name).tokens, strict=True))
        words[name] = words_of([verses.get(line.id) for line in gold])

    def f1(links):
        found = links.by_verse()
        rows = ((set(found.get(f"{row:05}", ())), line) for row, line in enumerate(gold))
        return measure((own, line.sure, line.possible) for own, line in rows).f1

    directed = align_pair(PAIR, *(words[name].text for name in PAIR), 3, 1.0, threads=1)
    direct, bridged = (
        f1(Pair.trained(PAIR, {name: words[name] for name in used}).links(STYLES["tight"].links))
        for used in (PAIR, words)
    )
    assert f1(symmetrise(directed, Heuristic.GDFA)) + 0.05 < direct < bridged
