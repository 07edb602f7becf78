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
    """What is tracked of downloads. Their places and addresses may change with no rerun, so they
    reach jobs through functions that take `input`, whose values Snakemake does not track."""
    return [pin["sha256"] for pin in pinned(*named)]


def paths(*named):
    return [path for files in named for path in files.paths]


def memory(megabytes):
    """More on each retry."""
    return lambda wildcards, attempt: megabytes * attempt


def edition_files(wildcards):
    edition = wildcards.edition
    mappings = CORPUS.mappings(CORPUS.editions[edition]["versification"])
    return CORPUS.texts[edition], CORPUS.vref(edition), *mappings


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
    return f"{WORK}/eflomal/{'feed' if ALIGNMENT.feed_is_stock else run}/{first}__{second}.parquet"


def requested_links(names):
    return [directed_links("feed", ALIGNMENT.requests[name].editions) for name in names]


def gold_files(wildcards):
    return ALIGNMENT.requests[wildcards.pair].gold


def pair_editions(wildcards):
    return expand(rules.check_edition.output.edition, edition=wildcards.pair.split("__"))


def score_shards(wildcards):
    aligner = "gnn" if wildcards.aligner == "gnn" else f"{wildcards.aligner}-{wildcards.decoder}"
    return [f"{OWN}/scores/{aligner}/{shard}.parquet" for shard in SHARDS]


def method_links(pair):
    return {method: f"{OWN}/links/{pair}/{method}.parquet" for method in ALIGNMENT.methods}


def initial_links(wildcards):
    run = config["alignment"]["original_links"] if wildcards.decoder == "tgdfa-orig" else "feed"
    return directed_links(run, wildcards.pair.split("__"))


def published(table):
    return {
        f"{row['subject']} {row['method']}": row["value"]
        for row in PUBLISHED
        if row["table"] == table
    }


def target(name):
    """A target's files, or a short message if the config gives it no data."""

    def files(wildcards):
        if name not in TARGETS:
            raise WorkflowError(f"the config has no data for `{name}`; see config/README.md")
        return TARGETS[name]

    return files


def task_of(wildcards):
    return TRANSLATION.tasks[wildcards.task]


def outside_gold(wildcards):
    return [files for _, files in task_of(wildcards).gold]


def graph_files(wildcards):
    return [files for _, files in TRANSLATION.graphs[wildcards.graph]]


def inferred_files(task):
    return [f"{TASKS}/{task}/{job}.parquet" for job in TRANSLATION.tasks[task].jobs]
