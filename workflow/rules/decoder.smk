rule train_decoder:
    """Make a shipped decoder's weights. They go in lexweave/alignment/weave/decoder/."""
    input:
        gold=lambda wildcards: awaited(*map(SOURCES.source, decoder_sources.DOWNLOADS)),
        bibles=expand(CHECKED, edition=decoder_sources.BIBLES),
    output:
        weights=f"{RESULTS}/decoder/{{decoder}}.safetensors",
    log:
        f"{RUN}/logs/train_decoder/{{decoder}}.log",
    wildcard_constraints:
        decoder="plain|encoder",
    conda:
        "../../envs/encoder.yaml"
    resources:
        mem_mb=memory(6000),
        runtime=60,
    params:
        code=fingerprint("weave/train_decoder"),
        data_dir=lambda wildcards, input: str(SOURCES.data_dir),
        seed=config["seed"],
    script:
        "../scripts/weave/train_decoder.py"


rule decoder:
    """The weights of both shipped decoders."""
    input:
        expand(rules.train_decoder.output, decoder=["plain", "encoder"]),
