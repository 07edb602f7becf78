TAGS = f"{RUN}/tagging"
PRETRAINED = any(source.pretrained for source in TAGGING.sources.values())
SOURCE_ENV = "../../envs/flair.yaml" if PRETRAINED else "../../envs/torch.yaml"


wildcard_constraints:
    source=EDITION,
    target=EDITION,


rule tag_source:
    """Train a tagger on a source language's treebanks, and tag its edition."""
    input:
        edition=f"{WORK}/editions/{{source}}.parquet",
        treebanks=lambda wildcards: awaited(*source_treebanks(wildcards)),
    output:
        tags=f"{TAGS}/sources/{{source}}/tags.parquet",
        summary=f"{TAGS}/sources/{{source}}/summary.tsv",
    log:
        f"{RUN}/logs/tag_source/{{source}}.log",
    conda:
        SOURCE_ENV
    resources:
        mem_mb=memory(3000),
        runtime=120,
    params:
        code=fingerprint("tagging/tag_source"),
        checksums=lambda wildcards: checksums(*source_treebanks(wildcards)),
        pinned=lambda wildcards, input: pinned(*source_treebanks(wildcards)),
        train=lambda wildcards, input: paths(*TAGGING.sources[wildcards.source].train),
        test=lambda wildcards, input: paths(*TAGGING.sources[wildcards.source].test),
        training_files=lambda wildcards: len(paths(*TAGGING.sources[wildcards.source].train)),
        pretrained=lambda wildcards: TAGGING.sources[wildcards.source].pretrained,
        settings=config["tagging"]["source_tagger"],
        seed=config["seed"],
    script:
        "../scripts/tagging/tag_source.py"


rule set_test_aside:
    """Read a target's test set, and list the verses that share no text with it."""
    input:
        edition=f"{WORK}/editions/{{target}}.parquet",
        treebanks=lambda wildcards: awaited(*compared_treebanks(wildcards)),
    output:
        test=f"{TAGS}/{{target}}/test.parquet",
        usable=f"{TAGS}/{{target}}/usable.parquet",
    log:
        f"{RUN}/logs/set_test_aside/{{target}}.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("tagging/set_test_aside"),
        checksums=lambda wildcards: checksums(*compared_treebanks(wildcards)),
        pinned=lambda wildcards, input: pinned(*compared_treebanks(wildcards)),
        treebanks=lambda wildcards, input: {
            name: paths(*TAGGING.sources[name].train) for name in target_of(wildcards).sources
        },
        test=lambda wildcards, input: paths(*target_of(wildcards).test),
    script:
        "../scripts/tagging/set_test_aside.py"


rule gather_votes:
    """Carry the sources' tags to the target's words over weave's posteriors."""
    input:
        tags=lambda wildcards: expand(
            rules.tag_source.output.tags, source=target_of(wildcards).sources
        ),
        stems=lambda wildcards: expand(STEMS, edition=voting_editions(wildcards)),
        posteriors=lambda wildcards: posterior_files(voting_pairs(wildcards.target)),
    output:
        votes=f"{TAGS}/{{target}}/votes.safetensors",
    log:
        f"{RUN}/logs/gather_votes/{{target}}.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=20,
    params:
        code=fingerprint("tagging/gather_votes"),
        editions=voting_editions,
        weights=lambda wildcards: {
            name: TAGGING.sources[name].weight for name in target_of(wildcards).sources
        },
    script:
        "../scripts/tagging/gather_votes.py"


rule train_weave_tagger:
    """Learn to tag the target language from the votes, and tag the test set."""
    input:
        edition=rules.set_test_aside.input.edition,
        usable=rules.set_test_aside.output.usable,
        votes=rules.gather_votes.output.votes,
        test=rules.set_test_aside.output.test,
        treebanks=lambda wildcards: awaited(*training_treebanks(wildcards)),
    output:
        weights=f"{TAGS}/{{target}}/weave-{{repeat}}/weights.safetensors",
        predicted=f"{TAGS}/{{target}}/weave-{{repeat}}/test.parquet",
    log:
        f"{RUN}/logs/train_weave_tagger/{{target}}/{{repeat}}.log",
    conda:
        "../../envs/torch.yaml"
    resources:
        mem_mb=memory(3000),
        runtime=60,
    params:
        code=fingerprint("tagging/train_weave_tagger"),
        checksums=lambda wildcards: checksums(*training_treebanks(wildcards)),
        treebanks=lambda wildcards, input: paths(*training_treebanks(wildcards)),
        settings=config["tagging"]["weave"],
        seed=lambda wildcards: config["seed"] + int(wildcards.repeat),
    script:
        "../scripts/tagging/train_weave_tagger.py"


rule export_tagger:
    """Give out weave's tagger, and the whole edition as it tags it."""
    input:
        edition=rules.set_test_aside.input.edition,
        listings=lambda wildcards: listings(wildcards.target),
        weights=f"{TAGS}/{{target}}/weave-0/weights.safetensors",
    output:
        tagger=f"{RESULTS}/tags/{{target}}.tagger.safetensors",
        conllu=f"{RESULTS}/tags/{{target}}.weave.conllu",
    log:
        f"{RUN}/logs/export_tagger/{{target}}.log",
    conda:
        "../../envs/torch.yaml"
    resources:
        mem_mb=memory(2000),
        runtime=10,
    params:
        code=fingerprint("tagging/export_tagger"),
    script:
        "../scripts/tagging/export_tagger.py"
