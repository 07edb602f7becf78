def awaited(*named):
    """What a job waits for before it reads these files.

    A download is never a rule's output, since Snakemake would delete a copy placed by hand.
    """
    return [
        path
        for files in named
        for path in [f"{WORK}/downloads/{source}.done" for source in files.pinned] or files.paths
    ]


def pinned(*named):
    """The downloads among these files, which the job that reads them verifies once more."""
    return [pin for files in named for pins in files.pinned.values() for pin in pins]


def checksums(*named):
    """What is tracked of these files. A download's place and address may change with no rerun, so
    they reach jobs through functions that take `input`, whose values Snakemake does not track."""
    return [checksum for files in named for checksum in files.checksums]


def paths(*named):
    return [path for files in named for path in files.paths]


def memory(megabytes):
    """More on each retry."""
    return lambda wildcards, attempt: megabytes * attempt


def edition_files(wildcards):
    edition = wildcards.edition
    mappings = CORPUS.mappings(CORPUS.editions[edition]["versification"])
    return CORPUS.texts[edition], CORPUS.vref(edition), *mappings


def with_first(wildcards):
    """A text that is no Bible is set beside the first edition."""
    return wildcards.edition, CORPUS.panel[0]


def text_files(wildcards):
    return [f for name in with_first(wildcards) for f in (CORPUS.texts[name], CORPUS.vref(name))]


def listings(*editions):
    """If output is line for line with these editions' files, what that takes."""
    return expand(LISTING, edition=editions) if ALIGNMENT.own_ids else []


def replacement_files(wildcards):
    return [
        files
        for request in ALIGNMENT.replacing(wildcards.edition)
        for files in (request.texts[wildcards.edition], *CORPUS.mappings(request.versification))
    ]


def replacements(wildcards, input):
    return [
        {
            "path": request.texts[wildcards.edition].paths[0],
            "versification": request.versification,
            "mappings": paths(*CORPUS.mappings(request.versification)),
        }
        for request in ALIGNMENT.replacing(wildcards.edition)
    ]


def stem_letters(wildcards):
    return ALIGNMENT.eflomal(wildcards.run, "", "")["stem_letters"]


def eflomal_effort(wildcards):
    settings = ALIGNMENT.eflomal(wildcards.run, wildcards.first, wildcards.second)
    return {key: settings[key] for key in ("samplers", "effort")}


def directed_links(run, pair):
    """Each pair is aligned once, in alphabetical order, and once if both runs are the same."""
    first, second = sorted(pair)
    run = "feed" if ALIGNMENT.feed_is_stock(first, second) else run
    return f"{WORK}/eflomal/{run}/{first}__{second}.parquet"


def leg_files(legs):
    return [f"{WORK}/legs/{first}__{second}.parquet" for first, second in legs]


def pair_files(pair, method="weave"):
    """What weave reads of a pair."""
    editions = tuple(pair.split("__"))
    return {
        "words": {edition: f"{WORK}/words/{edition}.parquet" for edition in editions},
        "legs": leg_files(WEAVE.legs(editions, method)),
    }


def woven_editions(wildcards):
    editions = wildcards.pair.split("__")
    return [*editions, *WEAVE.bridges_of(editions, wildcards.method)]


def learning_plan(wildcards):
    """The files from which a method learns, and the gold that it must not see."""
    pair, request = wildcards.pair, ALIGNMENT.requests[wildcards.pair]
    teachers = ALIGNMENT.teachers(pair) if wildcards.method == "weave-other-pair" else []
    scored = ALIGNMENT.is_scored(pair, wildcards.method)
    return {
        "pair": pair_files(pair),
        "gold": [f"{OWN}/gold/{pair}.parquet"] if request.gold and not teachers and scored else [],
        "train": f"{OWN}/train/{pair}.parquet" if request.train and not teachers else None,
        "verses": 100 if wildcards.method == "weave-100-verses" else None,
        "others": [(pair_files(other), f"{OWN}/train/{other}.parquet") for other in teachers],
    }


def learning_inputs(wildcards):
    plan = learning_plan(wildcards)
    files = list(plan["gold"])
    for pair, train in [(plan["pair"], plan["train"]), *plan["others"]]:
        files += [*pair["words"].values(), *pair["legs"], *filter(None, [train])]
    return files


def stored_links(pair, method, repeat=0):
    name = f"{method}/{repeat}" if method in LEARNED else method
    return f"{OWN}/links/{pair}/{name}.parquet"


def exported(pair):
    """Its text files, and the stored ones from which a trained aligner is loaded."""
    files = []
    for method in ALIGNMENT.methods_of(pair):
        kinds = ["scores", "lexicon.tsv"] if ALIGNMENT.own_ids else []
        if method.startswith("weave"):
            kinds = ["links", "scores", "lexicon.tsv", "json"]
            legs = WEAVE.legs(tuple(pair.split("__")), method)
            files += leg_files(legs) + [
                f"{WORK}/words/{name}.parquet" for leg in legs for name in leg
            ]
        files += [f"{RESULTS}/links/{pair}.{method}.{kind}" for kind in kinds]
    return list(dict.fromkeys(files))


def gold_files(wildcards):
    return getattr(ALIGNMENT.requests[wildcards.pair], wildcards.kind)


def edition_files_of(pair):
    return expand(CHECKED, edition=pair.split("__"))


def pair_editions(wildcards):
    return edition_files_of(wildcards.pair)


def score_shards(wildcards):
    aligner = "gnn" if wildcards.aligner == "gnn" else f"{wildcards.aligner}-{wildcards.decoder}"
    return [f"{OWN}/scores/{aligner}/{shard}.parquet" for shard in SHARDS]


def table_rows(pair):
    """For each method, its links. One that draws 100 verses is repeated with other draws."""
    repeats = config["alignment"]["weave"]["repeats"]
    return [
        {
            **ALIGNMENT.labels(pair, method),
            "runs": [
                stored_links(pair, method, repeat)
                for repeat in range(repeats if method == "weave-100-verses" else 1)
                if ALIGNMENT.is_scored(pair, method)
            ],
        }
        for method in ALIGNMENT.methods_of(pair)
    ]


def bilingual_links(decoder, pair):
    """The eflomal links that a decoder of scores adds to."""
    run = config["alignment"]["original_links"] if decoder == "tgdfa-orig" else "feed"
    return directed_links(run, pair)


def published(table):
    return {
        f"{row['subject']} {row['method']}": row["value"]
        for row in PUBLISHED
        if row["table"] == table
    }


def target(name):
    """A target's files, or a short message if the config gives it no data."""

    def files(wildcards):
        for needed in (config["target"], name) if name in ("all", "report") else (name,):
            if needed not in TARGETS:
                raise WorkflowError(
                    f"the config has no data for `{needed}`; see docs/configuration.md"
                )
        return TARGETS[name]

    return files


def shown(path, stage):
    """An output that `snakemake --report` shows."""
    caption = str(ROOT / "workflow" / "report" / f"{stage}.rst")
    return report(path, caption=caption, category=stage, labels={"file": Path(path).name})


def link_sets(explorer):
    """What the explorer shows, as `pack_explorer` takes it."""
    sets = []
    for pair in explorer.pairs:
        methods = sorted(ALIGNMENT.methods_of(pair), key=lambda m: not m.startswith("weave"))
        own = [(method, "links", stored_links(pair, method)) for method in methods]
        if ALIGNMENT.requests[pair].gold:
            own.append(("gold", "gold", f"{OWN}/gold/{pair}.parquet"))
        sets += [(pair.split("__"), *about) for about in own]
    sets += [(leg, "", "leg", *leg_files([leg])) for leg in explorer.legs]
    return [dict(zip(("editions", "label", "kind", "path"), own)) for own in sets]


def word_lists(explorer, stages):
    """The title and the file of each table of word pairs that the report searches."""
    lists = []
    for pair in explorer.pairs:
        paths = [path for path in exported(pair) if path.endswith(".lexicon.tsv")]
        lists += [(f"lexicon {pair.replace('__', ' – ')}", path) for path in paths[:1]]
    for task in TRANSLATION.listed if "translation" in stages else ():
        if "weave" in TRANSLATION.tasks[task].methods:
            path = f"{RESULTS}/dictionaries/{task}/weave.explained.tsv"
            lists.append((f"inferred dictionary {task.removeprefix('own.')}", path))
    return lists


def job_logs(wildcards, input):
    """For each job of the run, in the order of the rules: its stage, its step and its log."""
    order = {rule: number for number, rule in enumerate(workflow.rules)}
    jobs = [
        job for job in workflow.dag.jobs if job.log and Path(job.rule.snakefile).stem in STAGE_OF
    ]
    jobs.sort(key=lambda job: (order[job.rule], str(job.log[0])))
    return [
        (STAGE_OF[Path(job.rule.snakefile).stem], job.rule.name, str(job.log[0])) for job in jobs
    ]


def task_of(wildcards):
    return TRANSLATION.tasks[wildcards.task]


def outside_gold(wildcards):
    return [files for _, files in task_of(wildcards).gold]


def graph_files(wildcards):
    return [files for _, files in TRANSLATION.graphs[wildcards.graph]]


def inferred_files(task):
    return [f"{TASKS}/{task}/{job}.parquet" for job in TRANSLATION.tasks[task].jobs]


def target_of(wildcards):
    return TAGGING.targets[wildcards.target]


def source_treebanks(wildcards):
    source = TAGGING.sources[wildcards.source]
    return source.train + source.test


def training_treebanks(wildcards):
    return [files for name in target_of(wildcards).sources for files in TAGGING.sources[name].train]


def voting_legs(target):
    sources = TAGGING.targets[target].sources
    return sorted({leg for source in sources for leg in WEAVE.legs((target, source))})


def voting_editions(wildcards):
    return sorted({edition for leg in voting_legs(wildcards.target) for edition in leg})


def projecting(wildcards):
    return target_of(wildcards).sources_of(wildcards.method)


def decoder_of(wildcards):
    return wildcards.method.removesuffix("-first").partition("-")[2]


def projecting_links(wildcards):
    pairs = [(wildcards.target, source) for source in projecting(wildcards)]
    if wildcards.method.startswith("gnn"):
        return [bilingual_links(decoder_of(wildcards), pair) for pair in pairs]
    return [directed_links("stock", pair) for pair in pairs]


def projecting_scores(wildcards):
    shards = SHARDS if wildcards.method.startswith("gnn") else ()
    return [f"{TAGS}/{wildcards.target}/scores/{shard}.parquet" for shard in shards]


def variant_settings(wildcards):
    """`without-word` leaves a feature out, and `verses-100` sets the size. Each is one pass."""
    kind, _, value = wildcards.variant.partition("-")
    if kind == "verses":
        return GNN | {"most_verses": int(value), "min_visits": 0}
    ablated = None if value == "nothing" else value
    return GNN | {"most_verses": ANALYSIS["training_verses"], "min_visits": 0, "ablated": ablated}
