# On top of papers.yaml: a short run that is scored on HELFI's dev splits, for choosing settings.
# It shares the corpus and the eflomal links of that run.
name: dev-hubs
work_dir: results/papers/work
published: ""

alignment:
  pairs:
    - editions: [fin-helfi, heb-helfi]
      gold: data:cisnlp/graph-align/data/gold-standards/helfi/helfi-fin-heb-gold-alignments_dev.txt
      gold_sample: 300
    - editions: [fin-helfi, grc-helfi]
      gold: data:cisnlp/graph-align/data/gold-standards/helfi/helfi-fin-grc-gold-alignments_dev.txt
      gold_sample: 300
    - editions: [eng-nheb, fra-louissegond]
      gold_texts: [data:blinker/eng-blinker.txt, data:blinker/fra-blinker.txt]
      gold_versification: eng PSA:org
  hubs: [] # those of the pairs
  methods: [eflomal-feed-intersection, eflomal-feed-gdfa, nmf-intersection, gnn-tgdfa, gnn-tgdfa-orig]
  graph:
    training_verses: 1000
    shards: 2
