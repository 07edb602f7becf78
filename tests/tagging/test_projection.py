from dataclasses import replace

import numpy as np
import pytest

from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.words import Words
from lexweave.links.links import Links
from lexweave.ragged import Ragged
from lexweave.tagging.project import project
from lexweave.tagging.tagged import TAGS, Tagged, one_hot
from lexweave.tagging.weave.labels import wanted_tags
from lexweave.tagging.weave.variation import vary
from lexweave.tagging.weave.votes import BRIDGED, DIRECT, gather_votes
from lexweave.text.numbered import Text


def tagged(**verses):
    """Each word is its own tag."""
    sentences = [tags.split() for tags in verses.values()]
    tags = np.array([TAGS.index(tag) for words in sentences for tag in words])
    return Tagged(Text.of(sentences, list(verses)), tags)


def links(**verses):
    ends = ([[link[side] for link in row] for row in verses.values()] for side in (0, 1))
    return Links(np.array(list(verses)), *(Ragged.from_rows(rows, int) for rows in ends))


def names(tags):
    return [TAGS[tag] for tag in tags]


def test_projection_on_a_worked_example():
    """A majority, a tie, a word with no link, and a verse that is mostly untagged."""
    target = Text.of([[*"pqr"], [*"stu"]], ["b", "c"])
    sources = [tagged(a="X", b="VERB PRON", c="ADV"), tagged(b="DET NOUN"), tagged(b="NOUN")]
    found = [links(b=[(0, 0), (1, 1)], c=[(0, 0)]), links(b=[(0, 1), (1, 0)]), links(b=[(0, 0)])]
    majority = project(target, sources, found)
    assert (majority.text.ids.tolist(), names(majority.tags)) == (["b"], ["NOUN", "PRON", "X"])
    assert names(project(target, sources[:1], found[:1]).tags) == ["VERB", "PRON", "X"]


def test_votes_go_by_the_source_the_posterior_and_the_paths_through_bridges():
    words = Words.of(Text(np.array(["v"]), Ragged.from_rows([[0, 1]], int), ["a", "b"]))
    crossed = replace(links(v=[(0, 1), (1, 0)]), confidence=Ragged.from_rows([[255, 51]], "u1"))
    posteriors = [Posteriors(pair, crossed, *np.zeros((2, 2))) for pair in ("tx", "ty", "tb", "xb")]
    tags = {"x": tagged(v="VERB NOUN").tags, "y": tagged(v="VERB ADJ").tags}
    votes = gather_votes("t", tags, {"x": 3, "y": 1}, dict.fromkeys("txyb", words), posteriors)
    # Over the bridge, the two crossings undo each other.
    assert votes[0, [*map(TAGS.index, ("NOUN", "ADJ", "VERB"))]] == pytest.approx(
        [0.75 * DIRECT, 0.25 * DIRECT, 0.75 * BRIDGED]
    )
    assert votes[1, TAGS.index("VERB")] == pytest.approx(0.2 * DIRECT)


def test_a_word_with_no_vote_follows_its_type_and_signs_need_none():
    text = Text.of([["Cat", "cat", "new", "12", "!", "+"]])
    votes = np.zeros((6, len(TAGS)), np.float32)
    votes[[0, 4], TAGS.index("NOUN")] = 1
    wanted = wanted_tags(text, votes)
    assert names(wanted[[0, 1, 3, 4, 5]].argmax(1)) == ["NOUN", "NOUN", "NUM", "PUNCT", "SYM"]
    assert wanted[0].sum() > wanted[1].sum() > wanted[2].sum() == 0


@pytest.mark.parametrize("seed", range(3))
def test_varied_verses_keep_each_word_with_its_tag(seed):
    random = np.random.default_rng(seed)
    native = {"kàtí": "NOUN", "Adé": "PROPN", "lọ": "VERB", ".": "PUNCT"}
    borrowed = {"New": "PROPN", "York": "PROPN", "album": "NOUN", "1984": "NUM", "(": "PUNCT"}
    sentences = [random.choice(list(native), random.integers(1, 9)).tolist() for _ in range(200)]
    tags = [TAGS.index(native[word]) for words in sentences for word in words]
    treebank = Tagged(Text.of([list(borrowed)]), np.array([*map(TAGS.index, borrowed.values())]))
    text, wanted = vary(Text.of(sentences), one_hot(np.array(tags)), treebank, random)
    found = {
        (text.vocabulary[word].lower(), TAGS[tag])
        for word, tag in zip(text.tokens.values, wanted.argmax(1), strict=True)
    }
    bare = {"kati": "NOUN", "ade": "PROPN", "lo": "VERB"}
    assert found == {(word.lower(), tag) for word, tag in (native | borrowed | bare).items()}
