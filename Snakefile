from snakemake.utils import min_version

min_version("9.0")


report: "workflow/report/workflow.rst"


include: "workflow/rules/plan.smk"
include: "workflow/rules/inputs/files.smk"
include: "workflow/rules/inputs/corpus.smk"
include: "workflow/rules/inputs/alignment.smk"
include: "workflow/rules/inputs/tagging.smk"
include: "workflow/rules/inputs/translation.smk"
include: "workflow/rules/inputs/report.smk"
include: "workflow/rules/downloads.smk"


if CORPUS.editions:

    include: "workflow/rules/bibles.smk" if CORPUS.bible else "workflow/rules/texts.smk"
    include: "workflow/rules/corpus.smk"
    include: "workflow/rules/eflomal.smk"
    include: "workflow/rules/weave.smk"


if ALIGNMENT.requests:

    include: "workflow/rules/alignment.smk"
    include: "workflow/rules/graph.smk"


if any(request.gold for request in ALIGNMENT.requests.values()):

    include: "workflow/rules/analysis.smk"


if TAGGING.targets:

    include: "workflow/rules/tagging.smk"
    include: "workflow/rules/projection.smk"
    include: f"workflow/rules/tagging_{'benchmark' if BENCHMARKS.tagging else 'table'}.smk"


if BENCHMARKS.spans:

    include: "workflow/rules/spans.smk"


if TRANSLATION.tasks:

    include: "workflow/rules/translation.smk"
    include: "workflow/rules/nuig.smk"


if SHARDED.files:

    include: "workflow/rules/sharded.smk"


if CORPUS.editions.keys() >= set(decoder_sources.BIBLES):

    include: "workflow/rules/decoder.smk"


if BENCHMARKS.trials:

    include: "workflow/rules/benchmarks.smk"


if config["benchmarks"]["dictionaries"]:

    include: "workflow/rules/ranker.smk"
    include: "workflow/rules/dictionary_benchmarks.smk"


include: "workflow/rules/report.smk"
include: "workflow/rules/targets.smk"


rule all:
    """Every result that the config has data for, or those of its `target`; and the report."""
    default_target: True
    input:
        target("all"),
