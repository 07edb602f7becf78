TABLE_PAIRS = [
    {
        "label": request.label,
        "note": request.note,
        "dev_verses": request.dev_verses,
        "gold": f"{OWN}/gold/{name}.parquet" if request.gold else None,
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
    if row["method"].startswith("weave") and row["runs"]
]


rule export_links:
    """Write a pair's tokens, and the links of the paper's methods, as text."""
    input:
        editions=pair_editions,
        listings=lambda wildcards: listings(*wildcards.pair.split("__")),
        verses=rules.choose_aligned_verses.output.verses,
        links=lambda wildcards: [stored_links(wildcards.pair, m) for m in ALIGNMENT.baselines],
    output:
        tokens=f"{RESULTS}/links/{{pair}}.tokens",
        layout=f"{OWN}/layouts/{{pair}}.parquet",
        links=[f"{RESULTS}/links/{{pair}}.{method}.links" for method in ALIGNMENT.baselines],
    log:
        f"{OWN}/logs/export_links/{{pair}}.log",
    benchmark:
        f"{OWN}/benchmarks/export_links/{{pair}}.tsv"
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
        f"{OWN}/logs/export_lexicon/{{pair}}/{{method}}.log",
    benchmark:
        f"{OWN}/benchmarks/export_lexicon/{{pair}}/{{method}}.tsv"
    wildcard_constraints:
        method=r"(eflomal|wadad|nmf|gnn)[a-z-]+",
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
    """Write weave's links with their confidences and lexicon, and describe the trained aligner."""
    input:
        links=lambda wildcards: stored_links(wildcards.pair, wildcards.method),
        scorers=lambda wildcards: (
            expand(rules.learn_style.output.scorer, repeat=0, **wildcards)
            if wildcards.method in LEARNED
            else []
        ),
        words=lambda wildcards: expand(rules.find_stems.output, edition=woven_editions(wildcards)),
        legs=lambda wildcards: pair_files(wildcards.pair, wildcards.method)["legs"],
        layout=rules.export_links.output.layout,
        tokens=rules.export_links.output.tokens,
    output:
        links=f"{RESULTS}/links/{{pair}}.{{method}}.links",
        scores=f"{RESULTS}/links/{{pair}}.{{method}}.scores",
        lexicon=f"{RESULTS}/links/{{pair}}.{{method}}.lexicon.tsv",
        aligner=f"{RESULTS}/links/{{pair}}.{{method}}.json",
    log:
        f"{OWN}/logs/export_weave/{{pair}}/{{method}}.log",
    benchmark:
        f"{OWN}/benchmarks/export_weave/{{pair}}/{{method}}.tsv"
    wildcard_constraints:
        method=r"weave[\w-]*",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("alignment/export_weave"),
        tokenisers=lambda wildcards: {
            name: CORPUS.editions[name]["tokeniser"] for name in woven_editions(wildcards)
        },
    script:
        "../scripts/alignment/export_weave.py"


rule tabulate_alignment:
    """Score every method on every pair, beside the paper's figures."""
    input:
        gold=[pair["gold"] for pair in SCORED_PAIRS],
        links=[path for pair in SCORED_PAIRS for row in pair["rows"] for path in row["runs"]],
    output:
        tsv=shown(f"{RESULTS}/alignment.tsv", "alignment"),
        markdown=f"{RESULTS}/alignment.md",
    log:
        f"{OWN}/logs/tabulate_alignment.log",
    benchmark:
        f"{OWN}/benchmarks/tabulate_alignment.tsv"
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
        f"{OWN}/logs/draw_link_reliability.log",
    benchmark:
        f"{OWN}/benchmarks/draw_link_reliability.tsv"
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
