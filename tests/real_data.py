"""The real editions, each read once."""

from functools import cache

from lexweave.pipeline.corpus import CorpusPlan
from lexweave.pipeline.sources import Sources
from lexweave.text.bible.draft import make_draft
from lexweave.text.bible.versification import Versification
from lexweave.text.formats.readers import read_lines, verses_of
from samples import ROOT

GOLD = "cisnlp/graph-align/data/gold-standards"


@cache
def plan(data):
    sources = Sources(str(ROOT / "config/downloads.tsv"), str(data), "")
    settings = {"editions": str(ROOT / "config/editions.tsv"), "reference_editions": []}
    return CorpusPlan(settings | {"testament": "both", "check": True}, sources)


def versification(data, name):
    return Versification(name, [files.paths[0] for files in plan(data).mappings(name)])


@cache
def draft_of(data, edition):
    corpus = plan(data)
    row = corpus.editions[edition]
    verses = verses_of(read_lines(**corpus.source(edition)))
    return make_draft(verses, row["tokeniser"], versification(data, row["versification"]))
