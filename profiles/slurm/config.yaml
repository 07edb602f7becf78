# Needs the extra `slurm`. Add your account and partitions.
executor: slurm
jobs: 100
software-deployment-method: conda
retries: 2
latency-wait: 60
# A group of short jobs is one submission, which runs eight of them at a time.
cores: 8
group-components:
  read: 32
  check: 32
  number: 32
  eflomal: 64
  pairs: 64
  weave: 32
  links: 32
