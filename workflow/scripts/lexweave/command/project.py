"""`lexweave project`"""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from lexweave.command.messages import collected_notes
from lexweave.command.outputs import Outputs, written_by_lexweave
from lexweave.command.tag import sentence_blocks
from lexweave.command.text_options import read_options
from lexweave.command.treebanks import pinned_treebanks
from lexweave.errors import UserError
from lexweave.report.explorer import ShownText, bridge_link_set, pack_explorer, sample_rows
from lexweave.report.page import provenance_of, write_command_page
from lexweave.report.spacing import glued
from lexweave.report.word_lists import tag_list
from lexweave.storage.files import InputFile, StrPath
from lexweave.storage.spreadsheets import write_rows
from lexweave.tagging.arguments import sentences_of, text_of
from lexweave.tagging.conllu import typed_blocks
from lexweave.tagging.tagged import Tagged
from lexweave.tagging.weave.tagger import Tagger
from lexweave.tagging.word_list import commonest_words
from lexweave.text.numbered import Text
from lexweave.text.parallel_text import ParallelText, ReadOptions, open_parallel

Paths = StrPath | Sequence[StrPath]
MOST_WORDS_ENCODED = 50_000

log = logging.getLogger(__name__)


def project(
    files: Sequence[StrPath],
    target: str,
    sources: Mapping[str, Paths],
    out: StrPath,
    *,
    words: Paths = (),
    text: StrPath | None = None,
    encoder: bool | StrPath | None = None,
    test: StrPath | None = None,
    data_dir: StrPath | None = None,
    format: str | None = None,
    encoding: str | None = None,
    tokenized: bool = False,
    columns: Sequence[str] | None = None,
    bible: bool | None = None,
    check: bool = True,
    bridges: int = 8,
    cores: int | None = None,
) -> dict[str, Path]:
    """Train a tagger for `target`, and return the files written, by kind.

    `sources` has, by edition, the treebanks of its language; if that list is empty, they are
    fetched. The rest are the command's options.
    """
    if not isinstance(sources, Mapping) or not isinstance(target, str):
        raise UserError("project takes the target's name, and a dict from sources to treebanks")
    files, tests, lists, raw = (_paths(given) for given in (files, test or [], words, text or []))
    treebank_files = [
        _paths(paths) or pinned_treebanks(name, data_dir) for name, paths in sources.items()
    ]
    others = [*tests, *lists, *raw, *(path for paths in treebank_files for path in paths)]
    reading = read_options(
        format=format,
        encoding=encoding,
        tokenized=tokenized,
        columns=columns,
        bible=bible,
        check=check,
        cores=cores,
    )
    stem = target.replace("/", "-")
    paths = {
        "conllu": Path(out, f"{stem}.conllu"),
        "tagger": Path(out, f"{stem}.tagger.safetensors"),
        "report": Path(out, "report.html"),
        "words": Path(out, f"{stem}.words.tsv"),
        "votes": Path(out, f"{stem}.votes.safetensors"),
    }
    if _is_a_speakers(paths["words"], lists):
        del paths["words"]
    stored = [paths["votes"], *(Path(path).with_name(paths["votes"].name) for path in lists)]
    with Outputs(paths.values(), [*files, *others]) as outputs, collected_notes() as notes:
        gold = sentences_of(tests, "the test treebank") if tests else None
        untagged = (
            _raw_text(raw[0], ReadOptions(encoding=encoding, tokenized=tokenized)) if raw else None
        )
        parallel = open_parallel(files, [target, *sources], reading)
        outputs.protect(parallel.paths)
        name, *source_names = parallel.names[: 1 + len(sources)]
        ids, sentences, texts = _read(parallel)
        treebanks = dict(zip(source_names, treebank_files, strict=True))
        tagger = Tagger.fit(
            *(texts, name, treebanks),
            words=lists,
            text=untagged,
            encoder=encoder,
            test=gold,
            bridges=bridges,
            cores=cores,
            stored=stored,
        )
        tagged = _tagged(tagger, texts[name], name)

        assert tagger.projection is not None
        tagger.projection.gathered.save(outputs.partial(paths["votes"]))
        if "words" in paths:
            common = commonest_words(_tagged(tagger, untagged, str(text)) if untagged else tagged)
            write_rows(outputs.partial(paths["words"]), (), common)
        with outputs.partial(paths["conllu"]).open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(typed_blocks(ids, sentences, parallel.tokenisers[name], tagged))
        tagger.save(outputs.partial(paths["tagger"]))
        scores = [{"edition": name, "accuracy": f"{tagger.score(gold):.4f}"}] if gold else []
        write_command_page(
            outputs.partial(paths["report"]),
            f"A tagger for {name}, from {', '.join(source_names)}",
            notes,
            {"Accuracy on the test treebank": scores},
            [tag_list(name, tagged)],
            _explorer(
                tagger,
                name,
                ShownText(tagged.text, ids, glued(tagged.text, sentences), tagged.tags),
            ),
            provenance_of([*parallel.paths, *others]),
        )
    for row in scores:
        log.info("accuracy on %s: %s", test, row["accuracy"])
    return paths


def _paths(given: Any) -> list[StrPath]:
    paths = [*given] if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not all(isinstance(path, str | PathLike) for path in paths):
        raise UserError(f"project takes files, not {given!r:.60}; Tagger.fit takes sentences")
    return paths


def _is_a_speakers(path: Path, given: Sequence[StrPath]) -> bool:
    """Whether this word list is in use or has been corrected, and so must stay as it is."""
    if not path.is_file():
        return False
    if any(Path(other).exists() and path.samefile(other) for other in given):
        return True
    if changed := not written_by_lexweave(path):
        log.warning("%s has been changed, and is kept. To learn from it, give it as --words", path)
    return changed


def _raw_text(path: StrPath, options: ReadOptions) -> Text:
    blocks = sentence_blocks(InputFile(path, options.encoding), options)
    return Text.joined([text_of(sentences, how, str(path)) for _, sentences, how in blocks])


def _tagged(tagger: Tagger, text: Text, name: str) -> Tagged:
    if tagger.transfer and len(text.tokens.values) > MOST_WORDS_ENCODED:
        log.info("%s is tagged without the encoder, to save time; `lexweave tag` uses it", name)
        tagger = replace(tagger, transfer=None)
    return tagger.tag_text(text)


def _read(parallel: ParallelText) -> tuple[list[str], list[str], dict[str, Text]]:
    """The target's ids and sentences, and every edition's tokens."""
    target, ids = parallel.names[0], []
    sentences: dict[str, list[str]] = {name: [] for name in parallel.names}
    for rows in parallel.blocks():
        ids += rows.ids[target]
        for name, column in sentences.items():
            column += rows.sentences[name]
    texts = {name: text_of(sentences[name], parallel.tokenisers[name], name) for name in sentences}
    return ids, sentences[target], texts


def _explorer(tagger: Tagger, name: str, target: ShownText) -> Iterable[str]:
    assert tagger.projection is not None
    texts, links = tagger.projection.texts, tagger.projection.gathered.links
    link_sets = [bridge_link_set((name, other), links[other]) for other in links]
    shown = {other: ShownText(text) for other, text in texts.items()} | {name: target}
    rows = texts[name].ids
    return pack_explorer(shown, link_sets, rows[sample_rows(len(rows))], len(rows))
