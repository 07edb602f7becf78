"""Every method but weave, from texts to links in one process, with the default settings.

The rules take the same steps as separate jobs. The first two texts are the pair. Each text has its
ids in order and its tokens as they are written.
"""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from pkgutil import resolve_name

import numpy as np

from lexweave.alignment.methods import Method, method_named
from lexweave.alignment.schedule import Pair, eflomal_settings, schedule_pairs
from lexweave.bundled import bundled_config
from lexweave.errors import UserError
from lexweave.extras import requiring
from lexweave.links.directed import Directed
from lexweave.links.links import Links
from lexweave.links.symmetrise import Heuristic, symmetrise
from lexweave.text.numbered import Text
from lexweave.text.stems import stemmed


def run_method(method: Method | str, texts: Mapping[str, Text], cores: int) -> Links:
    """The links of the sentences that both editions of the pair have."""
    method = _checked(method, texts)
    if method.family == "function":
        first, second, *_ = texts.values()
        _, first_rows, second_rows = np.intersect1d(first.ids, second.ids, return_indices=True)
        with requiring(method.needs) if method.needs else nullcontext():
            align = resolve_name(method.function)
        return align(first.take(first_rows), second.take(second_rows))
    if method.family == "eflomal":
        return symmetrise(run_eflomal(method, texts, cores), Heuristic.named(method.heuristic))
    return _run_on_graphs(method, texts, cores)


def run_eflomal(method: Method | str, texts: Mapping[str, Text], cores: int) -> Directed:
    """The pair's two directions, which `symmetrise` turns into an eflomal method's links."""
    method = _checked(method, texts)
    first, second, *_ = texts
    pair = {name: texts[name] for name in (first, second)}
    return _bilingual(method, pair, [(first, second)], cores)[1][0]


def _checked(method: Method | str, texts: Mapping[str, Text]) -> Method:
    method = method_named(method) if isinstance(method, str) else method
    if method.family == "weave":
        raise UserError(f"{method.name} is trained by lexweave.Aligner.fit")
    if len(texts) < 2:
        raise UserError(f"{method.name} needs two texts")
    return method


def _bilingual(
    method: Method, texts: Mapping[str, Text], pairs: Sequence[Pair], cores: int
) -> tuple[dict[str, Text], list[Directed]]:
    """The texts as eflomal sees them, and its links. The first of `pairs` is the requested one."""
    from lexweave.alignment.eflomal import EflomalRun, align_pairs

    defaults = bundled_config()["alignment"]["eflomal"]
    settings = [eflomal_settings(defaults, method.eflomal_run, pair == pairs[0]) for pair in pairs]
    types = {name: stemmed(texts[name], settings[0]["stem_letters"]) for name in sorted(texts)}
    runs = [
        EflomalRun(pair, types[pair[0]], types[pair[1]], effort["samplers"], effort["effort"])
        for pair, effort in zip(pairs, settings, strict=True)
    ]
    return types, align_pairs(runs, cores)


def _run_on_graphs(method: Method, texts: Mapping[str, Text], cores: int) -> Links:
    from lexweave.alignment.baselines.scoring import score_with_baseline
    from lexweave.alignment.decode import decode
    from lexweave.alignment.graph.source import LinkedTexts
    from lexweave.alignment.scores import score_matrix

    if method.family == "gnn":
        with requiring(method.needs):  # before the minutes that eflomal takes
            from lexweave.alignment.gnn.scoring import score_with_new_gnn

    config = bundled_config()
    settings, (first, second, *_) = config["alignment"], texts
    pair = (first, second)
    scheduled = schedule_pairs(dict.fromkeys(texts, "both"), pair, [pair])
    pairs = [pair, *(other for other in scheduled if set(other) != set(pair))]
    source = LinkedTexts(*_bilingual(method, texts, pairs, cores), settings["graph"]["closed"])
    verses = source.links[0].verses
    if method.family == "gnn":
        scored = score_with_new_gnn(source, verses, pair, settings, config["seed"], cores)
    else:
        scored = score_with_baseline(method, source, verses, config["seed"])
    matrices = ((graph.verse, score_matrix(graph, scorer, pair)) for graph, scorer in scored)
    scores = ((verse, matrix) for verse, matrix in matrices if matrix.size)
    return decode(method, scores, source.links[0], settings["alpha"]).within(verses)
