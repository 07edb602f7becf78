# The analyses train a dozen models, which someone who only wants links can spare.
STAGES = [name for name in TARGETS if name != "analysis" or config["analysis"]["wanted"]]
STAGES = STAGES if config["target"] == "all" else [config["target"]]
WANTED = list(dict.fromkeys(path for name in STAGES for path in TARGETS.get(name, ())))
SHOWN = [
    path
    for path in WANTED
    if Path(path).parent == Path(RESULTS) and Path(path).suffix in (".tsv", ".png")
]
TYPESET = [path for path in SHOWN if f"{path.removesuffix('.tsv')}.md" in WANTED]
EXPLORER = plan_explorer(config["report"], STAGES, ALIGNMENT, WEAVE, TAGGING)
LINK_SETS = link_sets(EXPLORER)


localrules:
    write_report,


rule write_report:
    """One page with the run's tables, figures, costs and origins, and the explorer."""
    input:
        wanted=WANTED,
        results=SHOWN,
        editions=expand(CHECKED, edition=EXPLORER.editions),
        listing=[] if CORPUS.bible else expand(LISTING, edition=EXPLORER.editions[:1]),
        links=[links["path"] for links in LINK_SETS],
    output:
        page=shown(f"{RESULTS}/report.html", "overview"),
        costs=shown(f"{RESULTS}/costs.tsv", "overview"),
        costs_markdown=f"{RESULTS}/costs.md",
        notes=f"{RESULTS}/notes.txt",
    log:
        f"{RUN}/logs/write_report.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=20,
    params:
        code=fingerprint("report/write_report"),
        config=config,
        editions=EXPLORER.editions,
        sets=LINK_SETS,
        dictionaries=shown_dictionaries(STAGES),
        provenance=lambda wildcards, input: SOURCES.provenance(),
        records=job_records,
    script:
        "../scripts/report/write_report.py"


rule typeset_tables:
    """Each result table in LaTeX."""
    input:
        TYPESET,
    output:
        [Path(path).with_suffix(".tex") for path in TYPESET],
    log:
        f"{RUN}/logs/typeset_tables.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("report/typeset_tables"),
    script:
        "../scripts/report/typeset_tables.py"


# Snakemake remakes a missing file only if it is asked for by name.
TARGETS["report"] = [*WANTED, *rules.write_report.output]
TARGETS["all"] = [*TARGETS["report"], *rules.typeset_tables.output]
