rule read_edition:
    """Read and tokenise an edition, and give its verses their canonical ids."""
    input:
        lambda wildcards: awaited(*edition_files(wildcards)),
    output:
        draft=f"{WORK}/drafts/{{edition}}.parquet",
    log:
        f"{WORK}/logs/read_edition/{{edition}}.log",
    benchmark:
        f"{WORK}/benchmarks/read_edition/{{edition}}.tsv"
    group:
        "read"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("read_edition"),
        checksums=lambda wildcards: checksums(*edition_files(wildcards)),
        pinned=lambda wildcards, input: pinned(*edition_files(wildcards)),
        texts=lambda wildcards, input: edition_files(wildcards)[0].paths,
        vref=lambda wildcards, input: edition_files(wildcards)[1].paths,
        mappings=lambda wildcards, input: paths(*edition_files(wildcards)[2:]),
        testament=config["corpus"]["testament"],
        edition=lambda wildcards: {
            key: CORPUS.editions[wildcards.edition][key]
            for key in ("format", "tokeniser", "versification")
        },
    script:
        "../scripts/read_edition.py"


rule measure_verses:
    """Learn from the reference editions how long each verse should be."""
    input:
        drafts=expand(rules.read_edition.output.draft, edition=CORPUS.panel),
    output:
        reference=f"{WORK}/reference.parquet",
    log:
        f"{WORK}/logs/measure_verses.log",
    benchmark:
        f"{WORK}/benchmarks/measure_verses.tsv"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("measure_verses"),
        panel=CORPUS.panel,
    script:
        "../scripts/measure_verses.py"


rule check_edition:
    """Mend or leave out the verses that are not where the reference has them."""
    input:
        draft=rules.read_edition.output.draft,
        reference=rules.measure_verses.output.reference,
        replacements=lambda wildcards: awaited(*replacement_files(wildcards)),
    output:
        edition=f"{WORK}/editions/{{edition}}.parquet",
        summary=f"{WORK}/editions/{{edition}}.summary.tsv",
        changes=f"{WORK}/editions/{{edition}}.changes.tsv",
    log:
        f"{WORK}/logs/check_edition/{{edition}}.log",
    benchmark:
        f"{WORK}/benchmarks/check_edition/{{edition}}.tsv"
    group:
        "check"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("check_edition"),
        versifications=lambda wildcards: [
            request.versification for request in ALIGNMENT.replacing(wildcards.edition)
        ],
        pinned=lambda wildcards, input: pinned(*replacement_files(wildcards)),
        replacements=replacements,
    script:
        "../scripts/check_edition.py"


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


TARGETS["corpus"] = rules.tabulate_corpus.output
