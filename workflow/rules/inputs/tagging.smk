def target_of(wildcards):
    return TAGGING.targets[wildcards.target]


def source_treebanks(wildcards):
    source = TAGGING.sources[wildcards.source]
    return source.train + source.test


def training_treebanks(wildcards):
    return [files for name in target_of(wildcards).sources for files in TAGGING.sources[name].train]


def compared_treebanks(wildcards):
    return target_of(wildcards).test + training_treebanks(wildcards)


def voting_pairs(target):
    sources = TAGGING.targets[target].sources
    return sorted({pair for source in sources for pair in WEAVE.pairs((target, source))})


def voting_editions(wildcards):
    return sorted({edition for pair in voting_pairs(wildcards.target) for edition in pair})


def projecting(wildcards):
    return target_of(wildcards).sources_of(wildcards.method)


def aligner_of(wildcards):
    return PROJECTIONS[wildcards.method].aligner


def projecting_links(wildcards):
    method = aligner_of(wildcards).name
    return [eflomal_links(method, (wildcards.target, source)) for source in projecting(wildcards)]


def projecting_scores(wildcards):
    shards = SHARDS if aligner_of(wildcards).on_graphs else ()
    return [f"{TAGS}/{wildcards.target}/scores/{shard}.parquet" for shard in shards]
