rule score_spans:
    """Carry Europarl's English entities to its translations, and score them."""
    input:
        awaited(BENCHMARKS.entities),
    output:
        tsv=shown(f"{RESULTS}/spans.tsv", "tagging"),
        markdown=f"{RESULTS}/spans.md",
    log:
        f"{RUN}/logs/score_spans.log",
    conda:
        "../../envs/encoder.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=20,
    params:
        code=fingerprint("benchmarks/score_spans"),
        checksums=checksums(BENCHMARKS.entities),
        files=lambda wildcards, input: paths(BENCHMARKS.entities),
        languages=BENCHMARKS.spans,
        published=[row for row in PUBLISHED if row["table"] == "benchmarks-spans"],
    script:
        "../scripts/benchmarks/score_spans.py"


TARGETS["spans"] = list(rules.score_spans.output)
