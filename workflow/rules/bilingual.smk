rule number_types:
    """Number an edition's words or stems, once for all its pairs."""
    input:
        edition=CHECKED,
    output:
        types=f"{WORK}/types/{{run}}/{{edition}}.parquet",
    log:
        f"{WORK}/logs/number_types/{{run}}/{{edition}}.log",
    benchmark:
        f"{WORK}/benchmarks/number_types/{{run}}/{{edition}}.tsv"
    group:
        "number"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("alignment/number_types"),
        stem_letters=stem_letters,
    script:
        "../scripts/alignment/number_types.py"


rule align_pair:
    """Align two editions with eflomal, in both directions."""
    input:
        first=f"{WORK}/types/{{run}}/{{first}}.parquet",
        second=f"{WORK}/types/{{run}}/{{second}}.parquet",
    output:
        directed=f"{WORK}/eflomal/{{run}}/{{first}}__{{second}}.parquet",
    log:
        f"{WORK}/logs/align_pair/{{run}}/{{first}}__{{second}}.log",
    benchmark:
        f"{WORK}/benchmarks/align_pair/{{run}}/{{first}}__{{second}}.tsv"
    group:
        "eflomal"
    conda:
        "../../envs/eflomal.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=10,
    params:
        code=fingerprint("alignment/align_pair"),
        settings=eflomal_effort,
    script:
        "../scripts/alignment/align_pair.py"


FEED_TYPES = expand(rules.number_types.output.types, run="feed", edition=sorted(CORPUS.editions))
FEED_LINKS = [directed_links("feed", pair) for pair in ALIGNMENT.pairs]
