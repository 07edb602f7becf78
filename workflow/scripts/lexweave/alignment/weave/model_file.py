"""A model as one safetensors file, which needs no other and holds no code."""

from collections.abc import Mapping
from typing import Any

from lexweave.alignment.weave.decoder.shipped import Decoder
from lexweave.alignment.weave.given import Given
from lexweave.alignment.weave.model import Linker, Model, needed_pairs
from lexweave.alignment.weave.pair_model import PairModel
from lexweave.alignment.weave.styles import Style
from lexweave.alignment.weave.word_statistics import WordStatistics
from lexweave.alignment.weave.words import Stemmer
from lexweave.extras import requiring
from lexweave.ragged import Array
from lexweave.storage import tensors
from lexweave.storage.files import StrPath

KIND = "aligner"


def save_model(path: StrPath, model: Model) -> None:
    parts: dict[str, Mapping[str, Array]] = {
        f"pair{n}": model.pairs[pair].arrays()
        for n, pair in enumerate(needed_pairs(model.pair, model.weights))
    }
    for side, statistics in enumerate(model.statistics):
        parts[f"statistics{side}"] = {"words": statistics.words, "values": statistics.values}
    if model.given:
        parts["given"] = model.given._asdict()
    linker: Any = model.linker
    if not isinstance(linker, Style | Decoder):
        parts["taught"], linker = linker.arrays(), linker.decoder
    if isinstance(linker, Decoder):
        parts["decoder"] = linker.weights
    tensors.write(
        path,
        KIND,
        {f"{part}/{name}": array for part in parts for name, array in parts[part].items()},
        editions=[[name, model.tokenisers[name], *model.stemmers[name]] for name in model.stemmers],
        weights=list(model.weights.values()),
        style=linker._asdict() if isinstance(linker, Style) else None,
        encoder=model.encoder,
    )


def load_model(path: StrPath) -> Model:
    arrays, details = tensors.read(path, KIND)
    parts: dict[str, dict[str, Array]] = {}
    for key, array in arrays.items():
        part, _, name = key.partition("/")
        parts.setdefault(part, {})[name] = array
    first, second, *bridges = (edition[0] for edition in details["editions"])
    pairs = enumerate(needed_pairs((first, second), bridges))
    return Model(
        {name: Stemmer(marks, tuple(letters)) for name, _, marks, letters in details["editions"]},
        {name: tokeniser for name, tokeniser, *_ in details["editions"]},
        {pair: PairModel.of_arrays(parts[f"pair{n}"]) for n, pair in pairs},
        dict(zip(bridges, details["weights"], strict=True)),
        [WordStatistics(**parts[f"statistics{side}"]) for side in (0, 1)],
        _linker(parts, details["style"]),
        details["encoder"],
        Given(**parts["given"]) if "given" in parts else None,
    )


def _linker(parts: Mapping[str, dict[str, Array]], style: dict[str, Any] | None) -> Linker:
    if style:
        return Style(**style)._replace(calibration=tuple(style["calibration"]))
    decoder = Decoder(parts["decoder"]) if "decoder" in parts else None
    if "taught" in parts:
        with requiring("torch"):
            from lexweave.alignment.weave.learned.taught import Taught
        return Taught.of_arrays(parts["taught"], decoder)
    assert decoder
    return decoder
