"""Running eflomal (Östling and Tiedemann 2016) on a pair of numbered editions."""

import logging
import os
import subprocess
from math import sqrt
from pathlib import Path
from tempfile import TemporaryDirectory

import eflomal
import numpy as np

from lexweave.errors import UserError
from lexweave.links.directed import FULL_WEIGHT, UNLINKED, Directed
from lexweave.ragged import Array, Ragged
from lexweave.text.numbered import Text

log = logging.getLogger(__name__)


def iterations(verses: int, effort: float) -> tuple[int, int, int]:
    """For eflomal's three models. Effort 1 is its own rule; the two cheap models get at least 3."""
    last = max(2, round(effort * 5000 / sqrt(verses)))
    return max(3, last // 4), max(3, last // 4), last


def align_pair(
    editions: tuple[str, str],
    first: Text,
    second: Text,
    samplers: int,
    effort: float,
    threads: int,
) -> Directed:
    """Align the verses that both editions have."""
    verses, first_rows, second_rows = np.intersect1d(first.ids, second.ids, return_indices=True)
    source, target = first.tokens.take(first_rows), second.tokens.take(second_rows)
    log.info("%s and %s share %d verses", *editions, len(verses))
    forward_text = reverse_text = b""
    if len(verses):
        forward_text, reverse_text = _run(source, target, samplers, effort, threads)
    forward = _partners(forward_text, target, side=1)
    reverse = _partners(reverse_text, source, side=0)
    return Directed(editions, verses, forward, reverse, *_weights(source, target, forward, reverse))


def _run(source: Ragged, target: Ragged, samplers: int, effort: float, threads: int) -> list[bytes]:
    # eflomal's OpenMP teams nest, and only this variable caps their total.
    os.environ["OMP_THREAD_LIMIT"] = os.environ["OMP_NUM_THREADS"] = str(threads)
    with TemporaryDirectory(prefix="lexweave-") as folder:
        paths = [Path(folder, name) for name in ("source", "target", "forward", "reverse")]
        for path, text in zip(paths, (source, target), strict=False):
            unsigned = Ragged(text.values.astype(np.uint32), text.offsets)
            with path.open("wb") as file:
                eflomal.write_text(file, tuple(unsigned), int(text.values.max()) + 1)
        try:
            eflomal.align(
                *map(str, paths), n_iterations=iterations(len(source), effort), n_samplers=samplers
            )
        except subprocess.CalledProcessError as error:
            raise UserError(
                f"eflomal stopped with status {error.returncode}. Check that {Path(folder).parent} "
                "has free space, and that eflomal was built on a processor no newer than this one."
            ) from None
        return [path.read_bytes() for path in paths[2:]]


def _partners(pharaoh: bytes, text: Ragged, side: int) -> Ragged:
    """For each token of `text`, which is that side of each `i-j`, its partner's position."""
    characters = np.frombuffer(pharaoh, np.uint8)
    line_ends = np.flatnonzero(characters == ord("\n"))
    if len(line_ends) != len(text):
        raise UserError("eflomal's output is cut short; check that the temporary folder has space")
    rows = line_ends.searchsorted(np.flatnonzero(characters == ord("-")))
    links = np.fromstring(pharaoh.replace(b"-", b" ").strip(), np.int16, sep=" ").reshape(-1, 2)
    partners = np.full(len(text.values), UNLINKED, np.int16)
    partners[text.offsets[rows] + links[:, side]] = links[:, 1 - side]
    return Ragged(partners, text.offsets)


def _weights(source: Ragged, target: Ragged, forward: Ragged, reverse: Ragged) -> list[Ragged]:
    """The mean of P(source type | target type) and its converse, counted over both directions."""
    forward_linked, reverse_linked = forward.values != UNLINKED, reverse.values != UNLINKED
    sources = np.concatenate([_partner_types(forward, source), source.values[reverse_linked]])
    targets = np.concatenate([target.values[forward_linked], _partner_types(reverse, target)])
    keys = sources.astype(np.int64) << 32 | targets
    _, pair, counts = np.unique(keys, return_inverse=True, return_counts=True)
    shares = counts[pair] * (1 / np.bincount(sources)[sources] + 1 / np.bincount(targets)[targets])
    weights = np.zeros(len(forward.values) + len(reverse.values), np.uint8)
    weights[np.concatenate([forward_linked, reverse_linked])] = np.ceil(
        np.minimum(shares / 2, 1) * FULL_WEIGHT
    )
    cut = len(forward.values)
    return [Ragged(weights[:cut], forward.offsets), Ragged(weights[cut:], reverse.offsets)]


def _partner_types(partners: Ragged, other: Ragged) -> Array:
    places = other.offsets[partners.row_of_value] + partners.values
    return np.asarray(other.values[places[partners.values != UNLINKED]])
