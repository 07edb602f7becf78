"""Learning from gold links. Every network is judged on gold that it has not seen, and what was
learnt is kept only if it does better there than the decoder that it started from."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits

from lexweave.alignment.weave.corpus import Block
from lexweave.alignment.weave.decoder.shipped import Decoder
from lexweave.alignment.weave.given import Given
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.learned.batches import Batch, batches
from lexweave.alignment.weave.learned.examples import CONFIDENCE, Answer, Example
from lexweave.alignment.weave.learned.memory import Memory
from lexweave.alignment.weave.learned.network import Network
from lexweave.alignment.weave.learned.taught import SCORING_CELLS, Taught
from lexweave.alignment.weave.model import Linker, Model
from lexweave.alignment.weave.training import sentences_of
from lexweave.devices import torch_settings
from lexweave.errors import UserError
from lexweave.links.calibration import calibration_curve
from lexweave.links.gold import GoldSentence
from lexweave.links.metrics import from_counts
from lexweave.progress import progress
from lexweave.ragged import Array
from lexweave.text.edition import MOST_TOKENS

LEARNING_RATE, WEIGHT_DECAY, WARM_UP = 0.005, 0.05, 0.1
POSSIBLE_TARGET, POSSIBLE_WEIGHT = 0.5, 0.2
FEWEST_SENTENCES = 3
SHARES, THRESHOLDS = (0.5, 0.75, 1.0), (0.35, 0.4, 0.45, 0.5, 0.55)
PRIOR_CELLS = 10
"""They keep a little gold from bending the calibration far."""
PLAINLY_COMPLETE, MOSTLY_COMPLETE, PLAINLY_PARTIAL = 0.8, 0.6, 0.35
"""Of the tokens that the decoder links, a complete sentence links the first share. If half of all
sentences reach the second, only those under the third are partial."""
WHOLE, NOWHERE = (0, MOST_TOKENS, 0, MOST_TOKENS), (0, 0, 0, 0)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Recipe:
    networks: int
    folds: int
    """Each network is judged on one of so many parts of the gold."""
    epochs: float
    batch_cells: int
    dropout: float

    @classmethod
    def for_gold(cls, sentences: int) -> "Recipe":
        """A little gold wants more passes, more dropout, and the mean of several networks."""
        plenty = float(np.interp(np.log(sentences), np.log([100, 5000]), [0, 1]))
        epochs = float(np.clip(24 * (100 / sentences) ** 0.6, 1.5, 40))
        networks, folds = (min(sentences, 5),) * 2 if sentences < 1000 else (1, 20)
        return cls(networks, folds, epochs, round(2000 + 2000 * plenty), 0.5 - 0.4 * plenty)


def teach(
    model: Model,
    block: Block,
    gold: Sequence[GoldSentence],
    complete: bool,
    seed: int,
    bounds: Sequence[Sequence[int]] = (),
) -> Model:
    """`gold` has a sentence for each row. `bounds` are those of its tokens, if not all are its."""
    assert isinstance(model.linker, Decoder)
    grid = Grid(*sentences_of(block, {name: model.stemmers[name] for name in model.pair}).values())
    _check_range(grid, block[model.pair[0]].ids, gold)
    examples = examples_of(model, block, gold, complete, bounds)
    linker = learn(model.linker, examples, same_pair=True, seed=seed)
    alignable = np.flatnonzero(np.diff(grid.bounds.cells))
    given = Given.of(
        grid.take(alignable), [gold[row] for row in alignable.tolist()], complete and not bounds
    )
    return replace(model, linker=linker, given=given)


def _check_range(grid: Grid, ids: Array, gold: Sequence[GoldSentence]) -> None:
    for name, sentence, rows, columns in zip(
        ids, gold, *(s.lengths for s in grid.sides), strict=True
    ):
        for i, j in sentence.possible if rows and columns else ():
            if not (0 <= i < rows and 0 <= j < columns):
                raise UserError(
                    f"the gold link {i}-{j} is out of range: sentence {name} has {rows} and "
                    f"{columns} tokens"
                )


def examples_of(
    model: Model,
    block: Block,
    gold: Sequence[GoldSentence],
    complete: bool,
    bounds: Sequence[Sequence[int]] = (),
) -> list[Example]:
    assert isinstance(model.linker, Decoder)
    examples = [Example.of(evidence, model.linker) for evidence in model.evidence(block)]
    places = [(example, row) for example in examples for row in range(example.grid.sentences)]
    shares = np.zeros(len(gold))
    for number, ((example, row), sentence) in enumerate(zip(places, gold, strict=True)):
        found = (
            example.grid.matrix(example.cells[:, CONFIDENCE], row)
            > model.linker.weights["threshold"]
        )
        linked = sum(len({link[side] for link in sentence.possible}) for side in (0, 1))
        shares[number] = linked / max(found.any(0).sum() + found.any(1).sum(), 1)
    least = PLAINLY_PARTIAL if np.median(shares) >= MOSTLY_COMPLETE else PLAINLY_COMPLETE
    whole = (shares >= least) | complete
    if not whole.all():
        log.info(
            "%d gold sentences are taken as partial, and say nothing of their other words",
            (~whole).sum(),
        )
    for number, ((example, row), sentence) in enumerate(zip(places, gold, strict=True)):
        if example.grid.matrix(example.answers, row).size:
            example.answer(
                row, sentence, (bounds[number] if bounds else WHOLE) if whole[number] else NOWHERE
            )
    return examples


def learn(decoder: Decoder, examples: Sequence[Example], same_pair: bool, seed: int) -> Linker:
    """Examples of another pair teach nothing about particular words."""
    whole = [
        (number, row)
        for number, example in enumerate(examples)
        for row in range(example.grid.sentences)
        if (matrix := example.grid.matrix(example.answers, row)).size
        and (Answer.NO in matrix or Answer.UNKNOWN not in matrix)
    ]
    if len(whole) < FEWEST_SENTENCES:
        log.warning(
            "the given links are in the output, but a style is learnt only from %d or more "
            "complete sentences, and the gold has %d",
            *(FEWEST_SENTENCES, len(whole)),
        )
        return decoder
    recipe, memory = Recipe.for_gold(len(whole)), Memory.of(examples if same_pair else [])
    folds = [np.full(example.grid.sentences, -1) for example in examples]
    for place, drawn in enumerate(np.random.default_rng(seed).permutation(len(whole))):
        folds[whole[drawn][0]][whole[drawn][1]] = place % recipe.folds
    networks, judged = [], []
    with torch_settings(threads=1, seed=seed):
        for fold in progress(
            range(recipe.networks), "learning from gold", recipe.networks, "networks"
        ):
            seen = [
                batch
                for example, parts in zip(examples, folds, strict=True)
                for batch in batches(
                    example, memory, recipe.batch_cells, (parts != fold) & (parts >= 0)
                )
            ]
            networks.append(_fit(Network(memory, recipe.dropout), seen, recipe).eval())
            for example, parts in zip(examples, folds, strict=True):
                for batch in batches(example, memory, SCORING_CELLS, parts == fold):
                    with torch.inference_mode():
                        chances = networks[-1](batch)[batch.real].sigmoid().numpy()
                    untaught = example.cells[batch.places, CONFIDENCE]
                    judged.append([chances, untaught, example.answers[batch.places]])
    chances, untaught, answers = np.hstack(judged)
    before = _error(untaught > decoder.weights["threshold"], answers)
    scores = {share: untaught + share * (chances - untaught) for share in SHARES}
    after, share, threshold = min(
        (_error(scores[share] > threshold, answers), share, threshold)
        for share, threshold in product(SHARES, THRESHOLDS)
    )
    kept = "what was learnt is kept" if after < before else "the untaught decoder is kept"
    log.info("AER on held-out gold: %.4f untaught and %.4f taught, so %s", before, after, kept)
    if after >= before:
        return decoder
    known = answers != Answer.UNKNOWN
    curve = calibration_curve(scores[share][known], answers[known] != Answer.NO, PRIOR_CELLS)
    return Taught(decoder, memory, nn.ModuleList(networks), share, threshold, curve)


def _error(linked: Array, answers: Array) -> float:
    found = answers[linked & (answers != Answer.UNKNOWN)]
    sure = (answers == Answer.SURE).sum()
    counts = [len(found), sure, (found == Answer.SURE).sum(), (found != Answer.NO).sum()]
    return from_counts(np.array([counts])).aer


def _fit(network: Network, seen: Sequence[Batch], recipe: Recipe) -> Network:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    order = torch.cat([torch.randperm(len(seen)) for _ in range(int(recipe.epochs) + 1)])
    steps = round(recipe.epochs * len(seen))
    for step, number in enumerate(order[:steps].tolist()):
        rate = min((step + 1) / (WARM_UP * steps), 1 - step / steps)
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * rate
        answers = seen[number].answers
        possible = answers == Answer.POSSIBLE
        weights = torch.where(possible, POSSIBLE_WEIGHT, answers != Answer.UNKNOWN)
        targets = torch.where(possible, POSSIBLE_TARGET, answers == Answer.SURE)
        loss = binary_cross_entropy_with_logits(
            network(seen[number]), targets, weights, reduction="sum"
        )
        optimiser.zero_grad()
        (loss * 20 / recipe.batch_cells).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0, error_if_nonfinite=True)
        optimiser.step()
    return network
