rule read_text:
    """Read and tokenise a text that is no Bible, and check that it is in step with the first."""
    input:
        lambda wildcards: awaited(*text_files(wildcards)),
    output:
        edition=CHECKED,
        listing=LISTING,
        summary=SUMMARY,
        changes=CHANGES,
    log:
        f"{WORK}/logs/read_text/{{edition}}.log",
    group:
        "read"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("corpus/read_text"),
        checksums=lambda wildcards: checksums(*text_files(wildcards)),
        pinned=lambda wildcards, input: pinned(*text_files(wildcards)),
        sources=lambda wildcards, input: [*map(CORPUS.source, with_first(wildcards))],
        columns=lambda wildcards: [
            CORPUS.editions[name][key]
            for name in with_first(wildcards)
            for key in ("format", "column")
        ],
        tokeniser=lambda wildcards: CORPUS.editions[wildcards.edition]["tokeniser"],
        check=config["corpus"]["check"],
    script:
        "../scripts/corpus/read_text.py"
