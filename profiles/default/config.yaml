# Snakemake applies this profile to every run, over any other. Keep it to what suits them all.
# The default scheduler solves an integer program at each step, which thousands of pairs make slow.
scheduler: greedy
rerun-incomplete: true
# Each rule has a hash of its code among its parameters. The trigger `code` goes by the scripts' dates,
# which every install changes.
rerun-triggers: [mtime, params, input, software-env]
