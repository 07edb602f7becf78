# On top of papers.yaml: the quick rows of the alignment table.
name: weave
target: alignment
work_dir: results/papers/work

alignment:
  methods: [weave-direct, weave, weave-tight, weave-phrasal, weave-100-verses]
