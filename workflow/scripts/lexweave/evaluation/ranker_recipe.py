"""How the shipped ranker is made: Apertium's dictionaries, each sought from two to six others."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_letters, ascii_lowercase
from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn.neural_network import MLPClassifier

from lexweave.dictionaries.graph import Graph, both_ways, split_off
from lexweave.dictionaries.names import LanguagePair
from lexweave.dictionaries.rows import COLUMNS
from lexweave.evaluation.subgraphs import encoded_part, through
from lexweave.ragged import Array
from lexweave.translation.protocols import is_correct, is_in
from lexweave.translation.task import Task
from lexweave.translation.weave.candidates import Candidates, describe
from lexweave.translation.weave.features import Columns
from lexweave.translation.weave.ranker import Calibration, HeldOut, best_threshold
from lexweave.translation.weave.shipped import network as shipped
from lexweave.translation.weave.shipped.network import GRAPH_FEATURES, Network, ShippedRanker
from lexweave.translation.weave.word_links import WordLinks
from lexweave.translation.word_vectors import Embed, words_to_embed

ROWS_OF_A_SUBGRAPH = 12_000
NAME_INITIALS = ("D", "L")
"""Other names are left out, or they would be a third of what is learnt."""
WIDTH, STEPS, BATCH = 48, 3000, 512
ENCODER_ALONE = ("encoder", "cosine", "length", "spaces", "edits", "respelt")
"""How the columns begin that owe nothing to paths. Dictionaries copy each other's choices, so a
network that sees these alone has a fixed share in the encoder's verdict."""
ENCODER_ALONE_SHARE = 0.35
_UNRELATED = str.maketrans(ascii_letters, ascii_lowercase[::-1] + ascii_lowercase[::-1].upper())

log = logging.getLogger(__name__)


class Subgraph(NamedTuple):
    source: str
    target: str
    pivots: str
    change: str = ""
    """What Apertium lacks: `no-pos`, `no-cognates`, `few-words` or `weak-encoder`."""

    @property
    def pair(self) -> LanguagePair:
        return self.source, self.target


CALIBRATING = ({"eus", "eng"}, {"glg", "por"}, {"epo", "fra"}, {"oci", "spa"}, {"ita", "spa"})
"""No network learns from these pairs."""
# None is of a pair that lexweave is scored on.
OF_GRAPH = (
    Subgraph("eng", "epo", "spa"),
    Subgraph("epo", "eng", "cat"),
    Subgraph("eng", "epo", "spa cat"),
    Subgraph("fra", "oci", "cat"),
    Subgraph("fra", "cat", "epo"),
    Subgraph("spa", "epo", "eng"),
    Subgraph("spa", "cat", "eng fra epo"),
    Subgraph("eng", "epo", "spa", "no-pos"),
    Subgraph("cat", "spa", "fra", "no-pos"),
    Subgraph("eng", "glg", "spa", "no-cognates"),
    Subgraph("cat", "fra", "spa", "few-words"),
    Subgraph("epo", "eng", "spa", "few-words"),
    Subgraph("fra", "epo", "cat"),
    Subgraph("oci", "spa", "fra"),
)
WITH_TEXT = (
    Subgraph("spa", "eus", "eng"),
    Subgraph("cat", "fra", "spa"),
    Subgraph("glg", "spa", "eng"),
    Subgraph("por", "cat", "spa"),
    Subgraph("spa", "cat", "eng"),
    Subgraph("eng", "glg", "spa"),
    Subgraph("eng", "eus", "spa"),
    Subgraph("glg", "por", "spa"),
    Subgraph("ita", "spa", "cat"),
)
WITH_ENCODER = (
    Subgraph("epo", "eng", "spa"),
    Subgraph("epo", "eng", "cat"),
    Subgraph("glg", "eng", "spa"),
    Subgraph("epo", "eng", "spa", "weak-encoder"),
    Subgraph("eus", "eng", "spa"),
    Subgraph("glg", "por", "spa"),
)


@dataclass(frozen=True)
class Labelled:
    subgraph: Subgraph
    candidates: Candidates
    correct: Array
    covered: Array
    """Whether the dictionary gives the candidate's source a word that the subgraph has."""
    size: int
    """The number of right pairs, among the candidates or not."""

    @property
    def calibrates(self) -> bool:
        return set(self.subgraph.pair) in CALIBRATING

    def using(self, features: Sequence[str]) -> "Labelled":
        kept = self.candidates.found_with(features)
        labels = self.correct[kept], self.covered[kept]
        return Labelled(self.subgraph, self.candidates.using(features), *labels, self.size)


def make_ranker(
    rows: pd.DataFrame, lexicon: pd.DataFrame, embed: Embed, seed: int
) -> ShippedRanker:
    """`lexicon` has the linked words of the languages of `WITH_TEXT`."""
    rows = rows[(rows.pos_a != "properNoun") | rows.word_a.str.startswith(NAME_INITIALS)]
    texts = [labelled(rows, subgraph, lexicon=lexicon) for subgraph in WITH_TEXT]
    plain = [labelled(rows, subgraph) for subgraph in OF_GRAPH]
    ranker = fit_graph([*plain, *texts], seed)
    encoded = [labelled(rows, subgraph, embed=embed) for subgraph in WITH_ENCODER]
    for feature, examples in {"corpus": texts, "direct": texts, "encoder": encoded}.items():
        ranker = fit_outside(ranker, feature, examples, seed)
    return ranker


def fit_graph(examples: Sequence[Labelled], seed: int) -> ShippedRanker:
    examples = [example.using(GRAPH_FEATURES) for example in examples]
    inputs = [shipped.graph_inputs(example.candidates) for example in examples]
    network = _fit(examples, inputs, seed)
    held_out = [
        HeldOut(network.logits(columns)[one.covered], one.correct[one.covered], one.size)
        for one, columns in zip(examples, inputs, strict=True)
        if one.calibrates
    ]
    return ShippedRanker({"graph": network}, best_threshold(held_out, Calibration(1, 0)))


def fit_outside(
    ranker: ShippedRanker, feature: str, examples: Sequence[Labelled], seed: int
) -> ShippedRanker:
    examples = [example.using([*GRAPH_FEATURES, feature]) for example in examples]
    inputs = [
        shipped.outside_inputs(one.candidates, ranker.confidence(one.candidates), feature)
        for one in examples
    ]
    examples = [
        replace(one, covered=one.covered & shipped.known_to(one.candidates, feature))
        for one in examples
    ]
    network = _fit(examples, inputs, seed)
    if feature == "encoder":
        names = [name for name in network.columns if name.startswith(ENCODER_ALONE)]
        alone = _fit(examples, [{name: some[name] for name in names} for some in inputs], seed)
        network = _mixed(network, alone, ENCODER_ALONE_SHARE)
    return replace(ranker, networks={**ranker.networks, feature: network})


def _mixed(first: Network, second: Network, share: float) -> Network:
    """One network with the weighted mean of their logits. The second has some of the columns."""
    hidden = np.zeros((len(first.columns), WIDTH))
    hidden[[*map(first.columns.index, second.columns)]] = second.hidden
    return Network(
        first.columns,
        np.hstack([first.hidden, hidden]),
        np.concatenate([first.hidden_bias, second.hidden_bias]),
        np.vstack([(1 - share) * first.output, share * second.output]),
        (1 - share) * first.output_bias + share * second.output_bias,
    )


def _fit(examples: Sequence[Labelled], inputs: Sequence[Columns], seed: int) -> Network:
    random = np.random.default_rng(seed)

    def drawn(calibrating: bool) -> Iterator[tuple[Array, Array]]:
        for example, columns in zip(examples, inputs, strict=True):
            if example.calibrates == calibrating:
                rows = random.permutation(np.flatnonzero(example.covered))[:ROWS_OF_A_SUBGRAPH]
                yield np.stack([*columns.values()], 1)[rows], example.correct[rows]

    values, labels = map(np.concatenate, zip(*drawn(False), strict=True))
    mean, spread = values.mean(0), values.std(0) + 0.05
    model = MLPClassifier(
        (WIDTH,), alpha=0.02, batch_size=BATCH, learning_rate_init=0.002, random_state=seed
    )
    scaled = ((values - mean) / spread).astype(np.float32)
    for _ in range(STEPS * BATCH // len(labels) + 1):
        order = random.permutation(len(labels))
        model.partial_fit(scaled[order], labels[order], classes=[False, True])
    hidden = model.coefs_[0] / spread[:, None]
    bias = model.intercepts_[0] - mean @ hidden
    network = Network([*inputs[0]], hidden, bias, model.coefs_[1], model.intercepts_[1])

    values, labels = map(np.concatenate, zip(*drawn(True), strict=True))
    logits = network.logits(dict(zip(network.columns, values.T, strict=True)))
    slope, intercept = Calibration.fit(logits, labels)
    log.info("calibration: slope %.2f, intercept %.2f", slope, intercept)
    return network._replace(
        output=slope * network.output, output_bias=slope * network.output_bias + intercept
    )


def labelled(
    rows: pd.DataFrame,
    subgraph: Subgraph,
    lexicon: pd.DataFrame | None = None,
    embed: Embed | None = None,
) -> Labelled:
    """Apertium gives most words one translation. So a pair also counts as right if a pivot language
    outside the subgraph joins it."""
    pair, pivots = subgraph.pair, subgraph.pivots.split()
    given = through(rows, pair, pivots)
    if embed:
        encoded = words_to_embed(encoded_part(rows, pair[0]), pair[0])
        given = given[(given.language_a != pair[0]) | given.word_a.isin(encoded)]
        embed = _weakened(embed) if subgraph.change == "weak-encoder" else embed
    graph = Graph.of(_changed(given, subgraph))
    links = None if lexicon is None else WordLinks.of(graph, _linked(lexicon, pair, pivots))
    task = replace(Task.of(graph, pair, links), embed=embed)
    outside = ["corpus", "direct"] * bool(links) + ["encoder"] * bool(embed)
    candidates = describe(task, [*GRAPH_FEATURES, *outside])

    found = task.frame(candidates.pairs)
    targets = pd.Series(graph.spelling[task.targets])
    if subgraph.change == "no-cognates":
        found["target"], targets = (
            side.str.translate(_UNRELATED) for side in (found.target, targets)
        )
    listed = split_off(rows, pair)[1].rename(columns={"word_a": "source", "word_b": "target"})
    listed = listed[["source", "target"]].drop_duplicates()
    within_reach = listed.merge(targets.drop_duplicates().rename("target"))
    is_listed, covered = is_correct(found, listed), is_in(found, within_reach, ["source"])
    correct = is_listed | is_correct(found, _joined_elsewhere(rows, pair, pivots))
    size = len(listed) + np.count_nonzero(covered & correct & ~is_listed)
    return Labelled(subgraph, candidates, correct, covered, int(size))


def _joined_elsewhere(rows: pd.DataFrame, pair: LanguagePair, pivots: list[str]) -> pd.DataFrame:
    rows, sides = both_ways(rows), []
    for end, name in zip(pair, ("source", "target"), strict=True):
        side = rows[(rows.language_a == end) & ~rows.language_b.isin([*pair, *pivots])]
        sides.append(side[["word_a", *COLUMNS[3:]]].rename(columns={"word_a": name}))
    return sides[0].merge(sides[1])[["source", "target"]]


def _changed(given: pd.DataFrame, subgraph: Subgraph) -> pd.DataFrame:
    """Each row of `given` has the pivot second."""
    if subgraph.change == "no-pos":
        return given.assign(pos_a="", pos_b="")
    if subgraph.change == "no-cognates":
        respelt = given.word_a.str.translate(_UNRELATED)
        return given.assign(word_a=respelt.where(given.language_a == subgraph.target, given.word_a))
    return given[given.word_b.str.startswith("ma")] if subgraph.change == "few-words" else given


def _linked(lexicon: pd.DataFrame, pair: LanguagePair, pivots: list[str]) -> pd.DataFrame:
    languages = [*pair, *pivots]
    return lexicon[lexicon.language_a.isin(languages) & lexicon.language_b.isin(languages)]


def _weakened(embed: Embed) -> Embed:
    """As if the encoder knew only every fourth word."""

    def weak(words: Sequence[str]) -> Array:
        order, random = np.arange(len(words)), np.random.default_rng(len(words))
        unknown = random.random(len(words)) < 0.75
        order[unknown] = random.permutation(order[unknown])
        return embed(words)[order]

    return weak
