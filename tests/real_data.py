"""The real editions, each read once."""

from functools import cache

from lexweave.pipeline.corpus import CorpusPlan
from lexweave.pipeline.sources import Sources
from lexweave.text.bible.draft import Draft
from lexweave.text.bible.versification import Versification
from lexweave.text.formats.readers import read_lines, verses_of
from lexweave.text.tokenise import tokenise
from samples import ROOT

GOLD = "cisnlp/graph-align/data/gold-standards"


@cache
def plan(data):
    sources = Sources(str(ROOT / "config/downloads.tsv"), str(data), "")
    settings = {"editions": str(ROOT / "config/editions.tsv"), "reference_editions": []}
    return CorpusPlan(settings | {"testament": "both", "check": True}, sources)


@cache
def draft_of(data, edition):
    corpus = plan(data)
    verses = verses_of(read_lines(**corpus.source(edition)))
    return Draft.of(verses, Versification(corpus.editions[edition]["versification"]).canonical)


@cache
def tokens_of(data, edition):
    """By the edition's own ids."""
    draft, tokeniser = draft_of(data, edition), plan(data).editions[edition]["tokeniser"]
    return {
        verse: tokenise(text, tokeniser)
        for verse, text in zip(draft.own_id, draft.text, strict=True)
    }
