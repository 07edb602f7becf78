rule find_stems:
    """Choose an edition's stems from its text, once for all its pairs."""
    input:
        edition=CHECKED,
    output:
        words=f"{WORK}/words/{{edition}}.parquet",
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


rule train_leg:
    """Train weave's pair model on two editions, and keep their likely links."""
    input:
        first=f"{WORK}/words/{{first}}.parquet",
        second=f"{WORK}/words/{{second}}.parquet",
    output:
        leg=f"{WORK}/legs/{{first}}__{{second}}.parquet",
    log:
        f"{WORK}/logs/train_leg/{{first}}__{{second}}.log",
    group:
        "legs"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1500),
        runtime=5,
    params:
        code=fingerprint("weave/train_leg"),
    script:
        "../scripts/weave/train_leg.py"


rule weave_pair:
    """Link a pair's words by the votes of its own leg and of its bridges."""
    input:
        words=lambda wildcards: pair_files(wildcards.pair)["words"].values(),
        legs=lambda wildcards: pair_files(wildcards.pair, wildcards.method)["legs"],
    output:
        links=f"{RUN}/links/{{pair}}/{{method}}.parquet",
    log:
        f"{RUN}/logs/weave_pair/{{pair}}/{{method}}.log",
    wildcard_constraints:
        method=any_method(lambda method: method.family == "weave" and not method.learns_from),
    group:
        "weave"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=5,
    params:
        code=fingerprint("weave/weave_pair"),
    script:
        "../scripts/weave/weave_pair.py"


rule group_words:
    """Find the groups of words that translate each other across all editions."""
    input:
        editions=expand(CHECKED, edition=CORPUS.editions),
        legs=lambda wildcards: leg_files(WEAVE.all_legs()),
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
