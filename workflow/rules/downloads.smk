localrules:
    download,


rule download:
    """Fetch one source into the data folder, unless it is there with the right checksums."""
    output:
        touch(f"{WORK}/downloads/{{source}}.done"),
    log:
        f"{WORK}/logs/download/{{source}}.log",
    conda:
        "../../envs/core.yaml"
    params:
        checksums=lambda wildcards: [pin["sha256"] for pin in SOURCES.of_source(wildcards.source)],
        pinned=lambda wildcards, input: SOURCES.of_source(wildcards.source),
    script:
        "../scripts/corpus/download.py"
