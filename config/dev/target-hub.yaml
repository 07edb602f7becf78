# On top of papers.yaml: the GNN's projection when Yoruba is a hub, as every edition is in the paper.
name: dev-target-hub
target: tagging
work_dir: results/papers/work

alignment:
  hubs: [eng-nheb, fin-helfi, fra-louissegond, grc-helfi, heb-helfi, yor-ytb]
  graph:
    training_verses: 1000
    shards: 2

tagging:
  targets:
    - edition: yor-ytb
      test: [data:UniversalDependencies/UD_Yoruba-YTB/yo_ytb-ud-test.conllu]
      methods: [gnn-tgdfa]
