TAGGING_ROWS = [
    {
        "language": plan.language,
        "method": TAGGING.label(name, method),
        "note": plan.note,
        "test": f"{TAGS}/{name}/test.parquet",
        "runs": [
            f"{TAGS}/{name}/{run}/test.parquet"
            for run in (
                [method]
                if method != "weave"
                else expand("weave-{n}", n=range(config["tagging"]["repeats"] if plan.test else 1))
            )
        ],
    }
    for name, plan in TAGGING.targets.items()
    for method in plan.methods
]


rule tabulate_tagging:
    """Table 4, and the accuracy of the source taggers."""
    input:
        [[row["test"], *row["runs"]] for row in TAGGING_ROWS],
        sources=expand(rules.tag_source.output.summary, source=TAGGING.sources),
    output:
        tsv=shown(f"{RESULTS}/tagging.tsv", "tagging"),
        markdown=f"{RESULTS}/tagging.md",
        sources_tsv=shown(f"{RESULTS}/tagging-sources.tsv", "tagging"),
        sources_markdown=f"{RESULTS}/tagging-sources.md",
    log:
        f"{RUN}/logs/tabulate_tagging.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("tagging/tabulate_tagging"),
        rows=TAGGING_ROWS,
        published=published("tagging"),
    script:
        "../scripts/tagging/tabulate_tagging.py"


TARGETS["tagging"] = [
    *rules.tabulate_tagging.output,
    *(
        f"{RESULTS}/tags/{name}.{method}.conllu"
        for name, plan in TAGGING.targets.items()
        for method in plan.methods
    ),
    *(
        f"{RESULTS}/tags/{name}.tagger.safetensors"
        for name, plan in TAGGING.targets.items()
        if "weave" in plan.methods
    ),
]
