from lexweave.report.latex import as_latex
from lexweave.report.tables import read_result, write_table


def cells(line, mark):
    return [cell.strip() for cell in line.split(mark)]


def test_text_stays_text_in_markdown(tmp_path):
    row = {"pair": '<b>a|b</b>\n"*', "id": "007", "f1": "0.50"}
    write_table(tmp_path / "t.tsv", tmp_path / "t.md", list(row), [row])
    assert read_result(tmp_path / "t.tsv") == [row]
    _, _, line = (tmp_path / "t.md").read_text().splitlines()
    assert cells(line[1:-1], " | ") == [r'\<b\>a\|b\</b\> "\*', "007", "0.50"]


def test_a_table_with_no_rows_keeps_its_header(tmp_path):
    write_table(tmp_path / "t.tsv", tmp_path / "t.md", ["pair", "f1"], [])
    assert cells((tmp_path / "t.md").read_text().splitlines()[0], "|") == ["", "pair", "f1", ""]
    assert as_latex([]).startswith("%")


def test_text_stays_text_in_latex():
    row = {"pair": r"[a] \input{x} 5% |$", "paper_f1": "0.50", "note": ""}
    lines = as_latex([row]).splitlines()
    assert lines[1] == r"\begin{longtable}{lr}"
    assert cells(lines[3], " & ") == ["pair", r"paper f1 \\"]
    assert cells(lines[6], " & ") == [
        r"{[}a] \textbackslash{}input\{x\} 5\% \textbar{}\$",
        r"0.50 \\",
    ]
