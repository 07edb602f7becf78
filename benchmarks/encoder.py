"""Sentence pairs a second through the encoder, on one CPU core and on any GPU."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch

from lexweave.alignment.weave.encoder import Encoder
from lexweave.alignment.weave.model import DEFAULT_ENCODER
from lexweave.evaluation.gold_sets import load_gold_set
from measuring import report

PAIRS = {"cpu": 200, "cuda": 1350}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--encoder", default=DEFAULT_ENCODER)
    arguments = parser.parse_args()
    text, rows, found = load_gold_set(arguments.data, "xlwa-es-dev"), [], []
    torch.set_num_threads(1)
    for device in ["cpu", *["cuda"] * torch.cuda.is_available()]:
        encoder, pairs = Encoder(arguments.encoder, torch.device(device)), PAIRS[device]
        found.append(encoder.similarities(text.first[:20], text.second[:20]))
        started = time.monotonic()
        encoder.similarities(text.first[:pairs], text.second[:pairs])
        rows.append(
            {
                "device": torch.cuda.get_device_name() if device == "cuda" else device,
                "pairs_a_second": pairs / (time.monotonic() - started),
                "mean_difference_from_cpu": float(np.abs(found[-1] - found[0]).mean()),
            }
        )
    report(Path(__file__).with_suffix(".tsv"), rows)


if __name__ == "__main__":
    main()
