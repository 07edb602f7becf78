"""Run the workflow on a real one-node SLURM, through the profile.

    python tests/slurm.py FOLDER                 the example, with conda environments
    python tests/slurm.py FOLDER FIRST SECOND    two line-parallel texts in shards, with a kill

It needs root, the SLURM plugin, and the packages that `tests/with-slurm` names.
"""

import filecmp
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[1]
FAILING = "infer_with_otic"
SHARDS = 6
QUICK = ["--cores=2", "--slurm-init-seconds-before-status-checks=2", "--latency-wait=5"]
GPU_RULES = ["train_gnn", "train_nmt", "train_flair_tagger"]

# It records each submission, and turns one rule's first into a job that fails.
SBATCH = f"""#!/bin/bash
printf '%s\\n' "${{*//$'\\n'/ }}" >> "$SUBMISSIONS"
if [[ $* == *rule_{FAILING}* ]] && mkdir "$SUBMISSIONS.failed" 2> /dev/null; then
  set -- "${{@/#--wrap=/--wrap=exit 1; }}"
fi
exec {shutil.which("sbatch")} "$@"
"""


def snakemake(*arguments):
    return [sys.executable, "-m", "snakemake", "-s", str(ROOT / "Snakefile"), *map(str, arguments)]


def submit(folder, name, *arguments):
    """Whether the run succeeded, and what it passed to sbatch."""
    record = folder / f"{name}.submissions"
    record.write_text("")
    shutil.rmtree(f"{record}.failed", ignore_errors=True)
    path = f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
    with (folder / f"{name}.log").open("w") as log:
        done = subprocess.run(
            [ROOT / "tests/with-slurm", *snakemake(*QUICK, *arguments)],
            cwd=folder,
            env=os.environ | {"PATH": path, "SUBMISSIONS": str(record)},
            stdout=log,
            stderr=log,
        )
    return done.returncode == 0, record.read_text().splitlines()


def profile_without_conda(folder):
    profile = yaml.safe_load((ROOT / "profiles/slurm/config.yaml").read_bytes()) | {"retries": 0}
    del profile["software-deployment-method"]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.yaml").write_text(yaml.safe_dump(profile))
    return folder


def run_sharded(folder, texts):
    """Within `with-slurm`."""
    profile = profile_without_conda(folder / "profile")
    config = {"name": "large", "sharded": {"files": texts, "shards": SHARDS}}
    (folder / "large.yaml").write_text(yaml.safe_dump(config))
    shutil.rmtree(folder / "results", ignore_errors=True)
    command = snakemake(*QUICK, "--configfile", "large.yaml", "--profile", profile)
    work = folder / "results/large/work/runs/large"

    def ended():
        return {path: path.stat().st_mtime for path in work.glob("logs/**/*.job.json")}

    with (folder / "large.log").open("w") as log:
        shown = {"cwd": folder, "stdout": log, "stderr": log}
        with subprocess.Popen(command, start_new_session=True, **shown) as process:
            while counted_shards() < SHARDS // 2:
                assert process.poll() is None, f"see {log.name}"
                time.sleep(1)
            os.killpg(process.pid, signal.SIGKILL)
        subprocess.run(["scancel", *queued_jobs()], check=True)
        while queued_jobs():
            time.sleep(0.5)
        before, counted = ended(), counted_shards()
        subprocess.run([*command, "--unlock"], check=True, **shown)
        subprocess.run(command, check=True, **shown)
    kept = {path for path, when in ended().items() if before.get(path) == when}
    again = [path for path in ended().keys() - kept if "count_shard" in path.parts]
    print(f"killed when {counted} of {SHARDS} shards were counted; {len(again)} were counted after")
    for path in sorted(ended(), key=ended().get):
        record = json.loads(path.read_bytes())
        print(
            f"{path.relative_to(work / 'logs')}: {record['cpu_seconds']:.1f} CPU seconds, "
            f"{record['peak_bytes'] / 1e9:.2f} GB, {sum(record['sizes'].values()) / 1e6:.0f} MB out"
        )
    assert 0 < len(again) <= SHARDS - counted
    assert {work / f"logs/{rule}.job.json" for rule in ("store_blocks", "fit_sample")} <= kept

    aligning = ["align", *texts, "--out", folder / "single"]
    subprocess.run([sys.executable, "-m", "lexweave", *aligning], check=True)
    for kind in ("links", "scores", "tokens"):
        (single,) = folder.glob(f"single/*.{kind}")
        assert filecmp.cmp(single, folder / f"results/large/sharded/source__target.{kind}", False)
    print("the links, scores and tokens are those of `lexweave align`, byte for byte")


def counted_shards():
    jobs = ["sacct", "--allocations", "--noheader", "--parsable2", "--format=State,Comment"]
    return len(re.findall(r"COMPLETED\|\S*count_shard", subprocess.check_output(jobs, text=True)))


def queued_jobs():
    return subprocess.check_output(["squeue", "--noheader", "--format=%i"], text=True).split()


def run_example(folder):
    (folder / "bin").mkdir(parents=True, exist_ok=True)
    (folder / "bin/sbatch").write_text(SBATCH)
    (folder / "bin/sbatch").chmod(0o755)
    for earlier in ("results", ".snakemake/metadata", ".snakemake/incomplete"):
        shutil.rmtree(folder / earlier, ignore_errors=True)
    # The cluster has no network, like many real ones.
    making = snakemake("--cores=1", "--use-conda", "--conda-create-envs-only")
    subprocess.run(making, cwd=folder, check=True)

    started = time.monotonic()
    succeeded, lines = submit(folder, "example", "--profile", ROOT / "profiles/slurm")
    assert succeeded, f"see {folder / 'example.log'}"
    assert (folder / "results/example/report.html").is_file()
    assert all(re.search(r"--mem[ =]\d+", line) and re.search(r"-t \d+", line) for line in lines)
    assert not any("--gpus" in line for line in lines)
    jobs = len(list(folder.glob("results/**/*.job.json")))
    print(f"{jobs} jobs in {len(lines)} submissions, {(time.monotonic() - started) / 60:.0f} min")

    pairs = len(list(folder.glob("results/example/work/eflomal/*/*.parquet")))
    groups = Counter(re.findall(r"slurm_logs/group_(eflomal|pairs)", " ".join(lines)))
    assert groups == {"eflomal": 1, "pairs": 1}, groups
    print(f"the {pairs} eflomal pairs were one submission, and so were weave's")

    asked = [
        int(re.search(r"--mem[ =](\d+)", line)[1]) for line in lines if FAILING in comment_of(line)
    ]
    assert max(asked) == 2 * min(asked), asked
    print(f"a failed job asked for {min(asked)} MB, and then for {max(asked)} MB")

    ask_for_gpus(folder)


def ask_for_gpus(folder):
    """This cluster has no GPU and refuses these jobs, so they need no CUDA environment. With no
    way of deploying software at all, the workflow would miss torch on this host, and stop."""
    profile = profile_without_conda(folder / "gpu")
    run = "results/example/work/runs/example"
    weights = [
        f"{run}/{part}/weights.safetensors"
        for part in ("gnn", "translation/nmt", "tagging/nld/gnn-tgdfa")
    ]
    for rule, target in zip(GPU_RULES, weights, strict=True):
        copy = folder / "gpu/run"
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(folder / "results", copy / "results")
        options = ["--profile", profile, "--directory", copy, "--force"]
        options += ["--software-deployment-method", "env-modules", "--config", "gpus=1"]
        _, lines = submit(folder, rule, target, "--allowed-rules", rule, *options)
        assert len(lines) == 1 and "--gpus=1" in lines[0], lines
        print(f"{rule} passes --gpus=1 to sbatch")


def comment_of(submission):
    return re.search(r"--comment[ =](\S+)", submission)[1]


if __name__ == "__main__":
    place, *files = (Path(argument).resolve() for argument in sys.argv[1:])
    if not files:
        run_example(place)
    elif os.environ.get("IN_SLURM_NAMESPACE"):
        run_sharded(place, [*map(str, files)])
    else:
        sys.exit(subprocess.call([ROOT / "tests/with-slurm", sys.executable, *sys.argv]))
