"""A result table in LaTeX. It needs the package longtable."""

import re
from collections.abc import Mapping, Sequence

from lexweave.report.tables import laid_out


def as_latex(rows: Sequence[Mapping[str, str]]) -> str:
    """Without the columns that are empty throughout."""
    rows = [{key.replace("_", " "): cell for key, cell in row.items()} for row in rows]
    columns = [key for key in (rows[0] if rows else ()) if any(row[key] for row in rows)]
    if not columns:
        return "% The table has no rows.\n"
    table = laid_out(columns, rows, "latex_longtable").replace("|", r"\textbar{}")
    # At the start of a row, these two would be read as arguments of the line break before it.
    return "% \\usepackage{longtable}\n" + re.sub(r"(?m)^( *)([\[*])", r"\1{\2}", table)
