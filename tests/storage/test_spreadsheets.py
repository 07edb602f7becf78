import csv
import gzip

import openpyxl

from lexweave.storage.spreadsheets import unguarded, write_rows

WORDS = ["=1+1", "-ish", "@you", "'=x", "'tis", 'a 3" nail, bent', "größe", "007", "#N/A"]
ROWS = [(word, -0.5) for word in WORDS]


def test_csv_has_a_byte_order_mark_and_no_formula(tmp_path):
    write_rows(tmp_path / "a.CSV", ["word", "score"], ROWS)
    text = (tmp_path / "a.CSV").read_text("utf-8")
    header, *rows = csv.reader(text.splitlines())
    assert header == ["\ufeffword", "score"]
    assert not any(word[0] in "=+-@" for word, _ in rows)
    assert [(unguarded(word), float(score)) for word, score in rows] == ROWS


def test_xlsx_has_text_as_text_and_numbers_as_numbers(tmp_path):
    write_rows(tmp_path / "partial", [], ROWS, name="a.xlsx")
    sheet = openpyxl.load_workbook((tmp_path / "partial").rename(tmp_path / "a.xlsx")).active
    assert list(sheet.values) == ROWS
    assert {cell.data_type for cell in sheet["A"]} == {"s"}


def test_any_other_suffix_gets_tabs_and_the_text_unchanged(tmp_path):
    write_rows(tmp_path / "a.tsv.gz", [], ROWS)
    text = gzip.decompress((tmp_path / "a.tsv.gz").read_bytes()).decode()
    assert text == "".join(f"{word}\t-0.5000\n" for word in WORDS)
