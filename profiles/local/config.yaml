# One machine with conda: every core, and at most 12 GB of memory.
cores: all
software-deployment-method: conda
rerun-incomplete: true
resources:
  mem_mb: 12000
