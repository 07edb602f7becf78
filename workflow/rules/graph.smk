GRAPH = config["alignment"]["graph"]
SHARDS = range(GRAPH["shards"])
REQUESTED_EDITIONS = [edition_files_of(pair) for pair in ALIGNMENT.requests]


rule place_gold:
    """Check gold links against the editions, and move them onto the canonical verses."""
    input:
        editions=pair_editions,
        listing=lambda wildcards: LISTING.format(edition=wildcards.pair.split("__")[0]),
        gold=lambda wildcards: awaited(gold_files(wildcards)),
    output:
        gold=f"{OWN}/{{kind}}/{{pair}}.parquet",
    log:
        f"{OWN}/logs/place_gold/{{kind}}/{{pair}}.log",
    benchmark:
        f"{OWN}/benchmarks/place_gold/{{kind}}/{{pair}}.tsv"
    wildcard_constraints:
        kind="gold|train",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("alignment/place_gold"),
        checksums=lambda wildcards: checksums(gold_files(wildcards)),
        pinned=lambda wildcards, input: pinned(gold_files(wildcards)),
        gold=lambda wildcards, input: gold_files(wildcards).paths[0],
        replaced=lambda wildcards: bool(ALIGNMENT.requests[wildcards.pair].texts),
        reading=lambda wildcards: ALIGNMENT.requests[wildcards.pair].reading,
        sample=lambda wildcards: ALIGNMENT.requests[wildcards.pair].sample
        * (wildcards.kind == "gold"),
    script:
        "../scripts/alignment/place_gold.py"


rule choose_training_verses:
    """Draw the verses that the GNN learns from. Gold has no part in this."""
    input:
        editions=REQUESTED_EDITIONS,
    output:
        verses=f"{OWN}/verses/training.parquet",
    log:
        f"{OWN}/logs/choose_training_verses.log",
    benchmark:
        f"{OWN}/benchmarks/choose_training_verses.tsv"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("alignment/choose_training_verses"),
        pairs=REQUESTED_EDITIONS,
        size=GRAPH["training_verses"],
        seed=config["seed"],
    script:
        "../scripts/alignment/choose_training_verses.py"


rule choose_aligned_verses:
    """List the verses to align: all that a requested pair shares, or only those with gold."""
    input:
        editions=REQUESTED_EDITIONS,
        gold=(
            expand(rules.place_gold.output.gold, kind="gold", pair=ALIGNMENT.aligned)
            if config["alignment"]["verses"] == "gold"
            else []
        ),
    output:
        verses=f"{OWN}/verses/aligned.parquet",
    log:
        f"{OWN}/logs/choose_aligned_verses.log",
    benchmark:
        f"{OWN}/benchmarks/choose_aligned_verses.tsv"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("alignment/choose_aligned_verses"),
        pairs=REQUESTED_EDITIONS,
    script:
        "../scripts/alignment/choose_aligned_verses.py"


rule list_graph_source:
    """Name the files from which any verse's graph can be built."""
    input:
        editions=expand(CHECKED, edition=sorted(CORPUS.editions)),
        types=FEED_TYPES,
        links=FEED_LINKS,
    output:
        source=f"{RESULTS}/links/graph.json",
        # Changes whenever one of the files does. Later jobs depend on this in their place, since
        # thousands of inputs to each would make the DAG take minutes to build.
        versions=f"{OWN}/graph-versions.txt",
    log:
        f"{OWN}/logs/list_graph_source.log",
    benchmark:
        f"{OWN}/benchmarks/list_graph_source.tsv"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("alignment/list_graph_source"),
        editions=sorted(CORPUS.editions),
        closed=GRAPH["closed"],
    script:
        "../scripts/alignment/list_graph_source.py"


rule describe_graphs:
    """Build one shard of verse graphs, with their centralities and communities."""
    input:
        source=rules.list_graph_source.output.source,
        versions=rules.list_graph_source.output.versions,
        verses=f"{OWN}/verses/{{purpose}}.parquet",
    output:
        graphs=f"{OWN}/graphs/{{purpose}}/{{shard}}.parquet",
    log:
        f"{OWN}/logs/describe_graphs/{{purpose}}/{{shard}}.log",
    benchmark:
        f"{OWN}/benchmarks/describe_graphs/{{purpose}}/{{shard}}.tsv"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=60,
    params:
        code=fingerprint("alignment/describe_graphs"),
        shards=len(SHARDS),
    script:
        "../scripts/alignment/describe_graphs.py"


rule embed_words:
    """Give each type a vector from the verses that it occurs in."""
    input:
        types=FEED_TYPES,
    output:
        vectors=f"{WORK}/vectors/{config['seed']}.safetensors",
    log:
        f"{WORK}/logs/embed_words/{config['seed']}.log",
    benchmark:
        f"{WORK}/benchmarks/embed_words/{config['seed']}.tsv"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(4000),
        runtime=20,
    params:
        code=fingerprint("alignment/embed_words"),
        seed=config["seed"],
    script:
        "../scripts/alignment/embed_words.py"
