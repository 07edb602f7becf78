"""weave's features. Each is a function from a task's candidate pairs to named columns.

To add one, write it here and list its name under `translation.weave.features` in the config. It may
also bring candidates of its own, through `FINDERS`. A column must not depend on which other pairs
are asked about.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from rapidfuzz.distance import Indel, Prefix
from scipy.sparse import csr_array

from lexweave.ragged import Array
from lexweave.translation.otic import consult
from lexweave.translation.sparse import Pairs, cells, row_of_cell, top_product, unit_rows
from lexweave.translation.task import Task, pivots
from lexweave.translation.weave import corpus as texts
from lexweave.translation.weave import meaning, pivot_cognates, pivot_homographs, walks
from lexweave.translation.weave import spelling as letters
from lexweave.translation.weave.safety import pivot_partners

Columns = dict[str, Array]
Feature = Callable[[Task, Pairs], Columns]
Finder = Callable[[Task], csr_array]

OPEN_CLASSES = ("noun", "properNoun", "adjective", "verb", "adverb")
WALKED = 12


def _both_ways(feature: Feature, task: Task, pairs: Pairs) -> Columns:
    backward = feature(task.reversed(), pairs.flipped())
    return feature(task, pairs) | {f"{name}_back": column for name, column in backward.items()}


def paths(task: Task, pairs: Pairs) -> Columns:
    """Pivots, inverse consultation, and walks of two to four steps."""

    def walked(task: Task, pairs: Pairs) -> Columns:
        arrive = walks.last_step(task.reversed())
        return {
            "walk2": pairs.dots(walks.first_step(task), arrive),
            "walk3": pairs.dots(walks.two_steps(task), arrive),
            "walk4": pairs.dots(walks.three_steps(task), arrive),
            "partners": pivot_partners(task)[pairs.rows],
        }

    best, total, agreeing, consulted = np.zeros((4, len(pairs.rows)), np.float32)
    for _, dice, possible in consult(task, pairs):
        best = np.maximum(best, dice)
        total += dice
        agreeing += dice > 0
        consulted += possible
    around = [unit_rows(walks.first_step(s) + walks.two_steps(s)) for s in (task, task.reversed())]
    return _both_ways(walked, task, pairs) | {
        "pivots": pairs.dots(pivots(task), pivots(task.reversed())),
        "best_dice": best,
        "total_dice": total,
        "mean_dice": total / np.maximum(consulted, 1),
        "agreeing": agreeing,
        "disagreeing": consulted - agreeing,
        "surroundings": pairs.dots(*around),
    }


def entries(task: Task, pairs: Pairs) -> Columns:
    """What kind of word each end is, and how widely the other dictionaries have it."""

    def described(task: Task, pairs: Pairs) -> Columns:
        graph, around = task.graph, pivots(task)
        shape = len(task.sources), len(graph.languages)
        listing = cells(1, row_of_cell(around), graph.language[around.indices], shape) > 0
        sizes, degree = listing.sum(0), np.diff(around.indptr)
        words, spelling = graph.word[task.sources], letters.shapes(graph)[task.sources]
        columns = {
            "degree": degree,
            "senses": degree / listing.sum(1),
            "listed": listing.sum(1) / np.count_nonzero(sizes),
            # A small dictionary holds only the commoner words.
            "commonness": (listing.multiply(1 - sizes / (len(degree) + 1))).max(1).toarray(),
            "pivot_degree": around @ np.diff(task.adjacency.indptr) / degree,
            "reach": (walks.two_steps(task) > 0).sum(1),
            "homographs": np.bincount(words)[words],
            "word_share": degree / np.bincount(words, degree)[words],
            "length": spelling[:, 0],
            "spaces": spelling[:, 1],
            "capital": spelling[:, 2],
        }
        return {name: column[pairs.rows] for name, column in columns.items()}

    pos = task.graph.pos
    source, target = task.sources[pairs.rows], task.targets[pairs.columns]
    names = task.graph.pos_names
    classes = {name: (names == name)[pos[source]] for name in OPEN_CLASSES}
    return _both_ways(described, task, pairs) | classes | {"same_pos": pos[source] == pos[target]}


def spelling(task: Task, pairs: Pairs) -> Columns:
    """How alike the two words are, as they stand and after the learned spelling changes."""

    def changed(task: Task, pairs: Pairs) -> Columns:
        target = letters.folded(task.graph)[task.targets[pairs.columns]]
        alike = letters.similarity(letters.respelt(task)[pairs.rows], target)
        grades = letters.grades(task, task.sources[pairs.rows], alike)
        return {"respelt": alike, "safety": letters.safety(task)[grades]}

    source, target = task.sources[pairs.rows], task.targets[pairs.columns]
    first, second = letters.folded(task.graph)[source], letters.folded(task.graph)[target]
    return _both_ways(changed, task, pairs) | {
        "edits": letters.similarity(first, second),
        "subsequence": letters.similarity(first, second, Indel.normalized_similarity),
        "prefix": letters.similarity(first, second, Prefix.similarity),
        "identical": task.graph.spelling[source] == task.graph.spelling[target],
    }


def neighbours(task: Task, pairs: Pairs) -> Columns:
    """How like one end the other end's translations are: Galician `xanela`, Portuguese `janela`."""

    def alike(task: Task, pairs: Pairs) -> Columns:
        best, mean = letters.neighbour_similarity(task, pairs)
        return {"best_neighbour": best, "mean_neighbour": mean}

    return _both_ways(alike, task, pairs)


def relays(task: Task, pairs: Pairs) -> Columns:
    """Paths from one end's translation to its cognate, by the spelling changes of that language."""
    return _both_ways(pivot_cognates.columns, task, pairs)


def homographs(task: Task, pairs: Pairs) -> Columns:
    """Paths through a pivot whose part of speech differs in the two dictionaries."""
    return {"pivot_homographs": pivot_homographs.strength(task, pairs)}


def corpus(task: Task, pairs: Pairs) -> Columns:
    """Paths that use word alignments with third languages."""

    def aligned(task: Task, pairs: Pairs) -> Columns:
        back = task.reversed()
        return {
            "linked_listed": pairs.dots(texts.linked(task), texts.listed(back)),
            "linked_far": pairs.dots(texts.listed_then_linked(task), texts.listed(back)),
            "linked_total": texts.linked(task).sum(1)[pairs.rows],
        }

    both = texts.linked(task), texts.linked(task.reversed())
    wide = (
        unit_rows(texts.linked(side) + texts.listed_then_linked(side))
        for side in (task, task.reversed())
    )
    return _both_ways(aligned, task, pairs) | {
        "linked_linked": pairs.dots(*map(unit_rows, both)),
        "linked_surroundings": pairs.dots(*wide),
    }


def direct(task: Task, pairs: Pairs) -> Columns:
    """Word alignments of the pair's own parallel text."""

    def competing(task: Task, pairs: Pairs) -> Columns:
        return {"direct_total": texts.linked_directly(task).sum(1)[pairs.rows]}

    strength = pairs.dots(texts.linked_directly(task), texts.source_words(task.reversed()))
    return _both_ways(competing, task, pairs) | {"direct": strength}


def encoder(task: Task, pairs: Pairs) -> Columns:
    """The cosine of the two words' vectors, and how it stands among their nearest words."""
    cosine = meaning.cosines(task, pairs)
    return _both_ways(partial(meaning.columns, cosine=cosine), task, pairs) | {"cosine": cosine}


def _find_by_walking(task: Task) -> csr_array:
    reached = walks.first_step(task) + 0.3 * walks.two_steps(task) + 0.05 * walks.three_steps(task)
    return top_product(reached, walks.last_step(task.reversed()).T, WALKED, 0.01)


FINDERS: dict[str, Finder] = {
    "paths": _find_by_walking,
    "spelling": letters.find_cognates,
    "neighbours": letters.find_neighbours_cognates,
    "relays": pivot_cognates.find,
    "homographs": pivot_homographs.find,
    "corpus": texts.find_through_texts,
    "direct": texts.find_directly,
    "encoder": meaning.find,
}
"""By feature, the candidates that it brings. Each is run in both directions."""
INDEPENDENT = (
    "respelt",
    "edits",
    "subsequence",
    "prefix",
    "length",
    "linked_linked",
    "linked_total",
    "direct",
)
"""How the columns begin that owe nothing to the dictionaries' choice of translations."""
