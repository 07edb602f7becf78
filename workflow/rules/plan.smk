import re
import sys

from workflow.scripts.lexweave.alignment.weave.decoder import sources as decoder_sources
from workflow.scripts.lexweave.alignment.methods import METHODS, PROJECTIONS, method_names
from workflow.scripts.lexweave.errors import UserError
from workflow.scripts.lexweave.pipeline.alignment import AlignmentPlan
from workflow.scripts.lexweave.pipeline.benchmarks import PEERS, BenchmarkPlan
from workflow.scripts.lexweave.pipeline.corpus import CorpusPlan
from workflow.scripts.lexweave.pipeline.defaults import with_defaults
from workflow.scripts.lexweave.pipeline.fingerprint import fingerprint, fingerprint_function
from workflow.scripts.lexweave.pipeline.imports import check_extras
from workflow.scripts.lexweave.pipeline.jobs import RECORD
from workflow.scripts.lexweave.pipeline.report import plan_explorer
from workflow.scripts.lexweave.pipeline.safety import drop_cut_files, drop_earlier, keep_earlier
from workflow.scripts.lexweave.pipeline.sharded import ShardedPlan
from workflow.scripts.lexweave.pipeline.sources import ROOT, Files, Sources, find
from workflow.scripts.lexweave.pipeline.tagging import TaggingPlan
from workflow.scripts.lexweave.pipeline.translation import TranslationPlan
from workflow.scripts.lexweave.pipeline.validation import check_config, read_table
from workflow.scripts.lexweave.pipeline.weave import WeavePlan
from workflow.scripts.lexweave.translation.weave.shipped import sources as ranker_sources

# Snakemake hands its search path to each script, which so finds the package with no install.
sys.path.append(str(ROOT / "workflow" / "scripts"))

try:
    config.update(with_defaults(config))
    check_config(config)
    SOURCES = Sources(config["downloads"], config["data_dir"], config["download_url"])
    CORPUS = CorpusPlan(config["corpus"], SOURCES)
    PUBLISHED = read_table(find(config["published"]), "published") if config["published"] else []
    ALIGNMENT = AlignmentPlan(config["alignment"], CORPUS, SOURCES)
    WEAVE = WeavePlan(config["alignment"], CORPUS)
    CORPUS.check_names(config["analysis"]["drawn_editions"], "analysis.drawn_editions")
    CORPUS.check_names(config["report"]["editions"], "report.editions")
    TAGGING = TaggingPlan(config["tagging"], CORPUS, ALIGNMENT, SOURCES)
    TRANSLATION = TranslationPlan(config["translation"], CORPUS, SOURCES)
    SHARDED = ShardedPlan(config["sharded"], SOURCES)
    BENCHMARKS = BenchmarkPlan(config["benchmarks"], SOURCES)
except UserError as error:
    raise SystemExit(f"lexweave: error: {error}") from None

RESULTS = f"results/{config['name']}"
# Runs that name the same work folder share its corpus and eflomal links; RUN has the rest.
WORK = config["work_dir"] or f"{RESULTS}/work"
RUN = f"{WORK}/runs/{config['name']}"

# One of two rules makes these, for Bibles or for other text.
CHECKED = f"{WORK}/editions/{{edition}}.parquet"
SUMMARY = f"{WORK}/editions/{{edition}}.summary.tsv"
CHANGES = f"{WORK}/editions/{{edition}}.changes.tsv"
LISTING = f"{WORK}/listings/{{edition}}.parquet"
STEMS = f"{WORK}/stems/{{edition}}.safetensors"

# By file of rules, the stage under which the report counts its jobs.
STAGE_OF = {
    **dict.fromkeys(["downloads", "bibles", "texts", "corpus"], "corpus"),
    **{"eflomal": "eflomal", "weave": "weave", "analysis": "analysis", "sharded": "sharded"},
    **dict.fromkeys(["graph", "alignment", "benchmarks"], "alignment"),
    **dict.fromkeys(
        ["tagging", "projection", "tagging_table", "tagging_benchmark", "spans"], "tagging"
    ),
    **dict.fromkeys(["translation", "nuig", "ranker", "dictionary_benchmarks"], "translation"),
}

# Each stage that has data enters its results here.
TARGETS = {}

EDITION = r"(?:(?!__)[^/])+"


wildcard_constraints:
    edition=EDITION,
    first=EDITION,
    second=EDITION,
    pair=f"{EDITION}__{EDITION}",
    run="feed|stock",
    purpose=f"training|aligned|projected-{EDITION}",
    shard=r"\d+",
    shards=r"\d+",
    repeat=r"\d+",


if workflow.is_main_process and not workflow.output_settings.dryrun:
    for message in drop_cut_files(WORK, [f"{WORK}/logs", f"{RUN}/logs"]):
        logger.warning(f"lexweave: note: {message}")


onsuccess:
    drop_earlier(RESULTS)


onstart:
    if not workflow.deployment_settings.deployment_method:
        planned = {job.rule for job in workflow.dag.needrun_jobs() if job.rule.script}
        try:
            check_extras(Path(str(rule.basedir), rule.script).resolve() for rule in planned)
        except UserError as error:
            raise SystemExit(f"lexweave: error: {error}") from None
    keep_earlier(RESULTS, WORK)
    # Snakemake's limit on submissions leaves a timer behind for every finished job, and after a few
    # hundred those take a whole core. No option lifts the limit, and local jobs have no use for it.
    if workflow.local_exec:
        workflow.scheduler.job_rate_limiter = None
