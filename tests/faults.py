"""Stop and kill runs, cut their files, fill their disk, and start two at once.

    python tests/faults.py FOLDER [SEED]

It runs on Linux. Filling a disk needs root or user namespaces, for a small tmpfs of its own.
"""

import os
import random
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil

EXAMPLE = Path(__file__).resolve().parents[1] / "example"
LEXWEAVE = [sys.executable, "-m", "lexweave"]
RUN = [*LEXWEAVE, "run", "--cores=2"]
STAGES = {
    "corpus": ["read_edition", "check_edition"],
    "eflomal": ["align_pair"],
    "weave": ["train_pair", "weave_pair"],
    "graphs": ["describe_graphs", "embed_words"],
    "gnn": ["train_gnn", "score_with_gnn"],
    "analysis": ["train_variant", "compare_variants"],
    "tagging": ["tag_source", "train_weave_tagger", "train_flair_tagger"],
    "translation": ["train_nmt", "infer_with_weave", "export_dictionaries"],
    "export": ["export_links", "export_weave"],
    "report": ["write_report"],
}
TIMED = ("report.html", "costs.tsv", "costs.md")
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}


def finish(command, folder, succeeds=True):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert succeeds is None or (done.returncode == 0) == succeeds, done.stderr[-3000:]
    return done


def results_of(folder):
    """The content of every result that does not hold times."""
    return {
        path.relative_to(folder): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.name not in TIMED
        if not {"work", "earlier"} & set(path.relative_to(folder).parts)
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    }


def stored_in(folder):
    return [path for kind in ("parquet", "safetensors") for path in folder.rglob(f"*.{kind}")]


def kill_in_each_stage(folder, draw):
    results, left = folder / "results/example", {s: draw.choice(r) for s, r in STAGES.items()}
    seen, finished, redone = [], {}, set()
    while left:
        with subprocess.Popen(
            RUN,
            cwd=folder,
            stderr=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            text=True,
            start_new_session=True,
        ) as process:
            for line in process.stderr:
                if hit := [stage for stage, rule in left.items() if f"rule {rule}:" in line]:
                    time.sleep(draw.uniform(0, 1.2))
                    os.killpg(process.pid, signal.SIGKILL)
                    print(f"killed after {left.pop(hit[0])} had started", flush=True)
                    break
            else:
                assert process.wait() == 0, "a run failed by itself"
                break
        sizes = {path: path.stat().st_size for path in stored_in(results / "work")}
        seen.append((results_of(results), sizes))
        for record in results.rglob("*.job.json"):
            if finished.setdefault(record, record.stat().st_mtime) != record.stat().st_mtime:
                redone.add(record)
        finish([*RUN, "--unlock"], folder)
    finish(RUN, folder)
    final = results_of(results)
    for texts, sizes in seen:
        assert all(final[name] == content for name, content in texts.items())
        # eflomal has no seed, so a pair that was redone has other links.
        assert all(
            p.stat().st_size == size for p, size in sizes.items() if "eflomal" not in p.parts
        )
    # Snakemake may be killed between a job's end and its own record of that.
    assert len(redone) <= 2 * len(seen)
    assert not list(results.rglob("*.partial"))
    print(
        f"{len(seen)} kills: no partial file had its final name; "
        f"{len(redone)} of {len(finished)} ended jobs ran again"
    )


def repeat_from_the_same_links(folder, other):
    work = "results/example/work"
    for part in ("drafts", "listings", "editions", "types", "eflomal"):
        shutil.copytree(folder / work / part, other / work / part)
    shutil.copy2(folder / work / "reference.parquet", other / work)
    before = {path: path.read_bytes() for path in other.glob(f"{work}/eflomal/*/*")}
    finish(RUN, other)
    assert all(path.read_bytes() == content for path, content in before.items())
    broken, unbroken = (results_of(run / "results/example") for run in (folder, other))
    assert broken.keys() == unbroken.keys()
    assert not [name for name in broken if broken[name] != unbroken[name]]
    print(f"from the same eflomal links, an unbroken run gives the same {len(broken)} result files")


def cut_files(folder, draw):
    results = folder / "results/example"
    before = results_of(results)
    patterns = ["runs/*/links/*/weave.parquet", "runs/*/gold/*"]
    table = results / "alignment.tsv"
    for path in [table, *(draw.choice(sorted(results.glob(f"work/{p}"))) for p in patterns)]:
        os.truncate(path, draw.randrange(path.stat().st_size))
    shortened = table.read_bytes()
    assert finish([*RUN, "--list-rules"], folder).stderr.count("cut short") == len(patterns)
    assert table.read_bytes() == shortened
    table.unlink()
    finish(RUN, folder)
    assert results_of(results) == before
    print("cut work files were made again, with the same results; a shortened result was left")


def aligning(*options):
    texts = [EXAMPLE / f"texts/{name}.txt" for name in ("eng", "deu", "nld")]
    return [*LEXWEAVE, "align", *texts, "--pair", "eng", "deu", "--out", "out", *options]


def stop_command(folder):
    finish(aligning(), folder)
    before = results_of(folder / "out")
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
        process = psutil.Popen(aligning("--method", "nmf-gdfa"), cwd=folder, **QUIET)
        while not (children := process.children()):
            assert process.poll() is None, "the run ended before eflomal was seen"
            time.sleep(0.01)
        process.send_signal(stop)
        assert "Traceback" not in process.communicate()[1]
        assert results_of(folder / "out") == before
        if stop != signal.SIGKILL:
            assert not psutil.wait_procs(children, timeout=1)[1]
            assert not list(folder.glob("out/*partial*"))
    finish(aligning(), folder)
    assert not list(folder.glob("out/*partial*"))
    print("a stopped `align` kept its earlier results, and left no process or partial file")


def start_two(folder):
    finish(aligning(), folder)
    alone = results_of(folder / "out")
    shutil.rmtree(folder / "out")
    for process in [subprocess.Popen(aligning(), cwd=folder, **QUIET) for _ in range(2)]:
        errors = process.communicate()[1]
        assert process.returncode == 0, errors
    assert results_of(folder / "out") == alone

    first = subprocess.Popen([*RUN, "corpus"], cwd=folder, **QUIET)
    while not list(folder.glob(".snakemake/locks/*")):
        time.sleep(0.05)
    second = finish([*RUN, "corpus"], folder, succeeds=False)
    first.communicate()
    assert first.returncode == 0 and "locked" in second.stdout + second.stderr
    print("two of `align` in one folder both end well, and a second Snakemake is refused")


def fill_disk(folder, draw):
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=20m", "tmpfs", folder], check=True)

    def leaving(free):
        (folder / "filler").unlink(missing_ok=True)
        (folder / "filler").write_bytes(bytes(shutil.disk_usage(folder).free - free))

    finish(aligning("--tokenized"), folder)
    before, refusals = results_of(folder / "out"), 0
    for free in [0, *sorted(draw.sample(range(4096, 120_000, 4096), 4))]:
        leaving(free)
        done = finish(aligning(), folder, succeeds=None)
        if done.returncode == 0:
            break
        assert "No space left on device" in done.stderr and "Traceback" not in done.stderr, done
        assert results_of(folder / "out") == before
        refusals += 1
    (folder / "filler").unlink()
    finish(aligning(), folder)
    later = results_of(folder / "out")
    shutil.rmtree(folder / "out")
    finish(aligning(), folder)
    assert refusals and before != later == results_of(folder / "out")
    print(f"a full disk stopped `align` {refusals} times; the earlier links stayed")

    table = "results/example/corpus.tsv"
    finish([*RUN, table], folder)
    before = (folder / table).read_bytes()
    leaving(0)
    finish([*RUN, "--force", table], folder, succeeds=False)
    assert before in [path.read_bytes() for path in folder.glob("results/**/corpus.tsv")]
    (folder / "filler").unlink()
    finish([*RUN, "--unlock"], folder)
    finish([*RUN, table], folder)
    assert (folder / table).read_bytes() == before
    print("a full disk stopped the workflow; its earlier table stayed, and it went on")


def main(folder, seed):
    draw = random.Random(seed)
    if os.environ.get("IN_MOUNT_NAMESPACE"):
        fill_disk(folder / "full", draw)
        return
    for name in ("stopped", "killed", "unbroken", "twice", "full"):
        (folder / name).mkdir(parents=True)
    stop_command(folder / "stopped")
    start_two(folder / "twice")
    inner = ["unshare", "--mount", "--map-root-user", sys.executable, *sys.argv]
    subprocess.run(inner, env=os.environ | {"IN_MOUNT_NAMESPACE": "1"}, check=True)
    kill_in_each_stage(folder / "killed", draw)
    repeat_from_the_same_links(folder / "killed", folder / "unbroken")
    cut_files(folder / "killed", draw)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 0)
