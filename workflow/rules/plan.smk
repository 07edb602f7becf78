from workflow.scripts.lexweave.errors import UserError
from workflow.scripts.lexweave.plan.alignment import LEARNED, AlignmentPlan
from workflow.scripts.lexweave.plan.corpus import CorpusPlan
from workflow.scripts.lexweave.plan.fingerprint import fingerprint
from workflow.scripts.lexweave.plan.sources import Sources, find
from workflow.scripts.lexweave.plan.tagging import TaggingPlan
from workflow.scripts.lexweave.plan.translation import TranslationPlan
from workflow.scripts.lexweave.plan.validation import check_config, read_table
from workflow.scripts.lexweave.plan.weave import WeavePlan

try:
    check_config(config)
    SOURCES = Sources(config["downloads"], config["data_dir"], config["download_url"])
    CORPUS = CorpusPlan(config["corpus"], SOURCES)
    PUBLISHED = read_table(find(config["published"]), "published") if config["published"] else []
    ALIGNMENT = AlignmentPlan(config["alignment"], CORPUS, SOURCES)
    WEAVE = WeavePlan(config["alignment"], CORPUS)
    CORPUS.check_names(config["analysis"]["drawn_editions"], "analysis.drawn_editions")
    TAGGING = TaggingPlan(config["tagging"], CORPUS, ALIGNMENT, SOURCES)
    TRANSLATION = TranslationPlan(config["translation"], CORPUS, SOURCES)
except UserError as error:
    raise SystemExit(f"lexweave: error: {error}") from None

RESULTS = f"results/{config['name']}"
# Runs that name the same work folder share its corpus and eflomal links; the rest is the run's own.
WORK = config["work_dir"] or f"{RESULTS}/work"
OWN = f"{WORK}/runs/{config['name']}"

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
    repeat=r"\d+",


onstart:
    # Snakemake's limit on submissions leaves a timer behind for every finished job, and after a few
    # hundred those take a whole core. No option lifts the limit, and local jobs have no use for it.
    if workflow.local_exec:
        workflow.scheduler.job_rate_limiter = None
