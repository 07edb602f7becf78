FLAIR = config["tagging"]["flair"]
FLAIR_ENV = "../../envs/flair-cuda.yaml" if config["gpus"] else "../../envs/flair.yaml"
ENCODER = str(find(FLAIR["encoder"]))
PROJECTION = any_of(name for name, row in PROJECTIONS.items() if row.aligner.family != "weave")


rule choose_projected_verses:
    """Draw the verses that the paper's taggers learn from."""
    input:
        usable=rules.set_test_aside.output.usable,
    output:
        verses=f"{RUN}/verses/projected-{{target}}.parquet",
    log:
        f"{RUN}/logs/choose_projected_verses/{{target}}.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("tagging/choose_projected_verses"),
        size=FLAIR["verses"],
        seed=config["seed"],
    script:
        "../scripts/tagging/choose_projected_verses.py"


if ALIGNMENT.requests:

    use rule score_with_gnn as score_projected with:
        input:
            graphs=[f"{RUN}/graphs/projected-{{target}}/{{shard}}.parquet"],
            weights=rules.train_gnn.output.weights,
        output:
            scores=f"{TAGS}/{{target}}/scores/{{shard}}.parquet",
        log:
            f"{RUN}/logs/score_projected/{{target}}/{{shard}}.log",
        params:
            pairs=lambda wildcards: [
                [wildcards.target, source] for source in target_of(wildcards).sources
            ],


rule project_tags:
    """Give each target word the commonest tag of the words that it is linked to."""
    input:
        edition=rules.set_test_aside.input.edition,
        verses=rules.choose_projected_verses.output.verses,
        tags=lambda wildcards: expand(rules.tag_source.output.tags, source=projecting(wildcards)),
        bilingual=projecting_links,
        scores=projecting_scores,
    output:
        conllu=f"{RESULTS}/tags/{{target}}.{{method}}.conllu",
    log:
        f"{RUN}/logs/project_tags/{{target}}/{{method}}.log",
    wildcard_constraints:
        method=PROJECTION,
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=30,
    params:
        code=fingerprint("tagging/project_tags"),
        sources=projecting,
        aligner=lambda wildcards: aligner_of(wildcards).name,
        alpha=config["alignment"]["alpha"],
    script:
        "../scripts/tagging/project_tags.py"


rule embed_target:
    """Run the frozen encoder once, for all the paper's taggers."""
    input:
        edition=rules.set_test_aside.input.edition,
        verses=rules.choose_projected_verses.output.verses,
        test=rules.set_test_aside.output.test,
    output:
        vectors=f"{TAGS}/{{target}}/vectors.safetensors",
    log:
        f"{RUN}/logs/embed_target/{{target}}.log",
    conda:
        FLAIR_ENV
    resources:
        mem_mb=memory(4000),
        runtime=240,
        gpu=config["gpus"],
    params:
        code=fingerprint("tagging/embed_target"),
        encoder=ENCODER,
    script:
        "../scripts/tagging/embed_target.py"


rule train_flair_tagger:
    """Train the paper's tagger on one projection, and tag the test set."""
    input:
        conllu=rules.project_tags.output.conllu,
        test=rules.set_test_aside.output.test,
        vectors=[] if FLAIR["fine_tune"] else rules.embed_target.output.vectors,
    output:
        weights=f"{TAGS}/{{target}}/{{method}}/weights.safetensors",
        predicted=f"{TAGS}/{{target}}/{{method}}/test.parquet",
    log:
        f"{RUN}/logs/train_flair_tagger/{{target}}/{{method}}.log",
    wildcard_constraints:
        method=PROJECTION,
    conda:
        FLAIR_ENV
    resources:
        mem_mb=memory(8000 if FLAIR["fine_tune"] else 3000),
        runtime=720,
        gpu=config["gpus"],
    params:
        code=fingerprint("tagging/train_flair_tagger"),
        encoder=ENCODER,
        width=FLAIR["width"],
        schedule=FLAIR["schedule"],
        seed=config["seed"],
        checkpoint=subpath(output.weights, parent=True),
    script:
        "../scripts/tagging/train_flair_tagger.py"
