"""A target's votes in a file, so that a corrected word list needs no aligning."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexweave.errors import UserError
from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged
from lexweave.storage import tensors
from lexweave.storage.files import StrPath
from lexweave.tagging.tagged import TAGS
from lexweave.text.numbered import Text

KIND = "target-votes"


class Votes(NamedTuple):
    fingerprint: str
    """Of all that they were made from."""
    weights: Array
    """For each token of the target, a weight for each tag."""
    links: dict[str, Links]
    """From the target to each source and bridge that was used, with weights out of 255."""

    def save(self, path: StrPath) -> None:
        given = self.weights != 0
        arrays = {"given": np.packbits(given, 1), "weights": self.weights[given]}
        for number, links in enumerate(self.links.values()):
            ids, *columns = links.columns().values()
            parts = ids, links.first.offsets, *(column.values for column in columns)
            arrays |= {f"{number}.{place}": part for place, part in enumerate(parts)}
        tensors.write(path, KIND, arrays, fingerprint=self.fingerprint, editions=[*self.links])

    @classmethod
    def among(cls, paths: Iterable[StrPath], fingerprint: str) -> "Votes | None":
        """Those of the first file that has this fingerprint. A damaged one is only made again."""
        for path in filter(Path.is_file, map(Path, paths)):
            try:
                arrays, details = tensors.read(path, KIND)
            except UserError:
                continue
            if details["fingerprint"] == fingerprint:
                given = np.unpackbits(arrays["given"], 1, len(TAGS)).view(bool)
                weights, links = np.zeros(given.shape, np.float32), {}
                weights[given] = arrays["weights"]
                for number, name in enumerate(details["editions"]):
                    ids, offsets, *columns = (arrays[f"{number}.{place}"] for place in range(5))
                    links[name] = Links(ids, *(Ragged(column, offsets) for column in columns))
                return cls(fingerprint, weights, links)
        return None


def usable_votes(edition: StrPath, usable: StrPath, votes: StrPath) -> tuple[Text, Array]:
    """From the workflow's files, the verses that may be trained on and their tokens' votes."""
    from lexweave.alignment.graph.selection import load_verses

    text = Text.of_edition(edition)
    rows = text.ids.searchsorted(load_verses(usable))
    return text.take(rows), tensors.read(votes, "votes")[0]["votes"][text.places(rows)]


def fingerprint_of(texts: Sequence[Text], tags: Sequence[Array], settings: object) -> str:
    digest = hashlib.sha256(json.dumps([settings, [text.vocabulary for text in texts]]).encode())
    for text in texts:
        for part in (text.ids, text.tokens.offsets, text.tokens.values):
            digest.update(part.tobytes())
    digest.update(np.concatenate(tags).tobytes())
    return digest.hexdigest()
