def train_split(wildcards):
    return BENCHMARKS.train_splits.get(wildcards.target, [])


def learnt_from(wildcards):
    return training_treebanks(wildcards) + train_split(wildcards)


rule score_taggers:
    """Score a target's tagger with and without the encoder, and with and without a word list."""
    input:
        edition=rules.set_test_aside.input.edition,
        usable=rules.set_test_aside.output.usable,
        votes=rules.gather_votes.output.votes,
        test=rules.set_test_aside.output.test,
        treebanks=lambda wildcards: awaited(*learnt_from(wildcards)),
    output:
        rows=f"{TAGS}/{{target}}/scores.tsv",
    log:
        f"{RUN}/logs/score_taggers/{{target}}.log",
    conda:
        "../../envs/encoder.yaml"
    resources:
        mem_mb=memory(4000),
        runtime=30,
    params:
        code=fingerprint("benchmarks/score_taggers"),
        checksums=lambda wildcards: checksums(*learnt_from(wildcards)),
        treebanks=lambda wildcards, input: paths(*training_treebanks(wildcards)),
        train=lambda wildcards, input: paths(*train_split(wildcards)),
        test_set=lambda wildcards: BENCHMARKS.tagging[wildcards.target]["set"],
        language=lambda wildcards: target_of(wildcards).language,
        seed=config["seed"],
    script:
        "../scripts/benchmarks/score_taggers.py"


rule tabulate_taggers:
    """The taggers' accuracy, beside published figures."""
    input:
        rows=expand(rules.score_taggers.output.rows, target=BENCHMARKS.tagging),
    output:
        tsv=shown(f"{RESULTS}/tagging.tsv", "tagging"),
        markdown=f"{RESULTS}/tagging.md",
    log:
        f"{RUN}/logs/tabulate_taggers.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("benchmarks/tabulate_taggers"),
        published=[row for row in PUBLISHED if row["table"] == "benchmarks-tagging"],
    script:
        "../scripts/benchmarks/tabulate_taggers.py"


TARGETS["tagging"] = list(rules.tabulate_taggers.output)
