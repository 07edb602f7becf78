import unicodedata

import conllu
import numpy as np
import pytest

from lexweave.errors import UserError
from lexweave.tagging.conllu import as_tagged, read_treebanks, write_conllu
from lexweave.tagging.leak import find_overlap
from lexweave.tagging.splitter import Splitter
from lexweave.tagging.tagged import TAGS
from lexweave.text.numbered import Text

REST = "\t_" * 6
TREEBANK = f"""# sent_id = first
1\tL'\t_\tDET{REST}
2\tété\t_\tNOUN{REST}
3-4\tdu\t_\t_{REST}
3\tde\t_\tADP{REST}
4\tle\t_\tDET{REST}
4.1\test\t_\t_{REST}
5\t#\t_\tSYM{REST}

1\tdit\t_\tVERB{REST}
2\t-il\t_\tPRON{REST}
3\taujourd'hui\t_\tADV{REST}
"""


@pytest.mark.parametrize(
    "saved",
    [
        TREEBANK,
        "\ufeff" + TREEBANK.replace("\n", "\r\n"),
        unicodedata.normalize("NFD", TREEBANK),
        TREEBANK.replace("\n\n", "\n"),
        TREEBANK.replace("\n", "\t\n\n"),
    ],
)
def test_a_treebank_gives_its_plain_words(write, saved):
    tagged = as_tagged(read_treebanks([write(saved)]))
    assert tagged.text.sentences() == [
        ["L'", "été", "de", "le", "#"],
        ["dit", "-il", "aujourd'hui"],
    ]
    assert [TAGS[tag] for tag in tagged.tags[:3]] == ["DET", "NOUN", "ADP"]
    assert tagged.text.ids.tolist() == ["first", "2"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TREEBANK.replace("NOUN", "NN"), "line 3: 'NN' in column 4 is not one of the tags"),
        (TREEBANK.replace("\t", " "), "line 2: expected an id, a word"),
        (TREEBANK.replace("2\tété", "7\tété"), "line 3: expected word 2"),
        ("", "holds no tagged word"),
    ],
)
def test_a_bad_treebank_is_named(write, text, message):
    with pytest.raises(UserError, match=message):
        read_treebanks([write(text)])


def test_another_parser_reads_what_is_written(write, tmp_path):
    tagged = as_tagged(read_treebanks([write(TREEBANK)]))
    write_conllu(tmp_path / "out", tagged)
    parsed = conllu.parse((tmp_path / "out").read_text(encoding="utf-8"))
    assert [[word["form"] for word in row] for row in parsed] == tagged.text.sentences()
    assert [word["upos"] for word in parsed[1]] == ["VERB", "PRON", "ADV"]
    assert parsed[0].metadata == {"sent_id": "first", "text": "L' été de le #"}


def test_tokens_are_split_as_the_treebank_splits_them(write):
    text = Text.of([["Du", "l’herbe", "pense-il"], ["aujourd'hui", "Beth-El", "'"]])
    words, heads = Splitter(read_treebanks([write(TREEBANK)])).split_text(text)
    assert words.sentences() == [
        ["De", "le", "l'", "herbe", "pense", "-il"],
        ["aujourd'hui", "Beth-El", "'"],
    ]
    assert heads.tolist() == [0, 3, 4, 6, 7, 8]


@pytest.mark.parametrize(
    ("verses", "test"),
    [
        (
            ["Ní ìbẹ̀rẹ̀ ohun gbogbo Ọlọ́run dá àwọn ọ̀run àti ayé .", "Ọlọ́run sì wí pé kí ìmọ́lẹ̀ wà"],
            ["NI ibere ohun-gbogbo , Olorun da awon orun", "Èkó ni ìlú tí ó tóbi jùlọ"],
        ),
        (
            ["起 初 神 创 造 天 地 。", "地 是 空 虚 混 沌"],
            ["起初 ， 神 创造 天地", "今天 天气 很 好"],
        ),
    ],
)
def test_a_verse_is_found_whatever_its_marks_case_and_tokens(verses, test):
    overlap = find_overlap(*(Text.of([*map(str.split, lines)]) for lines in (verses, test)))
    assert overlap.leaking.tolist() == overlap.in_corpus.tolist() == [True, False]


def test_the_yoruba_test_verses_are_found_by_their_text(data):
    """The treebank's own sentence ids say which verses they are."""
    folder = data / "UniversalDependencies/UD_Yoruba-YTB"
    test = as_tagged(read_treebanks([folder / "yo_ytb-ud-test.conllu"])).text
    verses = [
        sentence.metadata
        for path in folder.glob("not-to-release/sources/*/01_*/*.conllu")
        for sentence in conllu.parse(path.read_text(encoding="utf-8"), fields=["text"])
    ]
    genesis = Text.of([v["text"].split() for v in verses], [v["sent_id"] for v in verses])
    overlap = find_overlap(genesis, test)
    expected = np.char.startswith(test.ids, "GEN")
    assert overlap.in_corpus[expected].all()
    assert set(genesis.ids[overlap.leaking]) >= set(test.ids[expected])
    assert overlap.leaking.sum() <= expected.sum() + 5
