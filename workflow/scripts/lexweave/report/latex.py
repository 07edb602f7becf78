"""A result table in LaTeX. It needs the packages booktabs and longtable."""

import re
from collections.abc import Mapping, Sequence

from lexweave.report.tables import is_number

_COMMANDS = {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    # After a line's end, these two would be read as its arguments.
    "[": "{[}",
    "*": "{*}",
}


def as_latex(rows: Sequence[Mapping[str, str]]) -> str:
    """Without the columns that are empty throughout."""
    columns = [key for key in (rows[0] if rows else ()) if any(row[key] for row in rows)]
    if not columns:
        return "% The table has no rows.\n"
    sides = ("r" if all(is_number(row[key]) for row in rows) else "l" for key in columns)
    head, *body = (
        " & ".join(map(_escaped, cells)) + r" \\"
        for cells in (
            [key.replace("_", " ") for key in columns],
            *([row[key] for key in columns] for row in rows),
        )
    )
    lines = [
        r"% \usepackage{booktabs,longtable}",
        rf"\begin{{longtable}}{{{''.join(sides)}}}",
        *(r"\toprule", head, r"\midrule", r"\endhead", *body, r"\bottomrule"),
        r"\end{longtable}",
    ]
    return "".join(f"{line}\n" for line in lines)


def _escaped(text: str) -> str:
    special = r"[\\^~<>|\[*&%$#_{}]"
    return re.sub(
        special, lambda mark: _COMMANDS.get(mark[0], rf"\{mark[0]}"), " ".join(text.split())
    )
