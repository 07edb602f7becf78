def awaited(*named):
    """What a job waits for before it reads these files.

    A download is never a rule's output, since Snakemake would delete a copy placed by hand.
    A file whose name it would take for a wildcard or a path variable is tracked by checksum alone.
    """
    return [
        path
        for files in named
        for path in [f"{WORK}/downloads/{source}.done" for source in files.pinned]
        or [path for path in files.paths if not re.search(r"[{}<]", path)]
    ]


def pinned(*named):
    """The downloads among these files, which the job that reads them verifies once more."""
    return [pin for files in named for pins in files.pinned.values() for pin in pins]


def checksums(*named):
    """What is tracked of these files. A download's place and address may change with no rerun, so
    they reach jobs through functions that take `input`, whose values Snakemake does not track."""
    return [checksum for files in named for checksum in files.checksums]


def paths(*named):
    return [path for files in named for path in files.paths]


def any_of(names):
    """A wildcard's constraint. With no names, it matches nothing."""
    return "|".join(map(re.escape, names)) or "(?!)"


def any_method(wanted):
    return any_of(method_names(wanted))


def memory(megabytes):
    """More on each retry."""
    return lambda wildcards, attempt: megabytes * attempt


def published(table):
    return {
        f"{row['subject']} {row['method']}": row["value"]
        for row in PUBLISHED
        if row["table"] == table
    }


def target(name):
    """A target's files, or a short message if the config gives it no data."""

    def files(wildcards):
        for needed in (config["target"], name) if name in ("all", "report") else (name,):
            if needed not in TARGETS:
                raise WorkflowError(
                    f"the config has no data for `{needed}`; see docs/configuration.md"
                )
        return TARGETS[name]

    return files


def shown(path, stage):
    """An output that `snakemake --report` shows."""
    caption = str(ROOT / "workflow" / "report" / f"{stage}.rst")
    return report(path, caption=caption, category=stage, labels={"file": Path(path).name})
