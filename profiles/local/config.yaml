# One machine with conda: every core, and at most 12 GB of memory.
# Training jobs all use the first visible GPU, so they take turns.
cores: all
software-deployment-method: conda
resources:
  mem_mb: 12000
  gpu: 1
