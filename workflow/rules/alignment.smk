REQUESTED_EDITIONS = [edition_files_of(pair) for pair in ALIGNMENT.requests]
TABLE_PAIRS = [
    {
        "label": request.label,
        "note": request.note,
        "dev_verses": request.dev_verses,
        "gold": f"{RUN}/gold/{name}.parquet" if request.gold else None,
        "gold_file": request.gold and request.gold.paths[0],
        "rows": table_rows(name),
    }
    for name, request in ALIGNMENT.requests.items()
]
SCORED_PAIRS = [pair for pair in TABLE_PAIRS if pair["gold"]]
CALIBRATED = [
    ((pair["label"], row["method"], row["gold_used"]), pair["gold"], row["runs"][0])
    for pair in SCORED_PAIRS
    for row in pair["rows"]
    if row["family"] == "weave" and row["runs"]
]


rule place_gold:
    """Check gold links against the editions, and move them onto the canonical verses."""
    input:
        editions=pair_editions,
        listing=lambda wildcards: LISTING.format(edition=wildcards.pair.split("__")[0]),
        gold=lambda wildcards: awaited(gold_files(wildcards)),
    output:
        gold=f"{RUN}/{{kind}}/{{pair}}.parquet",
    log:
        f"{RUN}/logs/place_gold/{{kind}}/{{pair}}.log",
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
        verses=f"{RUN}/verses/aligned.parquet",
    log:
        f"{RUN}/logs/choose_aligned_verses.log",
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


rule learn_style:
    """Learn from gold links how they were annotated, and align the pair in that style."""
    input:
        learning_inputs,
        verses=rules.choose_aligned_verses.output.verses,
    output:
        links=f"{RUN}/links/{{pair}}/{{method}}/{{repeat}}.parquet",
        aligner=f"{RUN}/links/{{pair}}/{{method}}/{{repeat}}.model",
    log:
        f"{RUN}/logs/learn_style/{{pair}}/{{method}}/{{repeat}}.log",
    wildcard_constraints:
        method=any_method(lambda method: method.learns_from),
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


rule align_by_function:
    """Align a pair with a method that is one function of two texts."""
    input:
        editions=pair_editions,
    output:
        links=f"{RUN}/links/{{pair}}/{{method}}.parquet",
    log:
        f"{RUN}/logs/align_by_function/{{pair}}/{{method}}.log",
    wildcard_constraints:
        method=any_method(lambda method: method.family == "function"),
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=60,
    params:
        code=fingerprint("alignment/align_by_function"),
        function=lambda wildcards: fingerprint_function(METHODS[wildcards.method].function),
    script:
        "../scripts/alignment/align_by_function.py"


rule export_links:
    """Write a pair's tokens, and the links of the paper's methods, as text."""
    input:
        editions=pair_editions,
        listings=lambda wildcards: listings(*wildcards.pair.split("__")),
        verses=rules.choose_aligned_verses.output.verses,
        links=lambda wildcards: [stored_links(wildcards.pair, m) for m in ALIGNMENT.baselines],
    output:
        tokens=f"{RESULTS}/links/{{pair}}.tokens",
        layout=f"{RUN}/layouts/{{pair}}.parquet",
        links=[f"{RESULTS}/links/{{pair}}.{method}.links" for method in ALIGNMENT.baselines],
    log:
        f"{RUN}/logs/export_links/{{pair}}.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("alignment/export_links"),
    script:
        "../scripts/alignment/export_links.py"


rule export_lexicon:
    """Write the lexicon of one of the paper's methods, and score its links by that."""
    input:
        editions=pair_editions,
        links=lambda wildcards: stored_links(wildcards.pair, wildcards.method),
        layout=rules.export_links.output.layout,
    output:
        scores=f"{RESULTS}/links/{{pair}}.{{method}}.scores",
        lexicon=f"{RESULTS}/links/{{pair}}.{{method}}.lexicon.tsv",
    log:
        f"{RUN}/logs/export_lexicon/{{pair}}/{{method}}.log",
    wildcard_constraints:
        method=any_method(lambda method: method.family != "weave"),
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("alignment/export_lexicon"),
    script:
        "../scripts/alignment/export_lexicon.py"


rule export_weave:
    """Write weave's links with their confidences and lexicon."""
    input:
        links=lambda wildcards: stored_links(wildcards.pair, wildcards.method),
        editions=pair_editions,
        layout=rules.export_links.output.layout,
        tokens=rules.export_links.output.tokens,
    output:
        links=f"{RESULTS}/links/{{pair}}.{{method}}.links",
        scores=f"{RESULTS}/links/{{pair}}.{{method}}.scores",
        lexicon=f"{RESULTS}/links/{{pair}}.{{method}}.lexicon.tsv",
    log:
        f"{RUN}/logs/export_weave/{{pair}}/{{method}}.log",
    wildcard_constraints:
        method=any_method(lambda method: method.family == "weave"),
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("alignment/export_weave"),
    script:
        "../scripts/alignment/export_weave.py"


rule export_aligner:
    """Of the aligners that have learnt from gold, hand out that of the first draw."""
    input:
        aligner=f"{RUN}/links/{{pair}}/{{method}}/0.model",
    output:
        aligner=f"{RESULTS}/links/{{pair}}.{{method}}.model",
    log:
        f"{RUN}/logs/export_aligner/{{pair}}/{{method}}.log",
    wildcard_constraints:
        method=any_method(lambda method: method.learns_from),
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(500),
        runtime=5,
    params:
        code=fingerprint("alignment/export_aligner"),
    script:
        "../scripts/alignment/export_aligner.py"


rule tabulate_alignment:
    """Score every method on every pair, beside the paper's figures."""
    input:
        gold=[pair["gold"] for pair in SCORED_PAIRS],
        links=[path for pair in SCORED_PAIRS for row in pair["rows"] for path in row["runs"]],
    output:
        tsv=shown(f"{RESULTS}/alignment.tsv", "alignment"),
        markdown=f"{RESULTS}/alignment.md",
    log:
        f"{RUN}/logs/tabulate_alignment.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("alignment/tabulate_alignment"),
        pairs=TABLE_PAIRS,
        published=published("alignment"),
    script:
        "../scripts/alignment/tabulate_alignment.py"


rule draw_link_reliability:
    """Set weave's confidences against the share of links that the gold has."""
    input:
        [files for _, *files in CALIBRATED],
    output:
        figure=shown(f"{RESULTS}/alignment-reliability.png", "alignment"),
    log:
        f"{RUN}/logs/draw_link_reliability.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("alignment/draw_link_reliability"),
        cases=CALIBRATED,
    script:
        "../scripts/alignment/draw_link_reliability.py"


TARGETS["alignment"] = [
    *TARGETS["corpus"],
    *rules.tabulate_alignment.output,
    *expand(rules.export_links.output, pair=ALIGNMENT.aligned),
    *(path for pair in ALIGNMENT.aligned for path in exported(pair)),
    *(rules.group_words.output if config["alignment"]["weave"]["groups"] else ()),
    *(rules.draw_link_reliability.output if CALIBRATED else ()),
]
