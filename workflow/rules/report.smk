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


rule tabulate_corpus:
    """What each edition contributed and lost, and which verses were moved or left out."""
    input:
        summaries=expand(rules.check_edition.output.summary, edition=CORPUS.editions),
        changes=expand(rules.check_edition.output.changes, edition=CORPUS.editions),
    output:
        tsv=f"{RESULTS}/corpus.tsv",
        markdown=f"{RESULTS}/corpus.md",
        changes=f"{RESULTS}/corpus-changes.tsv",
    log:
        f"{OWN}/logs/tabulate_corpus.log",
    benchmark:
        f"{OWN}/benchmarks/tabulate_corpus.tsv"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("tabulate_corpus"),
    script:
        "../scripts/tabulate_corpus.py"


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
        published=PUBLISHED,
    script:
        "../scripts/tabulate_alignment.py"


rule corpus:
    """The checked editions, and the account of them."""
    input:
        rules.tabulate_corpus.output,


rule alignment:
    """Links for every requested pair, and the table of their scores."""
    input:
        rules.corpus.input,
        rules.tabulate_alignment.output,
        expand(rules.export_links.output, pair=ALIGNMENT.aligned),


TARGETS = {"alignment": rules.alignment.input}
