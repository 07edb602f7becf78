def link_sets(explorer):
    """What the explorer shows, as `pack_explorer` takes it."""
    sets = []
    for pair in explorer.pairs:
        methods = sorted(ALIGNMENT.methods_of(pair), key=lambda m: METHODS[m].family != "weave")
        labelled = [(method, "links", stored_links(pair, method)) for method in methods]
        if ALIGNMENT.requests[pair].gold:
            labelled.append(("gold", "gold", f"{RUN}/gold/{pair}.parquet"))
        sets += [(pair.split("__"), *about) for about in labelled]
    sets += [(pair, "", "posteriors", *posterior_files([pair])) for pair in explorer.bridged]
    return [dict(zip(("editions", "label", "kind", "path"), row)) for row in sets]


def shown_dictionaries(stages):
    """The title and the file of each inferred dictionary."""
    return [
        (task.removeprefix("own."), f"{RESULTS}/dictionaries/{task}/weave.explained.tsv")
        for task in TRANSLATION.listed
        if "translation" in stages and "weave" in TRANSLATION.tasks[task].methods
    ]


def job_records(wildcards, input):
    """For each job of the run, in the order of the rules: its stage, its step and its record."""
    order = {rule: number for number, rule in enumerate(workflow.rules)}
    jobs = [
        job for job in workflow.dag.jobs if job.log and Path(job.rule.snakefile).stem in STAGE_OF
    ]
    jobs.sort(key=lambda job: (order[job.rule], str(job.log[0])))
    return [
        (
            STAGE_OF[Path(job.rule.snakefile).stem],
            job.rule.name,
            str(Path(job.log[0]).with_suffix(RECORD)),
        )
        for job in jobs
    ]
