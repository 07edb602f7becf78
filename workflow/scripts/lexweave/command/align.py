"""`lexweave align`"""

import logging
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import combinations
from os import PathLike
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Any

from lexweave.alignment.methods import Method, method_named
from lexweave.alignment.schedule import Pair
from lexweave.alignment.weave.corpus import BYTES_IN_MEMORY
from lexweave.alignment.weave.fitting import Settings, Trained, fit_model
from lexweave.alignment.weave.model_file import save_model
from lexweave.command.align_gold import Gold
from lexweave.command.align_report import Preview
from lexweave.command.linking import Linking, LinkOptions, by_method, by_model
from lexweave.command.messages import collected_notes
from lexweave.command.outputs import Outputs
from lexweave.command.pair_results import pair_paths, write_pair
from lexweave.command.passages import Passages
from lexweave.command.text_options import read_options
from lexweave.errors import UserError
from lexweave.extras import requiring
from lexweave.links.files import format_for
from lexweave.links.link_file import Reading
from lexweave.report.page import provenance_of, write_command_page
from lexweave.storage.files import StrPath
from lexweave.text.parallel_text import open_parallel

FEWEST_SENTENCES = 1000

log = logging.getLogger(__name__)


def align(
    files: Sequence[StrPath],
    pair: Sequence[str] | None = None,
    out: StrPath | None = None,
    *,
    all: bool = False,
    method: str | None = None,
    encoder: bool | StrPath | None = None,
    bridges: int = 8,
    threshold: float | None = None,
    direction: str | None = None,
    subwords: str | None = None,
    offsets: bool = False,
    export: StrPath | None = None,
    gold: StrPath | None = None,
    gold_complete: bool = False,
    test: StrPath | None = None,
    gold_base: int | None = None,
    gold_reversed: bool = False,
    gold_format: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
    tokenized: bool = False,
    columns: Sequence[str] | None = None,
    bible: bool | None = None,
    check: bool = True,
    cores: int | None = None,
) -> dict[str, Path]:
    """Link the words of two editions, and return the files written, by kind.

    With no `out`, the links are printed. With `all`, a pair's files are under their names.
    The keywords are the command's options.
    """
    reading = read_options(locals())
    _check_arguments(files, pair, {"out": out, "export": export, "gold": gold, "test": test})
    options = LinkOptions(threshold, direction, subwords)
    if all and (pair or gold or test or export):
        raise UserError("--pair, --gold, --test and --export are for one pair, and not for --all")
    if not out and (all or offsets):
        raise UserError(f"{'--all' if all else '--offsets'} writes files, and needs --out")
    if export:
        format_for(export)
    teaches = bool(gold) and method in (None, "weave-gold")
    settings = _settings(method, encoder, bridges, cores, teaches, all)

    with ExitStack() as stack:
        notes = stack.enter_context(collected_notes())
        parallel = open_parallel(files, pair or (), reading)
        names = _editions(parallel.names, settings, bool(pair), all)
        pairs = [*combinations(names if all else names[:2], 2)]
        possible = {one: pair_paths(Path(out), one) if out else {} for one in pairs}
        unwanted = ["offsets"] * (not offsets) + ["aligner"] * (settings.method.family != "weave")
        paths = {
            one: {k: p for k, p in possible[one].items() if k not in unwanted} for one in pairs
        }
        paths[pairs[0]] |= {"export": Path(export)} if export else {}
        made = {p.name if all else kind: p for one in pairs for kind, p in paths[one].items()}
        made |= {"groups": Path(out, "groups.tsv")} if out and all else {}
        made |= {"report": Path(out, "report.html")} if out else {}
        inputs = [*parallel.paths, *filter(None, (gold, test))]
        obsolete = [path for kinds in possible.values() for path in kinds.values()]
        outputs = stack.enter_context(Outputs(made.values(), inputs, obsolete))
        aside = {one: {k: outputs.partial(p) for k, p in paths[one].items()} for one in pairs}

        spool = stack.enter_context(SpooledTemporaryFile(BYTES_IN_MEMORY, prefix="lexweave-"))
        passages = Passages(parallel, names, subwords, bool(offsets or export), spool)
        given = Gold.read(passages, gold, test, Reading(gold_base, gold_reversed, gold_format))
        given = given if teaches else given._replace(teaching={})
        gold_complete = gold_complete or given.complete
        label = "weave-gold" if given.teaching else _name(settings)
        preview = Preview(label, passages, given, not all) if out else None
        if all:
            scores = []
            _align_all(passages, settings, options, aside, outputs.partial(made["groups"]), preview)
        else:
            model_path = aside[pairs[0]].get("aligner")
            linkings = _learn(passages, settings, options, given, gold_complete, model_path)
            fair = linkings if test else {_name(settings): linkings[_name(settings)]}
            scores = given.scores(passages.corpus, fair)
            write_pair(passages, linkings[label], aside[pairs[0]], preview)
        _note_if_small(passages, settings)
        if preview:
            write_command_page(
                outputs.partial(made["report"]),
                f"Links between {' and '.join(names if all else names[:2])}",
                notes,
                {f"Scores on {Path(test or gold or '').name}": scores},
                (),
                preview.explorer(gold_complete),
                provenance_of(inputs),
                {"method": label, "encoder": settings.encoder or None, **vars(options)},
            )
    return made


def _check_arguments(files: Any, pair: Any, paths: Mapping[str, Any]) -> None:
    if isinstance(files, str | PathLike) or not isinstance(files, Iterable):
        raise UserError("align takes a list of files")
    if isinstance(files, Mapping) or any(not isinstance(file, str | PathLike) for file in files):
        raise UserError(
            "align takes files; lexweave.Aligner.fit takes sentences or lists of tokens"
        )
    if pair is not None and not (
        isinstance(pair, list | tuple) and [isinstance(name, str) for name in pair] == [True, True]
    ):
        raise UserError(f"pair must be the names of two editions, and is {pair!r:.60}")
    for name, path in paths.items():
        if not isinstance(path, str | PathLike | None):
            raise UserError(f"{name} must be a path, and is {path!r:.60}")


def _settings(
    name: str | None, encoder: object, bridges: int, cores: int | None, teaches: bool, every: bool
) -> Settings:
    method = method_named(str(name or "weave"))
    if method.family == "weave":
        return Settings.checked(name, encoder, bridges, cores=cores, taught=teaches)
    if encoder or every:
        raise UserError(f"{'--all' if every else '--encoder'} is for weave, and not for {name}")
    _check_installed(method)
    return replace(Settings.checked(bridges=bridges, cores=cores), method=method)


def _check_installed(method: Method) -> None:
    """Before the texts are read."""
    if method.eflomal_run:
        with requiring(method.needs):
            import eflomal  # noqa: F401


def _editions(names: list[str], settings: Settings, has_pair: bool, every: bool) -> list[str]:
    if len(names) < 2:
        raise UserError(f"there is only one text, {names[0]}; give its translation too")
    if len(names) > 2 and not (has_pair or every):
        raise UserError(
            f"there are {len(names)} texts ({', '.join(names)}); give --pair A B or --all"
        )
    return names if every or (settings.method.bridges and settings.bridges) else names[:2]


def _name(settings: Settings) -> str:
    """Of the method, before it learns from any gold."""
    if settings.method.name not in ("weave", "weave-gold"):
        return settings.method.name
    return "weave-encoder" if settings.encoder else "weave"


def _learn(
    passages: Passages,
    settings: Settings,
    options: LinkOptions,
    gold: Gold,
    complete: bool,
    model_path: Path | None,
) -> dict[str, Linking]:
    """By name, the method and what it has become by any gold."""
    corpus, cores = passages.corpus, settings.cores
    if settings.method.family != "weave":
        return {_name(settings): by_method(settings.method, corpus, options, cores)}
    model = fit_model(corpus, settings, gold.teaching, complete)
    if model_path:
        save_model(model_path, model)
    models = {_name(settings): model}
    if gold.teaching:
        models = {_name(settings): model.untaught(), "weave-gold": model}
    return {name: by_model(model, options, cores) for name, model in models.items()}


def _align_all(
    passages: Passages,
    settings: Settings,
    options: LinkOptions,
    paths: Mapping[Pair, Mapping[str, Path]],
    groups: Path,
    preview: Preview | None,
) -> None:
    from lexweave.command.align_groups import write_corpus_groups

    trained = Trained.of(passages.corpus, settings, every_pair=True)
    write_corpus_groups(groups, passages, trained)
    for pair, files in paths.items():
        save_model(files["aligner"], model := trained.model(pair))
        shown = preview if pair[0] == passages.sides.pair[0] else None
        write_pair(passages, by_model(model, options, settings.cores), files, shown)


def _note_if_small(passages: Passages, settings: Settings) -> None:
    takes_encoder = settings.method.family == "weave" and not settings.method.style
    if passages.sides.both < FEWEST_SENTENCES and takes_encoder and not settings.encoder:
        log.warning(
            "the texts are too small to learn much from (sentence pairs: %d); add more, or give "
            "--encoder, which brings a pretrained model's knowledge of about 100 languages",
            passages.sides.both,
        )
