ANALYSIS = config["analysis"]
VARIANTS = [
    *(f"without-{feature}" for feature in ["nothing", *ANALYSIS["ablations"]]),
    *(f"verses-{size}" for size in ANALYSIS["training_sizes"]),
]
ALIGNED_GRAPHS = expand(rules.describe_graphs.output.graphs, purpose="aligned", shard=SHARDS)
ANALYSED_PAIRS = [
    {
        "label": request.label,
        "editions": list(request.editions),
        "gold": f"{RUN}/gold/{name}.parquet",
    }
    for name, request in ALIGNMENT.requests.items()
    if request.gold
]
ANALYSED_GOLD = [pair["gold"] for pair in ANALYSED_PAIRS]
TGDFA_LINKS = [
    {
        method: eflomal_links(method, pair["editions"])
        for method in method_names(lambda method: method.family == "gnn")
    }
    for pair in ANALYSED_PAIRS
]
FREQUENCY_LINKS = [
    {
        method: f"{RUN}/links/{'__'.join(pair['editions'])}/{method}.parquet"
        for method in ANALYSIS["frequency_methods"]
    }
    for pair in ANALYSED_PAIRS
]


rule choose_analysed_verses:
    """Draw the gold verses on which the variants of the GNN are compared."""
    input:
        gold=ANALYSED_GOLD,
    output:
        verses=f"{RUN}/verses/analysed.parquet",
    log:
        f"{RUN}/logs/choose_analysed_verses.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("analysis/choose_analysed_verses"),
        size=ANALYSIS["scored_verses"],
        seed=config["seed"],
    script:
        "../scripts/analysis/choose_analysed_verses.py"


use rule train_gnn as train_variant with:
    output:
        weights=f"{RUN}/variants/{{variant}}/weights.safetensors",
    log:
        f"{RUN}/logs/train_variant/{{variant}}.log",
    threads: 1
    params:
        settings=variant_settings,


use rule score_with_gnn as score_with_variant with:
    input:
        graphs=ALIGNED_GRAPHS,
        verses=rules.choose_analysed_verses.output.verses,
        weights=rules.train_variant.output.weights,
    output:
        scores=f"{RUN}/variants/{{variant}}/scores.parquet",
    log:
        f"{RUN}/logs/score_with_variant/{{variant}}.log",


VARIANT_SCORES = {name: expand(rules.score_with_variant.output, variant=name) for name in VARIANTS}
VARIANT_SCORES["verses-all"] = expand(rules.score_with_gnn.output.scores, shard=SHARDS)


rule compare_variants:
    """Table 3 and Figure 3."""
    input:
        [ANALYSED_GOLD, *VARIANT_SCORES.values(), *(links.values() for links in TGDFA_LINKS)],
        verses=rules.choose_analysed_verses.output.verses,
        training=rules.choose_training_verses.output.verses,
    output:
        tsv=shown(f"{RESULTS}/analysis-ablations.tsv", "analysis"),
        markdown=f"{RESULTS}/analysis-ablations.md",
        sizes_tsv=shown(f"{RESULTS}/analysis-training-size.tsv", "analysis"),
        sizes_markdown=f"{RESULTS}/analysis-training-size.md",
        sizes=shown(f"{RESULTS}/analysis-training-size.png", "analysis"),
    log:
        f"{RUN}/logs/compare_variants.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=30,
    params:
        code=fingerprint("analysis/compare_variants"),
        pairs=ANALYSED_PAIRS,
        bilingual=TGDFA_LINKS,
        scores=VARIANT_SCORES,
        alpha=config["alignment"]["alpha"],
        published=published("ablations"),
    script:
        "../scripts/analysis/compare_variants.py"


rule align_by_communities:
    """Table 1."""
    input:
        gold=ANALYSED_GOLD,
        graphs=ALIGNED_GRAPHS,
    output:
        tsv=shown(f"{RESULTS}/analysis-communities.tsv", "analysis"),
        markdown=f"{RESULTS}/analysis-communities.md",
    log:
        f"{RUN}/logs/align_by_communities.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=30,
    params:
        code=fingerprint("analysis/align_by_communities"),
        pairs=ANALYSED_PAIRS,
        published=published("communities"),
    script:
        "../scripts/analysis/align_by_communities.py"


rule score_by_frequency:
    """Figure 4."""
    input:
        [ANALYSED_GOLD, *(links.values() for links in FREQUENCY_LINKS)],
        editions=[f"{WORK}/editions/{pair['editions'][0]}.parquet" for pair in ANALYSED_PAIRS],
    output:
        tsv=shown(f"{RESULTS}/analysis-frequency.tsv", "analysis"),
        markdown=f"{RESULTS}/analysis-frequency.md",
        figure=shown(f"{RESULTS}/analysis-frequency.png", "analysis"),
    log:
        f"{RUN}/logs/score_by_frequency.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("analysis/score_by_frequency"),
        pairs=ANALYSED_PAIRS,
        links=FREQUENCY_LINKS,
    script:
        "../scripts/analysis/score_by_frequency.py"


rule draw_verse:
    """Figure 1."""
    input:
        source=rules.list_graph_source.output.source,
        versions=rules.list_graph_source.output.versions,
        verses=rules.choose_analysed_verses.output.verses,
    output:
        figure=shown(f"{RESULTS}/analysis-verse.png", "analysis"),
    log:
        f"{RUN}/logs/draw_verse.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("analysis/draw_verse"),
        results=subpath(input.source, ancestor=2),
        verse=ANALYSIS["drawn_verse"],
        editions=ANALYSIS["drawn_editions"]
        or list(dict.fromkeys([*ANALYSED_PAIRS[0]["editions"], *CORPUS.editions]))[:12],
    script:
        "../scripts/analysis/draw_verse.py"


TARGETS["analysis"] = [
    *rules.align_by_communities.output,
    *rules.compare_variants.output,
    *rules.score_by_frequency.output,
    *rules.draw_verse.output,
]
