GNN = config["alignment"]["gnn"]
HEURISTICS = "intersection|union|grow-diag|gdf|gdfa"
ALIGNED_PAIRS = [list(ALIGNMENT.requests[name].editions) for name in ALIGNMENT.aligned]


rule train_gnn:
    """Learn to predict links from the verse graphs."""
    input:
        graphs=expand(rules.describe_graphs.output.graphs, purpose="training", shard=SHARDS),
        vectors=rules.embed_words.output.vectors,
    output:
        weights=f"{OWN}/gnn/weights.safetensors",
    log:
        f"{OWN}/logs/train_gnn.log",
    benchmark:
        f"{OWN}/benchmarks/train_gnn.tsv"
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
        graphs=[f"{OWN}/graphs/aligned/{{shard}}.parquet"],
        weights=rules.train_gnn.output.weights,
    output:
        scores=f"{OWN}/scores/gnn/{{shard}}.parquet",
    log:
        f"{OWN}/logs/score_with_gnn/{{shard}}.log",
    benchmark:
        f"{OWN}/benchmarks/score_with_gnn/{{shard}}.tsv"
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
        scores=f"{OWN}/scores/{{aligner}}-{{heuristic}}/{{shard}}.parquet",
    log:
        f"{OWN}/logs/score_with_baseline/{{aligner}}-{{heuristic}}/{{shard}}.log",
    benchmark:
        f"{OWN}/benchmarks/score_with_baseline/{{aligner}}-{{heuristic}}/{{shard}}.tsv"
    wildcard_constraints:
        aligner="wadad|nmf",
        heuristic=HEURISTICS,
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


rule learn_style:
    """Learn from gold links how they were annotated, and align the pair in that style."""
    input:
        learning_inputs,
        verses=rules.choose_aligned_verses.output.verses,
    output:
        links=f"{OWN}/links/{{pair}}/{{method}}/{{repeat}}.parquet",
        scorer=f"{OWN}/links/{{pair}}/{{method}}/{{repeat}}.safetensors",
    log:
        f"{OWN}/logs/learn_style/{{pair}}/{{method}}/{{repeat}}.log",
    benchmark:
        f"{OWN}/benchmarks/learn_style/{{pair}}/{{method}}/{{repeat}}.tsv"
    conda:
        "../../envs/torch.yaml"
    resources:
        mem_mb=memory(4000),
        runtime=60,
    params:
        code=fingerprint("alignment/learn_style"),
        plan=learning_plan,
        seed=lambda wildcards: config["seed"] + int(wildcards.repeat),
    script:
        "../scripts/alignment/learn_style.py"


rule decode_scores:
    """Turn an aligner's scores into links."""
    input:
        scores=score_shards,
        bilingual=lambda wildcards: bilingual_links(wildcards.decoder, wildcards.pair.split("__")),
    output:
        links=f"{OWN}/links/{{pair}}/{{aligner}}-{{decoder}}.parquet",
    log:
        f"{OWN}/logs/decode_scores/{{pair}}/{{aligner}}-{{decoder}}.log",
    benchmark:
        f"{OWN}/benchmarks/decode_scores/{{pair}}/{{aligner}}-{{decoder}}.tsv"
    wildcard_constraints:
        aligner="gnn|wadad|nmf",
    group:
        "links"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=10,
    params:
        code=fingerprint("alignment/decode_scores"),
        alpha=lambda wildcards: config["alignment"]["alpha"] if wildcards.aligner == "gnn" else 0,
    script:
        "../scripts/alignment/decode_scores.py"


rule symmetrise:
    """Combine eflomal's two directions."""
    input:
        directed=lambda wildcards: directed_links(
            "feed" if wildcards.aligner == "eflomal-feed" else "stock", wildcards.pair.split("__")
        ),
    output:
        links=f"{OWN}/links/{{pair}}/{{aligner}}-{{heuristic}}.parquet",
    log:
        f"{OWN}/logs/symmetrise/{{pair}}/{{aligner}}-{{heuristic}}.log",
    benchmark:
        f"{OWN}/benchmarks/symmetrise/{{pair}}/{{aligner}}-{{heuristic}}.tsv"
    wildcard_constraints:
        aligner="eflomal|eflomal-feed",
        heuristic=HEURISTICS,
    group:
        "links"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("alignment/symmetrise"),
    script:
        "../scripts/alignment/symmetrise.py"
