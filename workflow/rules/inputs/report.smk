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


def word_lists(explorer, stages):
    """The title and the file of each table of word pairs that the report searches."""
    lists = []
    for pair in explorer.pairs:
        paths = [path for path in exported(pair) if path.endswith(".lexicon.tsv")]
        lists += [(f"lexicon {pair.replace('__', ' – ')}", path) for path in paths[:1]]
    for task in TRANSLATION.listed if "translation" in stages else ():
        if "weave" in TRANSLATION.tasks[task].methods:
            path = f"{RESULTS}/dictionaries/{task}/weave.explained.tsv"
            lists.append((f"inferred dictionary {task.removeprefix('own.')}", path))
    return lists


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
