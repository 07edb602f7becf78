# One machine with conda: every core, and at most 12 GB of memory.
cores: all
software-deployment-method: conda
resources:
  mem_mb: 12000
