rule tabulate_corpus:
    """What each edition contributed and lost, and which verses were moved or left out."""
    input:
        summaries=expand(SUMMARY, edition=CORPUS.editions),
        changes=expand(CHANGES, edition=CORPUS.editions),
    output:
        tsv=shown(f"{RESULTS}/corpus.tsv", "corpus"),
        markdown=f"{RESULTS}/corpus.md",
        changes=shown(f"{RESULTS}/corpus-changes.tsv", "corpus"),
    log:
        f"{RUN}/logs/tabulate_corpus.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("corpus/tabulate_corpus"),
    script:
        "../scripts/corpus/tabulate_corpus.py"


TARGETS["corpus"] = rules.tabulate_corpus.output
