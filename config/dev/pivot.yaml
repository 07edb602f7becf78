# On top of papers.yaml: English with each of the other editions, on every verse.
name: pivot
target: alignment
work_dir: results/papers/work

alignment:
  pivot: eng-nheb
  verses: all
  methods: [weave]
