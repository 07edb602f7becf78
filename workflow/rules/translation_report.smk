PAPER = TRANSLATION.paper
TABLE_TASKS = [
    {
        "pair": task.pair,
        "graph": task.graph,
        "methods": task.methods,
        "note": task.note,
        "dictionaries": f"{TASKS}/{name}/dictionaries.parquet",
        "gold": f"{TASKS}/{name}/gold.parquet",
        "inferred": inferred_files(name) + [f"{TASKS}/{name}/nuig-cv.parquet"] * (name == PAPER),
    }
    for name, task in TRANSLATION.tasks.items()
    if name in (*TRANSLATION.listed, PAPER)
]
TASK_FILES = [[task["dictionaries"], task["gold"], *task["inferred"]] for task in TABLE_TASKS]


rule export_dictionaries:
    """Write each method's accepted pairs as a TIAD submission, and weave's with their reasons."""
    input:
        inferred=lambda wildcards: inferred_files(wildcards.task),
    output:
        folder=directory(f"{RESULTS}/dictionaries/{{task}}"),
    log:
        f"{RUN}/logs/export_dictionaries/{{task}}.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("translation/export_dictionaries"),
        methods=lambda wildcards: task_of(wildcards).methods,
    script:
        "../scripts/translation/export_dictionaries.py"


rule tabulate_translation:
    """Score every method against every gold set, and say what each of weave's features adds."""
    input:
        TASK_FILES,
    output:
        tsv=shown(f"{RESULTS}/translation.tsv", "translation"),
        markdown=f"{RESULTS}/translation.md",
        features_tsv=shown(f"{RESULTS}/translation-features.tsv", "translation"),
        features_markdown=f"{RESULTS}/translation-features.md",
        reliability=shown(f"{RESULTS}/translation-reliability.png", "translation"),
    log:
        f"{RUN}/logs/tabulate_translation.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=20,
    params:
        code=fingerprint("translation/tabulate_translation"),
        tasks=TABLE_TASKS,
        published=published("translation"),
        official=published("official"),
    script:
        "../scripts/translation/tabulate_translation.py"


rule look_up_words:
    """Table 5."""
    input:
        TASK_FILES,
    output:
        tsv=shown(f"{RESULTS}/translation-look-up.tsv", "translation"),
        markdown=f"{RESULTS}/translation-look-up.md",
    log:
        f"{RUN}/logs/look_up_words.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=20,
    params:
        code=fingerprint("translation/look_up_words"),
        tasks=TABLE_TASKS,
        words=config["translation"]["look_up"],
    script:
        "../scripts/translation/look_up_words.py"


rule describe_translation:
    """Table 1, and Figures 1 to 3."""
    input:
        [[task["dictionaries"], task["gold"]] for task in TABLE_TASKS],
        candidates=expand(rules.score_with_nmt.output, task=PAPER),
        gold=expand(rules.gather_gold.output, task=PAPER),
        rest=expand(rules.hold_out.output, task=PAPER),
    output:
        tsv=shown(f"{RESULTS}/translation-distances.tsv", "translation"),
        markdown=f"{RESULTS}/translation-distances.md",
        languages=shown(f"{RESULTS}/translation-languages.png", "translation"),
        features=shown(f"{RESULTS}/translation-distributions.png", "translation"),
        distances=shown(f"{RESULTS}/translation-distances.png", "translation"),
    log:
        f"{RUN}/logs/describe_translation.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=30,
    params:
        code=fingerprint("translation/describe_translation"),
        tasks=[
            {key: task[key] for key in ("pair", "graph", "dictionaries", "gold")}
            for task in TABLE_TASKS
        ],
        published=published("distances"),
    script:
        "../scripts/translation/describe_translation.py"


TARGETS["translation"] = [
    *expand(rules.export_dictionaries.output, task=TRANSLATION.listed),
    *rules.tabulate_translation.output,
    *(rules.look_up_words.output if config["translation"]["look_up"] else []),
    *([*rules.describe_translation.output, *rules.encode_subwords.output] if PAPER else []),
]
