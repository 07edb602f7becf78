"""Where networks run, and torch's settings while they do."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import torch

from lexweave.errors import UserError


def best_device() -> torch.device:
    """A GPU if torch finds one. An empty CUDA_VISIBLE_DEVICES hides them all."""
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def pick_device(gpus_asked: int, threads: int) -> torch.device:
    """For a job that has its process to itself. One that lacks its GPU stops, rather than crawl."""
    torch.set_num_threads(threads)
    torch.set_flush_denormal(True)  # Adam's moments decay into denormals, which are slow
    if gpus_asked and not torch.cuda.is_available():
        raise UserError(
            f"this job asked for a GPU, but torch {torch.__version__} finds none. Run it on a GPU "
            "node with a CUDA build of torch, or set `gpus: 0` to use the CPU."
        )
    return torch.device("cuda" if gpus_asked else "cpu")


@contextmanager
def torch_settings(threads: int, seed: int = 0) -> Iterator[None]:
    """For work on the CPU inside another program, whose own settings come back afterwards."""
    earlier_threads = torch.get_num_threads()
    flushed = sys.float_info.min / 2 == 0  # torch has no getter for this
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        torch.set_num_threads(threads)
        torch.set_flush_denormal(True)
        try:
            yield
        finally:
            torch.set_flush_denormal(flushed)
            torch.set_num_threads(earlier_threads)
