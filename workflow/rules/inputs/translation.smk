def task_of(wildcards):
    return TRANSLATION.tasks[wildcards.task]


def outside_gold(wildcards):
    return [files for _, files in task_of(wildcards).gold]


def graph_files(wildcards):
    return [files for _, files in TRANSLATION.graphs[wildcards.graph]]


def inferred_files(task):
    return [f"{TASKS}/{task}/{job}.parquet" for job in TRANSLATION.tasks[task].jobs]
