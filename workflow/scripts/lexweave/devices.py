"""Where the network runs."""

import torch

from lexweave.errors import UserError


def pick_device(gpus_asked: int, threads: int) -> torch.device:
    """CUDA if it is there. A job that asked for a GPU and has none stops, rather than crawl."""
    torch.set_num_threads(threads)
    torch.set_flush_denormal(True)  # Adam's moments decay into denormals, which are slow
    if torch.cuda.is_available():
        return torch.device("cuda")
    if gpus_asked:
        raise UserError(
            f"this job asked for a GPU, but torch {torch.__version__} finds none. Run it on a GPU "
            "node with a CUDA build of torch, or set `gpus: 0` to use the CPU."
        )
    return torch.device("cpu")
