"""`lexweave project`"""

from collections.abc import Mapping, Sequence
from pathlib import Path

from lexweave.command.editions import Editions
from lexweave.command.running import WORK, located, workshop
from lexweave.storage.files import StrPath


def project(
    files: Sequence[StrPath],
    target: str,
    sources: Mapping[str, StrPath | Sequence[StrPath]],
    out: StrPath,
    *,
    test: StrPath | None = None,
    tokenized: bool = False,
    bridges: int = 8,
    check: bool = True,
    cores: int | None = None,
) -> dict[str, Path]:
    """Train a tagger for `target`, and return the files written, by kind.

    `sources` has, by edition, the treebanks of its language.
    """
    treebanks = [
        [*map(located, [own] if isinstance(own, str | Path) else own)] for own in sources.values()
    ]
    tests = [located(test)] if test else []
    # The sources serve as bridges for each other.
    others = max(bridges - len(sources), 0)
    editions = Editions.of(files, [*sources, target], others, tokenized, check)
    name, outer = editions.names[len(sources)], target.replace("/", "-")
    tagging = {
        "sources": [
            {"edition": source, "train": train}
            for source, train in zip(editions.names, treebanks, strict=False)
        ],
        "targets": [{"edition": name, "test": tests}],
    }
    alignment = {"ids": "own", "weave": {"bridges": [own for own in editions.names if own != name]}}
    results = {
        "conllu": (f"tags/{name}.weave.conllu", f"{outer}.conllu"),
        "tagger": (f"tags/{name}.tagger.safetensors", f"{outer}.tagger.safetensors"),
        "report": ("report.html", "report.html"),
    }
    paths = {kind: Path(out, file) for kind, (_, file) in results.items()}
    inputs = [*editions.inputs, *tests, *(path for own in treebanks for path in own)]
    with workshop(Path(out, WORK), inputs, paths.values()) as shop:
        corpus = editions.config(shop.folder)
        shop.run({"corpus": corpus, "alignment": alignment, "tagging": tagging}, cores)
        shop.hand_out({results[kind][0]: path for kind, path in paths.items()})
        shop.show("tagging.tsv", ["language", "accuracy"])
    return paths
