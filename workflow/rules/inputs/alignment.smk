from functools import cache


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


def posterior_files(pairs):
    return [f"{WORK}/posteriors/{first}__{second}.parquet" for first, second in pairs]


@cache
def direct_pairs():
    """Those whose own links are wanted. Any other pair only leads to a bridge."""
    targets = TAGGING.targets.items()
    tagging = (tuple(sorted([name, source])) for name, own in targets for source in own.sources)
    return {*ALIGNMENT.requested, *tagging, *TRANSLATION.edition_pairs}


def tokenisers(pair, method):
    """Of the pair's editions, and then of its bridges."""
    editions = pair.split("__")
    names = [*editions, *WEAVE.bridges_of(editions, method)]
    return {name: CORPUS.editions[name]["tokeniser"] for name in names}


def pair_files(pair, method):
    """What weave reads of a pair."""
    pairs = WEAVE.pairs(tuple(pair.split("__")), method)
    return {
        "stems": [STEMS.format(edition=name) for name in tokenisers(pair, method)],
        "pair_models": [f"{WORK}/pair-models/{a}__{b}.safetensors" for a, b in pairs],
        "posteriors": posterior_files(pairs),
    }


def stored_pair(pair, method):
    """The fields of a `StoredPair`."""
    files = pair_files(pair, method)
    del files["posteriors"]
    return {"tokenisers": tokenisers(pair, method), **files}


def learning_plan(wildcards):
    """The files from which a method learns, and the gold that it must not see."""
    pair, request = wildcards.pair, ALIGNMENT.requests[wildcards.pair]
    method = METHODS[wildcards.method]
    teachers = ALIGNMENT.teachers(pair) if method.learns_from == "other-pairs" else []
    scored = ALIGNMENT.is_scored(pair, wildcards.method)
    return {
        "pair": stored_pair(pair, method.name),
        "gold": [f"{RUN}/gold/{pair}.parquet"] if request.gold and not teachers and scored else [],
        "train": f"{RUN}/train/{pair}.parquet" if request.train and not teachers else None,
        "verses": method.gold_verses,
        "others": [
            (stored_pair(other, method.name), f"{RUN}/train/{other}.parquet") for other in teachers
        ],
    }


def learning_inputs(wildcards):
    plan = learning_plan(wildcards)
    files = list(plan["gold"])
    for pair, train in [(plan["pair"], plan["train"]), *plan["others"]]:
        files += [*pair["stems"], *pair["pair_models"], *filter(None, [train])]
    return files


def stored_links(pair, method, repeat=0):
    name = f"{method}/{repeat}" if METHODS[method].learns_from else method
    return f"{RUN}/links/{pair}/{name}.parquet"


def exported(pair):
    files = []
    for method in ALIGNMENT.methods_of(pair):
        kinds = ["scores", "lexicon.tsv"] if ALIGNMENT.line_for_line else []
        if METHODS[method].family == "weave":
            kinds = ["links", "scores", "lexicon.tsv", "model"]
        files += [f"{RESULTS}/links/{pair}.{method}.{kind}" for kind in kinds]
    return files


def gold_files(wildcards):
    return getattr(ALIGNMENT.requests[wildcards.pair], wildcards.kind)


def edition_files_of(pair):
    return expand(CHECKED, edition=pair.split("__"))


def pair_editions(wildcards):
    return edition_files_of(wildcards.pair)


def score_shards(wildcards):
    """The GNN's methods decode the same scores."""
    aligner = "gnn" if METHODS[wildcards.method].family == "gnn" else wildcards.method
    return [f"{RUN}/scores/{aligner}/{shard}.parquet" for shard in SHARDS]


def table_rows(pair):
    """For each method, its links. One that draws 100 verses is repeated with other draws."""
    repeats = config["alignment"]["weave"]["repeats"]
    return [
        {
            **ALIGNMENT.labels(pair, method),
            "family": METHODS[method].family,
            "runs": [
                stored_links(pair, method, repeat)
                for repeat in range(repeats if METHODS[method].gold_verses else 1)
                if ALIGNMENT.is_scored(pair, method)
            ],
        }
        for method in ALIGNMENT.methods_of(pair)
    ]


def eflomal_links(method, pair):
    """Those that a method symmetrises, or that its decoder adds to."""
    original = METHODS[method].decoder == "tgdfa-orig"
    run = config["alignment"]["original_links"] if original else METHODS[method].eflomal_run
    return directed_links(run, pair)


def variant_settings(wildcards):
    """`without-word` leaves a feature out, and `verses-100` sets the size. Each is one pass."""
    kind, _, value = wildcards.variant.partition("-")
    if kind == "verses":
        return GNN | {"most_verses": int(value), "min_visits": 0}
    ablated = None if value == "nothing" else value
    return GNN | {"most_verses": ANALYSIS["training_verses"], "min_visits": 0, "ablated": ablated}
