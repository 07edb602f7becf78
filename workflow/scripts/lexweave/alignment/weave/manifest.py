"""The aligners of version 0.3: a JSON list of the stored words, links and networks of its run."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from lexweave.alignment.methods import METHODS
from lexweave.alignment.weave.counts import Counts
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.model import Model
from lexweave.alignment.weave.pair_model import PairModel
from lexweave.alignment.weave.words import Stemmer, Words
from lexweave.extras import requiring
from lexweave.links.links import Links
from lexweave.storage import manifests, store, tensors
from lexweave.storage.files import StrPath
from lexweave.text.numbered import Text


def load_manifest(path: StrPath) -> Model:
    """With the counts, the style and any network that it had."""
    details, folder = manifests.read(path, "aligner")
    words = {name: _words(folder / file) for name, file in details["words"].items()}
    trained = {}
    for file in details["legs"]:
        stored = store.read(folder / file, "leg")
        (first, second), links = stored.details["editions"], Links.of(stored)
        grid = Grid(*(words[name].sentences(links.verses) for name in (first, second)))
        jumps = np.array(stored.details["jumps"], np.float32)
        counts = Counts.merged([Counts.of(grid, links)])
        trained[first, second] = PairModel.of(counts, jumps, np.unique(grid.hashes()))
    ids = np.unique(np.concatenate([edition.text.ids for edition in words.values()]))
    first, second, *bridges = words
    model = Model.of(
        (first, second),
        {name: edition.sentences(ids) for name, edition in words.items()},
        {name: edition.stemmer for name, edition in words.items()},
        details["tokenisers"],
        trained,
        METHODS["weave-phrasal" if details["method"] == "weave-phrasal" else "weave-tight"],
        weights=dict.fromkeys(bridges, 1.0),
    )
    if not details["scorers"]:
        return model
    with requiring("torch"):
        from lexweave.alignment.weave.learned.taught import Taught
    arrays, _ = tensors.read(folder / details["scorers"][0], "scorer")
    return replace(model, linker=Taught.of_scorer(arrays))


def _words(path: Path) -> Words:
    stored = store.read(path, "words")
    text = Text(stored.strings("verse"), stored.ragged("words"), stored.details["vocabulary"])
    stemmer = stored.details["stemmer"]
    return Words.of(text, Stemmer(stemmer["marks"], tuple(stemmer["letters"])))
