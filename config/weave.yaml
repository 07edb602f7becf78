# On top of papers.yaml: weave's rows of the alignment table, without the paper's slow methods.
name: weave
target: alignment
work_dir: results/papers/work

alignment:
  methods:
    - weave-direct
    - weave
    - weave-tight
    - weave-phrasal
    - weave-other-pair
    - weave-100-verses
    - weave-gold
