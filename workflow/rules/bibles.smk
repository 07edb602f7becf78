rule read_edition:
    """Read and tokenise a Bible, and give its verses their canonical ids."""
    input:
        lambda wildcards: awaited(*edition_files(wildcards)),
    output:
        draft=f"{WORK}/drafts/{{edition}}.parquet",
        listing=LISTING,
    log:
        f"{WORK}/logs/read_edition/{{edition}}.log",
    group:
        "read"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("corpus/read_edition"),
        checksums=lambda wildcards: checksums(*edition_files(wildcards)),
        pinned=lambda wildcards, input: pinned(*edition_files(wildcards)),
        source=lambda wildcards, input: CORPUS.source(wildcards.edition),
        testament=config["corpus"]["testament"],
        edition=lambda wildcards: {
            key: CORPUS.editions[wildcards.edition][key]
            for key in ("format", "column", "tokeniser", "versification")
        },
    script:
        "../scripts/corpus/read_edition.py"


rule measure_verses:
    """Learn from the reference editions how long each verse should be."""
    input:
        drafts=expand(rules.read_edition.output.draft, edition=CORPUS.panel),
    output:
        reference=f"{WORK}/reference.parquet",
    log:
        f"{WORK}/logs/measure_verses.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("corpus/measure_verses"),
        panel=CORPUS.panel,
    script:
        "../scripts/corpus/measure_verses.py"


rule check_edition:
    """Mend or leave out the verses that are not where the reference has them."""
    input:
        draft=rules.read_edition.output.draft,
        listing=LISTING,
        reference=rules.measure_verses.output.reference,
        replacements=lambda wildcards: awaited(*replacement_files(wildcards)),
    output:
        edition=CHECKED,
        summary=SUMMARY,
        changes=CHANGES,
    log:
        f"{WORK}/logs/check_edition/{{edition}}.log",
    group:
        "check"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("corpus/check_edition"),
        checksums=lambda wildcards: checksums(*replacement_files(wildcards)),
        versifications=lambda wildcards: [
            request.versification for request in ALIGNMENT.replacing(wildcards.edition)
        ],
        pinned=lambda wildcards, input: pinned(*replacement_files(wildcards)),
        replacements=replacements,
    script:
        "../scripts/corpus/check_edition.py"
