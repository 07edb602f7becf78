"""Evidence from parallel text. Only `direct` sees links between the task's own two languages."""

import numpy as np
from scipy.sparse import csr_array

from lexweave.translation.sparse import cells, row_of_cell, top_product, with_values
from lexweave.translation.task import Task, remembered
from lexweave.translation.weave.walks import WIDEST, first_step
from lexweave.translation.weave.word_links import WordLinks

FOUND, FLOOR = 8, 0.01


def _words_of(task: Task, steps: csr_array) -> csr_array:
    """Columns of entries to columns of their words."""
    shape = (
        steps.shape[0],
        len(task.lexicon.language) if task.lexicon else task.graph.word.max() + 1,
    )
    return cells(steps.data, row_of_cell(steps), task.graph.word[steps.indices], shape)


@remembered
def source_words(task: Task) -> csr_array:
    """Sources by words."""
    shape = len(task.sources), len(task.lexicon.language)
    return cells(1, np.arange(len(task.sources)), task.graph.word[task.sources], shape)


@remembered
def listed(task: Task) -> csr_array:
    """Sources by the words that dictionaries give for them."""
    return _words_of(task, first_step(task))


def _links(task: Task, to_target: bool) -> csr_array:
    lexicon: WordLinks = task.lexicon
    source, target = (lexicon.language == task.graph.languages.index(name) for name in task.pair)
    links = lexicon.between(source, target if to_target else ~target)
    return links[task.graph.word[task.sources]]


@remembered
def linked(task: Task) -> csr_array:
    """Sources by the words of third languages that they are aligned with."""
    return _links(task, to_target=False)


@remembered
def linked_directly(task: Task) -> csr_array:
    """Sources by the words of the target language that they are aligned with."""
    return _links(task, to_target=True)


@remembered
def listed_then_linked(task: Task) -> csr_array:
    """Sources by words of third languages, through a dictionary and then an alignment."""
    third = ~np.isin(task.lexicon.language, [*map(task.graph.languages.index, task.pair)])
    return top_product(listed(task), task.lexicon.between(third, third), WIDEST)


def _same_pos(task: Task, found: csr_array) -> csr_array:
    pos = task.graph.pos
    same = pos[task.sources[row_of_cell(found)]] == pos[task.targets[found.indices]]
    return with_values(found, same)


def find_through_texts(task: Task) -> csr_array:
    back = task.reversed()
    found = top_product(linked(task), (linked(back) + listed(back)).T, FOUND, FLOOR)
    return _same_pos(task, found)


def find_directly(task: Task) -> csr_array:
    found = top_product(linked_directly(task), source_words(task.reversed()).T, FOUND, FLOOR)
    return _same_pos(task, found)
