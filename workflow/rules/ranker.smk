APERTIUM = SOURCES.source(ranker_sources.GRAPH)
NEWS = SOURCES.source(ranker_sources.TEXT)


rule read_apertium:
    """The graph that the shipped rankers learn from, and that the benchmark infers from."""
    input:
        awaited(APERTIUM),
    output:
        dictionaries=f"{RUN}/apertium/dictionaries.parquet",
    log:
        f"{RUN}/logs/read_apertium.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("translation/read_dictionaries"),
        checksums=checksums(APERTIUM),
        pinned=lambda wildcards, input: pinned(APERTIUM),
        settings=[{}],
        languages=[],
        paths=lambda wildcards, input: [APERTIUM.paths],
    script:
        "../scripts/translation/read_dictionaries.py"


rule embed_entries:
    """LaBSE's vectors of one language's words in that graph."""
    input:
        dictionaries=rules.read_apertium.output.dictionaries,
    output:
        vectors=f"{RUN}/apertium/{{language}}.safetensors",
    log:
        f"{RUN}/logs/embed_entries/{{language}}.log",
    conda:
        "../../envs/encoder.yaml"
    resources:
        mem_mb=memory(4000),
        runtime=30,
    params:
        code=fingerprint("translation/embed_entries"),
    script:
        "../scripts/translation/embed_entries.py"


rule link_news:
    """The words that are linked in the news of NTREX, for every two of its languages."""
    input:
        awaited(NEWS),
    output:
        lexicon=f"{RUN}/apertium/lexicon.parquet",
    log:
        f"{RUN}/logs/link_news.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=20,
    params:
        code=fingerprint("translation/link_news"),
        checksums=checksums(NEWS),
        paths=lambda wildcards, input: NEWS.paths,
    script:
        "../scripts/translation/link_news.py"


rule train_ranker:
    """Make the shipped ranker. Its file goes in lexweave/translation/weave/shipped/."""
    input:
        dictionaries=rules.read_apertium.output.dictionaries,
        lexicon=rules.link_news.output.lexicon,
        vectors=expand(rules.embed_entries.output, language=ranker_sources.ENCODED),
    output:
        weights=f"{RESULTS}/ranker/ranker.safetensors",
    log:
        f"{RUN}/logs/train_ranker.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(4000),
        runtime=30,
    params:
        code=fingerprint("translation/train_ranker"),
        seed=config["seed"],
    script:
        "../scripts/translation/train_ranker.py"


rule ranker:
    """The weights of the shipped ranker."""
    input:
        rules.train_ranker.output,
