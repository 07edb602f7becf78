"""A module for each subcommand: SUMMARY, EXAMPLE, DETAILS, `add_arguments` and `run`.

They import the library only inside `run`, so that help comes at once.
"""

NAMES = ("align", "apply", "lookup", "score", "project", "tag", "spans", "infer", "run")
