"""`lexweave infer`"""

import logging
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from lexweave.command.messages import collected_notes
from lexweave.command.outputs import Outputs
from lexweave.dictionaries.names import language_pair
from lexweave.dictionaries.readers import Dictionaries, dictionary_files, read_files
from lexweave.dictionaries.rows import DictionaryFile
from lexweave.errors import UserError
from lexweave.evaluation.translation_table import TaskResults, translation_rows
from lexweave.report.page import provenance_of, write_command_page
from lexweave.report.word_lists import dictionary_list
from lexweave.storage.files import StrPath
from lexweave.storage.spreadsheets import tab_separated
from lexweave.translation.dictionary import Dictionary, embedding
from lexweave.translation.gold import held_out_gold
from lexweave.translation.inferred import accepted_rows, write_accepted, write_explained

if TYPE_CHECKING:  # it brings the aligner, which most runs do not need
    from lexweave.translation.user_texts import Texts

SHOWN = ("gold", "protocol", "method", "precision", "recall", "f1")

log = logging.getLogger(__name__)


def infer(
    dictionaries: Dictionaries,
    pair: Sequence[str],
    out: StrPath | None = None,
    *,
    format: str | None = None,
    encoding: str | None = None,
    text: "Texts | None" = None,
    encoder: bool | StrPath | None = None,
    cores: int | None = None,
) -> dict[str, Path]:
    """Infer the dictionary of two languages, and return the files written, by kind.

    With no `out`, or with `-`, the accepted pairs are printed and nothing is written.
    """
    languages, files = language_pair(pair), dictionary_files(dictionaries, format, encoding)
    inputs, paths = (
        [file.input.path for file in files if isinstance(file, DictionaryFile)],
        _paths(out),
    )
    if text is not None:
        from lexweave.translation.user_texts import files_of

        inputs += files_of(text)
    with Outputs(paths.values(), inputs) as outputs, collected_notes() as notes:
        embed = embedding(encoder)
        rows = read_files(files, languages)
        dictionary = Dictionary.from_rows(rows, languages, text=text, embed=embed, cores=cores)
        summary = f"weave: {len(dictionary)} pairs; {dictionary.note}"
        log.info("%s", summary)
        scores = _scores(dictionary, rows)
        _show(scores)
        if not paths:
            sys.stdout.writelines(map(tab_separated, accepted_rows(dictionary.table)))
            return {}
        write_accepted(outputs.partial(paths["dictionary"]), dictionary.table)
        write_explained(outputs.partial(paths["reasons"]), dictionary.table)
        title = "-".join(languages)
        write_command_page(
            outputs.partial(paths["report"]),
            f"The dictionary {title}",
            [summary, *notes],
            {"Scores on the pair's own dictionary, which was held out": scores},
            [dictionary_list(title, dictionary.table)],
            provenance=provenance_of(inputs),
        )
    return paths


def _paths(out: StrPath | None) -> dict[str, Path]:
    if out is None or out == "-":
        return {}
    if not isinstance(out, str | Path):
        raise UserError(f"out must be the path of a file, not {out!r}")
    # These names must not pass for dictionaries when the folder is next given as `*.tsv`.
    suffixes = {"dictionary": "", "reasons": ".explained", "report": ".html"}
    return {kind: Path(f"{Path(out)}{suffix}") for kind, suffix in suffixes.items()}


def _scores(dictionary: Dictionary, rows: pd.DataFrame) -> list[dict[str, Any]]:
    pairs = dictionary.table.copy(deep=False)
    pairs.attrs = {"note": ""}
    golds = held_out_gold("own", rows, dictionary.pair)
    scored = translation_rows([TaskResults("", {"note": ""}, golds, {"weave": pairs})], {}, {})
    return [{column: row[column] for column in SHOWN} for row in scored]


def _show(scores: list[dict[str, Any]]) -> None:
    cells = [SHOWN, *(row.values() for row in scores)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for line in cells if scores else ():
        log.info("%s", "  ".join(map(str.ljust, line, widths)).rstrip())
