import gzip
import json
import os

import pytest

from lexweave import UserError, score
from lexweave.command.main import main
from lexweave.storage.spreadsheets import write_rows

LINKS = "0-0 1-1\n0-0\n0-1 1-0\n"
FORMS = {
    "bare": "0-0 1-1\n\n0-1 1p0 2-2\n",
    "commented": "\ufeff# by hand\r\n0-0\u00a01-1 \r\n\r\n0-1  1?0 2-2\r\n\r\n\r\n",
    "tabs between links": "0-0\t1-1\n\n0-1\t1p0\t2-2\n",
    "letters": "0-0S 1-1S\n\n0-1S 1-0P 2-2S\n",
    "ids": "3\t0-1 1p0 2-2\n\n2\t\n001\t0-0 1-1\n",
    "ids and spaces": "1 0-0 1-1\n3 0-1 1p0 2-2\n",
    "spreadsheet": 'My gold;;\n;;\nid;links;note\n"1";"0-0 1-1";"a; b"\n3.0;0-1 1p0 2-2;\n;;\n',
    "a note of two lines": 'links,note\n0-0 1-1,"so\nso"\n,\n0-1 1p0 2-2,\n',
    "quoted": '"a """\tc d\t0-0 1-1\na\tb\t\n"a "" c"\td e f\t0-1 1p0 2-2\n',
    "one column": "links,\n0-0 1-1,\n,\n0-1 1p0 2-2,\n",
    "sentences": '#a b\t" d\t0-0 1-1\na\tb\t\na " c\td e f\t0-1 1p0 2-2\n',
    "bars": "a b ||| c d ||| 0-0 1-1\na ||| b |||\na b c ||| d e f ||| 0-1 1p0 2-2\n",
    "naacl": "0001 1 1 S\n0001 2 2\n0001 0 3 S\n0003 1 2 S 0.9\n0003 2 1 P\n0003 3 3 1\n0003 4 0\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_gold_scores_alike_and_a_blank_line_is_not_scored(write, form):
    """Of four predicted links all are allowed, and three of the four sure ones are found."""
    metrics = score(write(FORMS[form], "gold"), write(LINKS, "links"))
    assert metrics == pytest.approx((1, 3 / 4, 6 / 7, 1 / 8))


def test_gold_may_be_a_workbook(write, tmp_path):
    write_rows(path := tmp_path / "gold.xlsx", ["line", "links"], [[1, "0-0 1-1"], [3, "0-1 2-2"]])
    assert score(path, write(LINKS, "links"))[:2] == (3 / 4, 3 / 4)


def test_a_sentence_with_only_null_links_is_annotated(write):
    assert score(write("1 1 1\n1 2 2\n2 1 0\n", "gold"), write(LINKS, "links")).precision == 2 / 3


def test_links_may_be_naacl_which_has_no_line_for_a_sentence_without_any(write):
    metrics = score(write(LINKS, "gold"), write("1 1 1\n1 2 2\n3 1 2\n", "links"))
    assert metrics[:2] == (1, 3 / 5)


def test_a_pipe_gzip_and_another_encoding_serve(write, capsys):
    reader, writer = os.pipe()
    os.write(writer, LINKS.encode("utf-16"))
    os.close(writer)
    gold = write(gzip.compress(LINKS.encode("utf-16")), "gold.gz")
    main(["score", str(gold), f"/dev/fd/{reader}", "--encoding", "utf-16"])
    os.close(reader)
    assert "f1\t1.0000\n" in capsys.readouterr().out


def test_ids_that_the_links_lack_are_counted(write, caplog):
    gold = write("a\t0-0\nb\t0-0\nc\t0-0\nd\t\n", "gold")
    assert score(gold, write("b\t0-0\n", "links")).recall == 1 / 3
    assert "lacks 2 of the gold's 3 ids" in caplog.text


SHIFTING = [f"0-{n} {n}-{n + 1}" for n in range(9)]


@pytest.mark.parametrize(
    ("gold", "links", "message"),
    [
        ("0-0\n\n1-1\n0-1\n", "0-0\n0-0\n1-1\n\n\n", r"gold has 4 lines and \S+ has 5"),
        ("0-0\n\n1-1\n", "0-0\n1-1\n", r"gold has 3 lines and \S+ has 2"),
        ("0\t0-0\n1\t0-1\n", "0-0\n0-1\n", "gold, line 1: it has the id 0"),
        (
            "".join(f"{n}\t{SHIFTING[n]}\n" for n in range(2, 8)),
            "\n".join(SHIFTING),
            "its line numbers count from 0",
        ),
        ("1-1 2-2\n", "0-0 1-1\n", "--gold-base 1"),
        ("0-0 1-2\n" * 3, "1-1 2-3\n" * 3, "--links-base 1"),
        ("a\t0-0\nb\t0-0\na\t1-1\n", "a\t0-0\n", "line 3: the id a is repeated"),
        ("a\t0-0\n", "a\t0-0\na\t1-1\n", "links, line 2: the id a is repeated"),
        ("a\t0-0\nb 0-0 1-1\n", "a\t0-0\n", "line 2: expected the links in column 2"),
        ("a\t0-0\n0-0 1-1\n", "a\t0-0\n", "line 2: expected the links in column 2"),
        ("a\t0-0 1-1\nb\t0-0 1-1\t2-2\n", "a\t0-0\n", "line 2: expected the links in column 2"),
        ("a\t0:0\nb\t0-0\n", "a\t0-0\n", "line 1: expected a link"),
        ("1 1 1 S\n1 2 x\n", "0-0\n", "line 2: expected a sentence's number"),
        ("a b\tc\t0-0 1-1\n", "0-0\n", "line 1: the link 1-1 is out of range"),
        ('{"records": [{"source": ["40001001001"]}]}', "0-0\n", "no Scripture Burrito"),
        ("0-0\n", "", "holds no links"),
    ],
)
def test_files_that_would_give_a_wrong_score_are_refused(write, gold, links, message):
    with pytest.raises(UserError, match=message):
        score(write(gold, "gold"), write(links, "links"))


def test_a_declared_base_is_believed(write):
    gold, links = write("1-1 2-2\n", "gold"), write("0-0 1-1\n", "links")
    assert [score(gold, links, gold_base=base).f1 for base in (0, 1)] == [0.5, 1]
    assert score(links, gold, links_base=1).f1 == 1


def burrito(*links):
    records = [{"source": [f"n4000100100{i}1"], "target": [f"4000100100{j}"]} for i, j in links]
    return json.dumps({"records": records})


def test_gold_that_names_words_needs_the_tokens_or_links_that_name_them_too(write):
    gold, links = write(burrito((1, 1), (2, 3)), "gold"), write("MAT 1:1\t0-0 2-2\n", "a__b.links")
    assert score(gold, write(burrito((2, 3), (2, 1), (3, 3)), "other"))[:2] == (1 / 3, 1 / 2)
    with pytest.raises(UserError, match="--tokens"):
        score(gold, links)
    write("MAT 1:1\tone , two\tuno , dos\tMAT 1:1\tMAT 1:1\n", "a__b.tokens")
    assert score(gold, links).f1 == 1


def test_gold_with_its_sentences_finds_them_in_a_larger_text(write):
    write("1\tno\tnon\t1\t1\n2\tthe U . S .\tles USA\t2\t2\n", "a__b.tokens")
    links = write("0-0\n0-0 1-1\n", "a__b.links")
    assert score(write("the U.S.\tles USA\t0-0 1-1\n", "gold"), links)[:2] == (1, 2 / 5)


def test_the_first_annotated_row_may_be_far_down(write):
    gold = write("".join(f"{n}\t\n" for n in range(1, 700)) + "700\t0-0\n", "gold")
    assert score(gold, write("1-1\n" * 699 + "0-0\n", "links")).f1 == 1
