from dataclasses import replace

import numpy as np
import pytest

from lexweave import Tagger, UserError
from lexweave.tagging.conllu import as_tagged, read_treebanks
from lexweave.tagging.tagged import TAGS, Tagged, one_hot
from lexweave.tagging.training import Schedule, Settings
from lexweave.tagging.weave.clitics import split_clitics
from lexweave.tagging.weave.labels import wanted_tags
from lexweave.tagging.weave.speaker import Corrections
from lexweave.tagging.weave.transfer import Transfer
from lexweave.tagging.word_list import commonest_words, read_corrections
from lexweave.text.numbered import Text
from samples import ROOT

QUICK = Settings(16, Schedule(1, 200, 0.02, 100))
ENCODER = str(ROOT / "example/encoder")


def tagged(*sentences):
    rows = [[pair.rsplit("/", 1) for pair in sentence.split()] for sentence in sentences]
    tags = np.array([TAGS.index(tag) for row in rows for _, tag in row])
    return Tagged(Text.of([[word for word, _ in row] for row in rows]), tags)


def treebank(language):
    return as_tagged(read_treebanks([ROOT / f"example/treebanks/{language}.conllu"]))


def test_a_list_is_learnt_spreads_to_like_words_and_yields_to_a_plain_context(tmp_path):
    articles = ["ba", "be", "bi", "bo", "bu", "by", "bw"]
    corpus = tagged(
        *[f"{article}/DET fish/NOUN swim/VERB fast/ADV" for article in articles] * 60,
        *["we/PRON fish/VERB here/ADV"] * 200,
    )
    pairs = [*((article, "ADJ") for article in articles[1:]), ("Fish", "NOUN"), ("zq", "ADV")]
    votes, corrections = 9 * one_hot(corpus.tags), Corrections.of(pairs, [])
    Tagger.from_votes(corpus.text, votes, corpus, QUICK, 1, corrections).save(tmp_path / "tagger")
    ((we, fish, _),) = Tagger.load(tmp_path / "tagger").confidences(["we fish here"])
    assert we > 0.8 > fish
    assert Tagger.load(tmp_path / "tagger").tag(
        ["be fish swim zq", "ba fish swim", "we fish here"]
    ) == [
        ["ADJ", "NOUN", "VERB", "ADV"],
        ["ADJ", "NOUN", "VERB"],
        ["PRON", "VERB", "ADV"],
    ]


def test_a_prefix_that_brings_a_prepositions_votes_is_split_off():
    nouns = [a + b + "ta" for a in "bdgkl" for b in "aeiou"]
    corpus = tagged(*[f"{noun}/NOUN mu{noun}/NOUN ri{noun}/NOUN" for noun in nouns] * 4)
    votes = one_hot(corpus.tags)
    votes[1::3, TAGS.index("ADP")] = 0.2
    text, wanted = split_clitics(corpus.text, one_hot(corpus.tags), votes, np.random.default_rng(0))
    words = [word for sentence in text.sentences() for word in sentence]
    assert {w: TAGS[t] for w, t in zip(words, wanted.argmax(1), strict=True) if len(w) < 4} == {
        "mu": "ADP"
    }
    assert [*map("".join, text.sentences())] == [*map("".join, corpus.text.sentences())]


def test_the_encoder_counts_only_where_it_agrees_with_the_projection(tmp_path):
    english = treebank("eng")
    votes = 9 * one_hot(english.tags)
    known = Transfer.fit(ENCODER, english, english.text, votes, 1)
    assert known.share > 0.1
    assert Transfer.fit(ENCODER, english, english.text, np.roll(votes, 1, 1), 1).share == 0
    wrong = Tagger.from_votes(english.text, np.roll(votes, 1, 1), english, QUICK)
    Tagger(wrong.network, transfer=replace(known, share=0.9)).save(tmp_path / "tagger")
    helped = Tagger.load(tmp_path / "tagger")
    gold = ROOT / "example/treebanks/eng.conllu"
    assert helped.score(gold) > wrong.score(gold) + 0.2
    assert helped.tag([[]]) == [[]]


def test_a_rare_word_takes_its_content_words_tag():
    text = tagged(*["he/X went/X"] * 5000, "alisema/X").text
    votes = np.zeros((10_001, len(TAGS)), np.float32)
    votes[:, TAGS.index("PRON")], votes[:, TAGS.index("VERB")] = 1, 0.7
    assert [TAGS[tag] for tag in wanted_tags(text, votes).argmax(1)[[0, -1]]] == ["PRON", "VERB"]


def test_the_list_has_the_commonest_words_first_and_opens_no_cell_with_a_sign():
    text = tagged(
        '"/PUNCT The/DET can/NOUN', "the/DET can/NOUN can/AUX can/NOUN the/DET =x/X 7/NUM"
    )
    (can, the) = commonest_words(text)
    assert (can[:2], the[:2]) == (("can", "NOUN"), ("the", "DET"))
    assert can[2] == "the [can] can can the =x 7"
    assert next(commonest_words(tagged('"/PUNCT Go/VERB')))[2] == '… " [Go]'


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tsv", "de\tDET\t[de] hond, ja\nzoekt\tVERB AUX\tde [zoekt]\nhond\t?\n"),
        (
            "a.tsv",
            '\ufeffWord\tTag\r\nde\tdet\t"[de] hond, ja"\r\n\r\nzoekt\tVERB/AUX\t\r\nhond\t\t',
        ),
        ("a.csv", "de;DET;x\nzoekt;VERB;y\nzoekt;AUX;z\n"),
        ("a.txt", "# mine\nde DET\nzoekt VERB\nzoekt AUX\n"),
    ],
)
def test_a_list_as_people_save_it(write, name, content):
    pairs = [("de", "DET"), ("zoekt", "VERB"), ("zoekt", "AUX")]
    assert read_corrections(write(content, name)) == (pairs, [])


@pytest.mark.parametrize(
    "content",
    [
        "de DET\nhond NOUN\n\nde DET\n",
        "# sent_id = 1\n1\tde\t_\tDET\n2\thond\t_\tNOUN\n\n1\tde\t_\tDET\n",
    ],
)
def test_tagged_sentences_serve_as_corrections_and_as_a_treebank(write, content):
    pairs, sentences = read_corrections(path := write(content))
    assert (pairs, [each.words for each in sentences]) == ([], [["de", "hond"], ["de"]])
    assert sentences == read_treebanks([path])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("de\tDET\nhond\tNN\n", "line 2: 'NN' is not one of the tags"),
        ("de\n", "no word with a tag"),
    ],
)
def test_a_bad_list_is_named(write, content, message):
    with pytest.raises(UserError, match=message):
        read_corrections(write(content))
