TRIALS = BENCHMARKS.trials
PEER_TRIALS = [name for name, trial in TRIALS.items() if trial.method in PEERS]
TRIAL_LINKS = f"{RUN}/trials/{{trial}}.json"


def trial_files(wildcards):
    return BENCHMARKS.files[TRIALS[wildcards.trial].gold_set]


def trial_memory(wildcards, attempt):
    return attempt * (4000 + TRIALS[wildcards.trial].training_pairs // 400)


rule run_peer:
    """Align a gold set with eflomal, fast_align or SimAlign, on one core."""
    input:
        lambda wildcards: awaited(trial_files(wildcards)),
    output:
        links=TRIAL_LINKS,
    log:
        f"{RUN}/logs/run_peer/{{trial}}.log",
    wildcard_constraints:
        trial=any_of(PEER_TRIALS),
    conda:
        "../../envs/benchmarks.yaml"
    resources:
        mem_mb=trial_memory,
        runtime=120,
    params:
        code=fingerprint("benchmarks/run_peer"),
        trial=lambda wildcards: TRIALS[wildcards.trial]._asdict(),
        data_dir=lambda wildcards, input: str(SOURCES.data_dir),
    script:
        "../scripts/benchmarks/run_peer.py"


rule run_weave:
    """Align a gold set with one of weave's methods, on one core."""
    input:
        lambda wildcards: awaited(trial_files(wildcards)),
    output:
        links=TRIAL_LINKS,
    log:
        f"{RUN}/logs/run_weave/{{trial}}.log",
    wildcard_constraints:
        trial=any_of(name for name in TRIALS if name not in PEER_TRIALS),
    conda:
        "../../envs/benchmarks.yaml"
    resources:
        mem_mb=trial_memory,
        runtime=60,
    params:
        code=fingerprint("benchmarks/run_weave"),
        trial=lambda wildcards: TRIALS[wildcards.trial]._asdict(),
        data_dir=lambda wildcards, input: str(SOURCES.data_dir),
    script:
        "../scripts/benchmarks/run_weave.py"


rule tabulate_benchmarks:
    """Score every aligner on every gold set, beside published figures."""
    input:
        gold=awaited(*BENCHMARKS.files.values()),
        links=expand(TRIAL_LINKS, trial=TRIALS),
    output:
        tsv=shown(f"{RESULTS}/alignment.tsv", "alignment"),
        markdown=f"{RESULTS}/alignment.md",
    log:
        f"{RUN}/logs/tabulate_benchmarks.log",
    conda:
        "../../envs/core.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=10,
    params:
        code=fingerprint("benchmarks/tabulate_benchmarks"),
        trials=[trial._asdict() for trial in TRIALS.values()],
        published=[row for row in PUBLISHED if row["table"] == "benchmarks-aer"],
        data_dir=lambda wildcards, input: str(SOURCES.data_dir),
    script:
        "../scripts/benchmarks/tabulate_benchmarks.py"


rule peers:
    """The other aligners' links alone."""
    input:
        expand(TRIAL_LINKS, trial=PEER_TRIALS),


TARGETS["alignment"] = list(rules.tabulate_benchmarks.output)
