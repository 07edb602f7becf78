"""Running eflomal (Östling and Tiedemann 2016) on a pair of numbered editions."""

import logging
import os
import subprocess
from collections.abc import Mapping, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from math import sqrt
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import NamedTuple

import numpy as np

from lexweave.errors import UserError
from lexweave.extras import requiring
from lexweave.links.directed import FULL_WEIGHT, UNLINKED, Directed
from lexweave.ragged import Array, Ragged
from lexweave.text.numbered import Text

with requiring("eflomal"):
    import eflomal

PROGRAM = Path(eflomal.__file__).with_name("bin") / "eflomal"
FERTILITY_MODEL, NULL_PRIOR = 3, 0.2  # its defaults

log = logging.getLogger(__name__)


def iterations(verses: int, effort: float) -> tuple[int, int, int]:
    """For eflomal's three models. Effort 1 is its own rule; the two cheap models get at least 3."""
    last = max(2, round(effort * 5000 / sqrt(verses)))
    return max(3, last // 4), max(3, last // 4), last


class EflomalRun(NamedTuple):
    editions: tuple[str, str]
    first: Text
    second: Text
    samplers: int
    effort: float


def align_pair(
    editions: tuple[str, str],
    first: Text,
    second: Text,
    samplers: int,
    effort: float,
    threads: int,
) -> Directed:
    """Align the verses that both editions have."""
    return align_pairs([EflomalRun(editions, first, second, samplers, effort)], threads)[0]


def align_pairs(runs: Sequence[EflomalRun], cores: int) -> list[Directed]:
    """Side by side. Whatever ends this call, Ctrl-C too, ends eflomal's processes with it."""
    processes = _Processes(threads=max(1, cores // len(runs)))
    with ThreadPoolExecutor(cores) as pool:
        try:
            return [*map(_result, [pool.submit(_align, processes, run) for run in runs])]
        finally:
            processes.stop()


def _result(future: Future[Directed]) -> Directed:
    """A wait with no time limit would miss a signal that arrives just as it begins."""
    while not future.done():
        wait([future], timeout=0.2)
    return future.result()


class _Processes:
    """Those of eflomal's program. Its Python wrapper takes no environment, and cannot stop one."""

    def __init__(self, threads: int) -> None:
        # eflomal's OpenMP teams nest, and only OMP_THREAD_LIMIT caps their total.
        limits = dict.fromkeys(("OMP_THREAD_LIMIT", "OMP_NUM_THREADS"), str(threads))
        self._environment = os.environ | limits
        self._started: list[subprocess.Popen[bytes]] = []
        self._stopped = False
        self._lock = Lock()

    def run(self, options: Mapping[str, object]) -> int:
        arguments = [str(word) for option in options.items() for word in option]
        with self._lock:
            if self._stopped:
                raise CancelledError
            process = subprocess.Popen([PROGRAM, "-q", *arguments], env=self._environment)
            self._started.append(process)
        return process.wait()

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            for process in self._started:
                process.kill()


def _align(processes: _Processes, run: EflomalRun) -> Directed:
    verses, *rows = np.intersect1d(run.first.ids, run.second.ids, return_indices=True)
    source, target = run.first.tokens.take(rows[0]), run.second.tokens.take(rows[1])
    log.info("%s and %s share %d verses", *run.editions, len(verses))
    forward_text = reverse_text = b"\n" * len(verses)
    if (source.lengths * target.lengths).any():
        forward_text, reverse_text = _pharaoh(processes, source, target, run)
    forward = _partners(forward_text, target, side=1)
    reverse = _partners(reverse_text, source, side=0)
    weights = _weights(source, target, forward, reverse)
    return Directed(run.editions, verses, forward, reverse, *weights)


def _pharaoh(processes: _Processes, source: Ragged, target: Ragged, run: EflomalRun) -> list[bytes]:
    """The forward and the reverse links."""
    with TemporaryDirectory(prefix="lexweave-") as folder:
        paths = {option: Path(folder, option[1]) for option in ("-s", "-t", "-f", "-r")}
        for option, text in (("-s", source), ("-t", target)):
            unsigned = Ragged(text.values.astype(np.uint32), text.offsets)
            with paths[option].open("wb") as file:
                eflomal.write_text(file, tuple(unsigned), int(text.values.max()) + 1)
        steps = dict(zip(("-1", "-2", "-3"), iterations(len(source), run.effort), strict=True))
        options = {"-m": FERTILITY_MODEL, "-N": NULL_PRIOR, "-n": run.samplers, **steps, **paths}
        if status := processes.run(options):
            raise UserError(
                f"eflomal stopped with status {status}. Check that {Path(folder).parent} "
                "has free space, and that eflomal was built on a processor no newer than this one."
            )
        return [paths[option].read_bytes() for option in ("-f", "-r")]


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
