GRAPH = config["alignment"]["graph"]
GNN = config["alignment"]["gnn"]
SHARDS = range(GRAPH["shards"])
ALIGNED_PAIRS = [list(ALIGNMENT.requests[name].editions) for name in ALIGNMENT.aligned]


rule choose_training_verses:
    """Draw the verses that the GNN learns from. Gold has no part in this."""
    input:
        editions=REQUESTED_EDITIONS,
    output:
        verses=f"{RUN}/verses/training.parquet",
    log:
        f"{RUN}/logs/choose_training_verses.log",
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
        versions=f"{RUN}/graph-versions.txt",
    log:
        f"{RUN}/logs/list_graph_source.log",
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
        verses=f"{RUN}/verses/{{purpose}}.parquet",
    output:
        graphs=f"{RUN}/graphs/{{purpose}}/{{shard}}.parquet",
    log:
        f"{RUN}/logs/describe_graphs/{{purpose}}/{{shard}}.log",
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


rule train_gnn:
    """Learn to predict links from the verse graphs."""
    input:
        graphs=expand(rules.describe_graphs.output.graphs, purpose="training", shard=SHARDS),
        vectors=rules.embed_words.output.vectors,
    output:
        weights=f"{RUN}/gnn/weights.safetensors",
    log:
        f"{RUN}/logs/train_gnn.log",
    conda:
        "../../envs/torch-cuda.yaml" if config["gpus"] else "../../envs/torch.yaml"
    threads: 2
    resources:
        mem_mb=memory(8000),
        runtime=720,
        gpu=config["gpus"],
    params:
        code=fingerprint("alignment/train_gnn"),
        settings=GNN,
        requested=ALIGNMENT.central_editions,
        seed=config["seed"],
        # Not an output, or Snakemake would delete it before the job could resume from it.
        checkpoint=subpath(output.weights, parent=True),
    script:
        "../scripts/alignment/train_gnn.py"


rule score_with_gnn:
    """Give each pair of tokens in one shard of verses the GNN's probability of a link."""
    input:
        graphs=[f"{RUN}/graphs/aligned/{{shard}}.parquet"],
        weights=rules.train_gnn.output.weights,
    output:
        scores=f"{RUN}/scores/gnn/{{shard}}.parquet",
    log:
        f"{RUN}/logs/score_with_gnn/{{shard}}.log",
    conda:
        "../../envs/torch.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=60,
    params:
        code=fingerprint("alignment/score_with_gnn"),
        pairs=ALIGNED_PAIRS,
    script:
        "../scripts/alignment/score_with_gnn.py"


rule score_with_baseline:
    """Score each pair of tokens in one shard of verses with WAdAd or NMF."""
    input:
        source=rules.list_graph_source.output.source,
        versions=rules.list_graph_source.output.versions,
        verses=rules.choose_aligned_verses.output.verses,
    output:
        scores=f"{RUN}/scores/{{method}}/{{shard}}.parquet",
    log:
        f"{RUN}/logs/score_with_baseline/{{method}}/{{shard}}.log",
    wildcard_constraints:
        method=any_method(lambda method: method.decoder == "argmax"),
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=60,
    params:
        code=fingerprint("alignment/score_with_baseline"),
        pairs=ALIGNED_PAIRS,
        shards=len(SHARDS),
        seed=config["seed"],
    script:
        "../scripts/alignment/score_with_baseline.py"


rule decode_scores:
    """Turn an aligner's scores into links."""
    input:
        scores=score_shards,
        bilingual=lambda wildcards: eflomal_links(wildcards.method, wildcards.pair.split("__")),
    output:
        links=f"{RUN}/links/{{pair}}/{{method}}.parquet",
    log:
        f"{RUN}/logs/decode_scores/{{pair}}/{{method}}.log",
    wildcard_constraints:
        method=any_method(lambda method: method.on_graphs),
    group:
        "links"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=10,
    params:
        code=fingerprint("alignment/decode_scores"),
        alpha=lambda wildcards: (
            config["alignment"]["alpha"] if METHODS[wildcards.method].family == "gnn" else 0
        ),
    script:
        "../scripts/alignment/decode_scores.py"
