# Snakemake applies this profile to every run, over any other. Keep it to what suits them all.
# The default scheduler solves an integer program at each step, which thousands of pairs make slow.
scheduler: greedy
rerun-incomplete: true
