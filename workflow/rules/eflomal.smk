rule number_types:
    """Number an edition's words or stems, once for all its pairs."""
    input:
        edition=CHECKED,
    output:
        types=f"{WORK}/types/{{run}}/{{edition}}.parquet",
    log:
        f"{WORK}/logs/number_types/{{run}}/{{edition}}.log",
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


rule symmetrise:
    """Combine eflomal's two directions."""
    input:
        directed=lambda wildcards: eflomal_links(wildcards.method, wildcards.pair.split("__")),
    output:
        links=f"{RUN}/links/{{pair}}/{{method}}.parquet",
    log:
        f"{RUN}/logs/symmetrise/{{pair}}/{{method}}.log",
    wildcard_constraints:
        method=any_method(lambda method: method.family == "eflomal"),
    group:
        "links"
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("alignment/symmetrise"),
        heuristic=lambda wildcards: METHODS[wildcards.method].heuristic,
    script:
        "../scripts/alignment/symmetrise.py"


FEED_TYPES = expand(rules.number_types.output.types, run="feed", edition=sorted(CORPUS.editions))
FEED_LINKS = [directed_links("feed", pair) for pair in ALIGNMENT.pairs]
