TASKS = f"{RUN}/translation"
TEXT_FILES = [files for text in TRANSLATION.texts for files in text.values()]
BIBLES = [f"{WORK}/editions/{edition}.parquet" for edition in TRANSLATION.editions]


wildcard_constraints:
    graph=r"[^/.]+",
    task=r"[^/.]+\.[^/.]+",


rule read_dictionaries:
    """Read the dictionaries of one graph."""
    input:
        lambda wildcards: awaited(*graph_files(wildcards)),
    output:
        dictionaries=f"{TASKS}/graphs/{{graph}}.parquet",
    log:
        f"{RUN}/logs/read_dictionaries/{{graph}}.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("translation/read_dictionaries"),
        checksums=lambda wildcards: checksums(*graph_files(wildcards)),
        pinned=lambda wildcards, input: pinned(*graph_files(wildcards)),
        settings=lambda wildcards: [
            {key: entry.get(key) for key in ("languages", "format", "encoding")}
            for entry, _ in TRANSLATION.graphs[wildcards.graph]
        ],
        languages=sorted({name for task in TRANSLATION.tasks.values() for name in task.pair}),
        paths=lambda wildcards, input: [files.paths for files in graph_files(wildcards)],
    script:
        "../scripts/translation/read_dictionaries.py"


rule hold_out:
    """Take the pair's own dictionary out of the graph. Every method starts from what is left."""
    input:
        dictionaries=lambda wildcards: f"{TASKS}/graphs/{task_of(wildcards).graph}.parquet",
    output:
        dictionaries=f"{TASKS}/{{task}}/dictionaries.parquet",
    log:
        f"{RUN}/logs/hold_out/{{task}}.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=5,
    params:
        code=fingerprint("translation/hold_out"),
        pair=lambda wildcards: task_of(wildcards).pair,
    script:
        "../scripts/translation/hold_out.py"


rule gather_gold:
    """The pair's own dictionary and the other gold sets, for scoring."""
    input:
        dictionaries=lambda wildcards: f"{TASKS}/graphs/{task_of(wildcards).graph}.parquet",
        gold=lambda wildcards: awaited(*outside_gold(wildcards)),
    output:
        gold=f"{TASKS}/{{task}}/gold.parquet",
    log:
        f"{RUN}/logs/gather_gold/{{task}}.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=5,
    params:
        code=fingerprint("translation/gather_gold"),
        pair=lambda wildcards: task_of(wildcards).pair,
        graph=lambda wildcards: task_of(wildcards).graph,
        checksums=lambda wildcards: checksums(*outside_gold(wildcards)),
        pinned=lambda wildcards, input: pinned(*outside_gold(wildcards)),
        settings=lambda wildcards: [gold for gold, _ in task_of(wildcards).gold],
        paths=lambda wildcards, input: [files.paths[0] for files in outside_gold(wildcards)],
    script:
        "../scripts/translation/gather_gold.py"


rule gather_texts:
    """Read the parallel text that is not an edition."""
    input:
        awaited(*TEXT_FILES),
        graphs=expand(
            rules.read_dictionaries.output,
            graph=TRANSLATION.graphs if any("tmx" in text for text in TRANSLATION.texts) else [],
        ),
    output:
        texts=f"{TASKS}/texts.parquet",
    log:
        f"{RUN}/logs/gather_texts.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(4000),
        runtime=30,
    params:
        code=fingerprint("translation/gather_texts"),
        checksums=checksums(*TEXT_FILES),
        languages=[list(text) for text in TRANSLATION.texts],
        nmt_languages=config["translation"]["nmt"]["languages"],
        pinned=lambda wildcards, input: pinned(*TEXT_FILES),
        paths=lambda wildcards, input: [
            [files.paths for files in text.values()] for text in TRANSLATION.texts
        ],
    script:
        "../scripts/translation/gather_texts.py"


rule link_editions:
    """Align two editions with weave. No bridge is used, as it could be a held-out pair."""
    input:
        unpack(lambda wildcards: pair_files(wildcards.pair, "weave-direct")),
    output:
        links=f"{TASKS}/links/{{pair}}.parquet",
    log:
        f"{RUN}/logs/link_editions/{{pair}}.log",
    group:
        "weave"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=5,
    params:
        code=fingerprint("translation/link_editions"),
        tokenisers=lambda wildcards: tokenisers(wildcards.pair, "weave-direct"),
    script:
        "../scripts/translation/link_editions.py"


rule count_word_links:
    """The lexicon that word alignments give."""
    input:
        texts=rules.gather_texts.output.texts,
        stems=expand(STEMS, edition=TRANSLATION.editions),
        links=[f"{TASKS}/links/{a}__{b}.parquet" for a, b in TRANSLATION.edition_pairs],
    output:
        lexicon=f"{TASKS}/lexicon.parquet",
    log:
        f"{RUN}/logs/count_word_links.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(4000),
        runtime=120,
    params:
        code=fingerprint("translation/count_word_links"),
        languages=TRANSLATION.editions,
    script:
        "../scripts/translation/count_word_links.py"


rule infer_with_otic:
    """The baseline, through each pivot language."""
    input:
        dictionaries=rules.hold_out.output.dictionaries,
    output:
        inferred=f"{TASKS}/{{task}}/otic.parquet",
    log:
        f"{RUN}/logs/infer_with_otic/{{task}}.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("translation/infer_with_otic"),
    script:
        "../scripts/translation/infer_with_otic.py"


rule infer_with_weave:
    """Learn from the graph's other dictionaries, and rank the pair's candidates."""
    input:
        dictionaries=rules.hold_out.output.dictionaries,
        lexicon=rules.count_word_links.output.lexicon if TRANSLATION.has_texts else [],
    output:
        inferred=f"{TASKS}/{{task}}/weave.parquet",
        ranked=f"{TASKS}/{{task}}/ranked.parquet",
    log:
        f"{RUN}/logs/infer_with_weave/{{task}}.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(4000),
        runtime=60,
    params:
        code=fingerprint("translation/infer_with_weave"),
        settings=config["translation"]["weave"],
        direct=lambda wildcards: "weave-direct" in task_of(wildcards).methods,
        folds=lambda wildcards: "weave-cv" in task_of(wildcards).methods,
        ablate=lambda wildcards: task_of(wildcards).ablate,
        seed=config["seed"],
    script:
        "../scripts/translation/infer_with_weave.py"


rule cross_validate_weave:
    """Rank once more, learning from the pair's own dictionary in folds by source word."""
    input:
        ranked=rules.infer_with_weave.output.ranked,
        gold=rules.gather_gold.output.gold,
    output:
        inferred=f"{TASKS}/{{task}}/weave-cv.parquet",
    log:
        f"{RUN}/logs/cross_validate_weave/{{task}}.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=30,
    params:
        code=fingerprint("translation/cross_validate_weave"),
        seed=config["seed"],
    script:
        "../scripts/translation/cross_validate_weave.py"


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


TARGETS["translation"] = [
    *expand(rules.export_dictionaries.output, task=TRANSLATION.listed),
    *rules.tabulate_translation.output,
    *(rules.look_up_words.output if config["translation"]["look_up"] else []),
]
