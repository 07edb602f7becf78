SHARDED_WORK = f"{RUN}/sharded"
SHARDED_RESULT = f"{RESULTS}/sharded/{'__'.join(SHARDED.pair)}"
SHARD = "{shard}-of-{shards}"
EVERY_SHARD = {"shard": range(config["sharded"]["shards"]), "shards": config["sharded"]["shards"]}
LINE_FOR_LINE = ("links", "scores", "tokens")


rule store_blocks:
    """Read and tokenise the pair's texts, once for all shards."""
    input:
        awaited(*SHARDED.files),
    output:
        corpus=f"{SHARDED_WORK}/blocks.parquet",
    log:
        f"{RUN}/logs/store_blocks.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=480,
    params:
        code=fingerprint("sharded/store_blocks"),
        checksums=lambda wildcards: checksums(*SHARDED.files),
        pinned=lambda wildcards, input: pinned(*SHARDED.files),
        files=lambda wildcards, input: paths(*SHARDED.files),
        pair=SHARDED.pair,
        read=SHARDED.reading,
    script:
        "../scripts/sharded/store_blocks.py"


rule fit_sample:
    """Learn the stems, and a first pair model, from evenly spaced sentences."""
    input:
        corpus=rules.store_blocks.output.corpus,
    output:
        model=f"{SHARDED_WORK}/sample-model.safetensors",
        sample=f"{SHARDED_WORK}/sample.safetensors",
    log:
        f"{RUN}/logs/fit_sample.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=120,
    params:
        code=fingerprint("sharded/fit_sample"),
    script:
        "../scripts/sharded/fit_sample.py"


rule count_shard:
    """Count the links that the first pair model finds in one shard."""
    input:
        corpus=rules.store_blocks.output.corpus,
        model=rules.fit_sample.output.model,
    output:
        counts=f"{SHARDED_WORK}/counts/{SHARD}.safetensors",
    log:
        f"{RUN}/logs/count_shard/{SHARD}.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=60,
    params:
        code=fingerprint("sharded/count_shard"),
    script:
        "../scripts/sharded/count_shard.py"


rule merge_counts:
    """Add up the shards' counts, which gives the pair's aligner."""
    input:
        corpus=rules.store_blocks.output.corpus,
        model=rules.fit_sample.output.model,
        sample=rules.fit_sample.output.sample,
        counts=expand(rules.count_shard.output.counts, **EVERY_SHARD),
    output:
        aligner=f"{SHARDED_RESULT}.model",
    log:
        f"{RUN}/logs/merge_counts.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(8000),
        runtime=120,
    params:
        code=fingerprint("sharded/merge_counts"),
        method=config["sharded"]["method"],
    script:
        "../scripts/sharded/merge_counts.py"


rule align_shard:
    """Link the words of one shard."""
    input:
        corpus=rules.store_blocks.output.corpus,
        aligner=rules.merge_counts.output.aligner,
    output:
        **{kind: temp(f"{SHARDED_WORK}/lines/{SHARD}.{kind}") for kind in LINE_FOR_LINE},
    log:
        f"{RUN}/logs/align_shard/{SHARD}.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(4000),
        runtime=60,
    params:
        code=fingerprint("sharded/align_shard"),
    script:
        "../scripts/sharded/align_shard.py"


rule join_shards:
    """Put the shards' lines one after another."""
    input:
        **{k: expand(rules.align_shard.output[k], **EVERY_SHARD) for k in LINE_FOR_LINE},
    output:
        **{kind: f"{SHARDED_RESULT}.{kind}" for kind in LINE_FOR_LINE},
    log:
        f"{RUN}/logs/join_shards.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(500),
        runtime=120,
    params:
        code=fingerprint("sharded/join_shards"),
    script:
        "../scripts/sharded/join_shards.py"


TARGETS["sharded"] = [*rules.join_shards.output, *rules.merge_counts.output]
