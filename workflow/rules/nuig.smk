NMT = config["translation"]["nmt"]


rule encode_subwords:
    """Learn the subwords, and pair up the sentences for the NMT model (Table 2)."""
    input:
        texts=rules.gather_texts.output.texts,
        editions=BIBLES,
    output:
        bitext=f"{TASKS}/nmt/bitext.safetensors",
        tsv=shown(f"{RESULTS}/translation-nmt-data.tsv", "translation"),
        markdown=f"{RESULTS}/translation-nmt-data.md",
    log:
        f"{RUN}/logs/encode_subwords.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(4000),
        runtime=60,
    params:
        code=fingerprint("translation/encode_subwords"),
        languages=TRANSLATION.editions,
        settings={key: NMT[key] for key in NMT if key not in ("shape", "schedule")},
        seed=config["seed"],
    script:
        "../scripts/translation/encode_subwords.py"


rule train_nmt:
    """Train one model for all directions."""
    input:
        bitext=rules.encode_subwords.output.bitext,
    output:
        weights=f"{TASKS}/nmt/weights.safetensors",
    log:
        f"{RUN}/logs/train_nmt.log",
    conda:
        "../../envs/torch-cuda.yaml" if config["gpus"] else "../../envs/torch.yaml"
    resources:
        mem_mb=memory(4000),
        runtime=2880,
        gpu=config["gpus"],
    params:
        code=fingerprint("translation/train_nmt"),
        shape=NMT["shape"],
        schedule=NMT["schedule"],
        seed=config["seed"],
        checkpoint=subpath(output.weights, parent=True),
    script:
        "../scripts/translation/train_nmt.py"


rule find_candidates:
    """The pairs at distance 2 and 3, with their connections and ONETA scores."""
    input:
        dictionaries=rules.hold_out.output.dictionaries,
        texts=rules.gather_texts.output.texts,
        editions=BIBLES,
    output:
        candidates=f"{TASKS}/{{task}}/candidates.parquet",
    log:
        f"{RUN}/logs/find_candidates/{{task}}.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(4000),
        runtime=30,
    params:
        code=fingerprint("translation/find_candidates"),
        languages=TRANSLATION.editions,
        dense_topics=config["translation"]["nuig"]["dense_topics"],
    script:
        "../scripts/translation/find_candidates.py"


rule score_with_nmt:
    """Add each candidate's perplexity in both directions."""
    input:
        candidates=rules.find_candidates.output.candidates,
        weights=rules.train_nmt.output.weights,
    output:
        candidates=f"{TASKS}/{{task}}/candidates-nmt.parquet",
    log:
        f"{RUN}/logs/score_with_nmt/{{task}}.log",
    conda:
        "../../envs/torch.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=120,
    params:
        code=fingerprint("translation/score_with_nmt"),
    script:
        "../scripts/translation/score_with_nmt.py"


rule cross_validate_nuig:
    """Table 3."""
    input:
        candidates=rules.score_with_nmt.output.candidates,
        gold=rules.gather_gold.output.gold,
    output:
        inferred=f"{TASKS}/{{task}}/nuig-cv.parquet",
    log:
        f"{RUN}/logs/cross_validate_nuig/{{task}}.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=30,
    params:
        code=fingerprint("translation/cross_validate_nuig"),
        seed=config["seed"],
    script:
        "../scripts/translation/cross_validate_nuig.py"


rule infer_with_nuig:
    """Classify the pair's candidates, having learnt from another pair's."""
    input:
        candidates=rules.score_with_nmt.output.candidates,
        training=lambda wildcards: expand(
            rules.score_with_nmt.output, task=TRANSLATION.teacher(wildcards.task)
        ),
        gold=lambda wildcards: expand(
            rules.gather_gold.output, task=TRANSLATION.teacher(wildcards.task)
        ),
        task_gold=rules.gather_gold.output.gold,
    output:
        inferred=f"{TASKS}/{{task}}/nuig.parquet",
    log:
        f"{RUN}/logs/infer_with_nuig/{{task}}.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("translation/infer_with_nuig"),
        seed=config["seed"],
    script:
        "../scripts/translation/infer_with_nuig.py"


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


if PAPER:
    TARGETS["translation"] += [*rules.describe_translation.output, *rules.encode_subwords.output]
