TABLE_PAIRS = [
    {
        "label": request.label,
        "note": request.note,
        "gold": f"{OWN}/gold/{name}.parquet" if request.gold else None,
        "links": method_links(name),
    }
    for name, request in ALIGNMENT.requests.items()
]
SCORED_PAIRS = [pair for pair in TABLE_PAIRS if pair["gold"]]


rule export_links:
    """Write a pair's tokens, and each method's links, as text."""
    input:
        editions=pair_editions,
        verses=rules.choose_aligned_verses.output.verses,
        links=lambda wildcards: list(method_links(wildcards.pair).values()),
    output:
        tokens=f"{RESULTS}/links/{{pair}}.tokens",
        links=[f"{RESULTS}/links/{{pair}}.{method}.links" for method in ALIGNMENT.methods],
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
        code=fingerprint("export_links"),
    script:
        "../scripts/export_links.py"


rule tabulate_alignment:
    """Score every method on every pair, beside the paper's figures."""
    input:
        gold=[pair["gold"] for pair in SCORED_PAIRS],
        links=[path for pair in SCORED_PAIRS for path in pair["links"].values()],
    output:
        tsv=f"{RESULTS}/alignment.tsv",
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
        code=fingerprint("tabulate_alignment"),
        pairs=TABLE_PAIRS,
        published=published("alignment"),
    script:
        "../scripts/tabulate_alignment.py"


TARGETS["alignment"] = [
    *TARGETS["corpus"],
    *rules.tabulate_alignment.output,
    *expand(rules.export_links.output, pair=ALIGNMENT.aligned),
]
