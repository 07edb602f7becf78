from snakemake.utils import min_version

min_version("9.0")


configfile: f"{workflow.current_basedir}/config/config.yaml"


include: "workflow/rules/plan.smk"
include: "workflow/rules/inputs.smk"
include: "workflow/rules/corpus.smk"
include: "workflow/rules/bilingual.smk"
include: "workflow/rules/graph.smk"
include: "workflow/rules/alignment.smk"
include: "workflow/rules/report.smk"


rule all:
    """Every result of the run, or those of the config's `target`."""
    default_target: True
    input:
        [files for name, files in TARGETS.items() if config["target"] in ("all", name)],
