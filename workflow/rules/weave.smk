rule find_stems:
    """Choose an edition's stems from its text, once for all its pairs."""
    input:
        edition=CHECKED,
    output:
        stems=STEMS,
    log:
        f"{WORK}/logs/find_stems/{{edition}}.log",
    group:
        "number"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("weave/find_stems"),
    script:
        "../scripts/weave/find_stems.py"


rule train_pair:
    """Train weave's pair model on two editions, and keep their likely links."""
    input:
        first=STEMS.format(edition="{first}"),
        second=STEMS.format(edition="{second}"),
    output:
        model=f"{WORK}/pair-models/{{first}}__{{second}}.safetensors",
        posteriors=f"{WORK}/posteriors/{{first}}__{{second}}.parquet",
    log:
        f"{WORK}/logs/train_pair/{{first}}__{{second}}.log",
    group:
        "pairs"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1500),
        runtime=5,
    params:
        code=fingerprint("weave/train_pair"),
        to_bridge=lambda wildcards: (wildcards.first, wildcards.second) not in direct_pairs(),
    script:
        "../scripts/weave/train_pair.py"


rule weave_pair:
    """Put a pair's aligner together, and link its words by its posteriors and its bridges'."""
    input:
        unpack(lambda wildcards: pair_files(wildcards.pair, wildcards.method)),
    output:
        links=f"{RUN}/links/{{pair}}/{{method}}.parquet",
        aligner=f"{RESULTS}/links/{{pair}}.{{method}}.model",
    log:
        f"{RUN}/logs/weave_pair/{{pair}}/{{method}}.log",
    wildcard_constraints:
        method=any_method(lambda m: m.family == "weave" and not (m.learns_from or m.encoder)),
    group:
        "weave"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=5,
    params:
        code=fingerprint("weave/weave_pair"),
        tokenisers=lambda wildcards: tokenisers(wildcards.pair, wildcards.method),
    script:
        "../scripts/weave/weave_pair.py"


rule weave_with_encoder:
    """The same with a pretrained encoder, which takes far longer."""
    input:
        unpack(lambda wildcards: pair_files(wildcards.pair, wildcards.method)),
    output:
        links=f"{RUN}/links/{{pair}}/{{method}}.parquet",
        aligner=f"{RESULTS}/links/{{pair}}.{{method}}.model",
    log:
        f"{RUN}/logs/weave_with_encoder/{{pair}}/{{method}}.log",
    wildcard_constraints:
        method=any_method(lambda method: method.encoder),
    conda:
        "../../envs/encoder.yaml"
    threads: 4
    resources:
        mem_mb=memory(6000),
        runtime=240,
    params:
        code=fingerprint("weave/weave_pair"),
        tokenisers=lambda wildcards: tokenisers(wildcards.pair, wildcards.method),
        encoder=WEAVE.encoder,
    script:
        "../scripts/weave/weave_pair.py"


rule group_words:
    """Find the groups of words that translate each other across all editions."""
    input:
        editions=expand(CHECKED, edition=CORPUS.editions),
        posteriors=lambda wildcards: posterior_files(WEAVE.all_pairs()),
    output:
        groups=f"{RESULTS}/links/groups.tsv",
    log:
        f"{RUN}/logs/group_words.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(8000),
        runtime=60,
    params:
        code=fingerprint("weave/group_words"),
        editions=list(CORPUS.editions),
    script:
        "../scripts/weave/group_words.py"
