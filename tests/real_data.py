"""The real editions, each read once."""

from functools import cache

from lexweave.corpus.draft import make_draft
from lexweave.corpus.readers import read_verses
from lexweave.corpus.versification import Versification
from lexweave.plan.corpus import CorpusPlan
from lexweave.plan.sources import Sources
from samples import ROOT

GOLD = "cisnlp/graph-align/data/gold-standards"


@cache
def plan(data):
    sources = Sources(str(ROOT / "config/downloads.tsv"), str(data), "")
    settings = {"editions": str(ROOT / "config/editions.tsv"), "reference_editions": []}
    return CorpusPlan(settings | {"testament": "both"}, sources)


def versification(data, name):
    return Versification(name, [files.paths[0] for files in plan(data).mappings(name)])


@cache
def draft_of(data, edition):
    corpus = plan(data)
    row = corpus.editions[edition]
    verses = read_verses(row["format"], corpus.texts[edition].paths, *corpus.vref(edition).paths)
    return make_draft(verses, row["tokeniser"], versification(data, row["versification"]))
