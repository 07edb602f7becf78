# The paper's own recipe in full, for a cluster with a GPU: the data of papers.yaml, other settings.
name: cluster
gpus: 1
published: config/published.tsv

corpus:
  editions: config/editions.tsv
  # Whole Bibles, translated closely and numbered in the canonical scheme.
  reference_editions:
    - eng-nheb
    - fra-louissegond
    - deu-luther1912
    - spa-rv1909
    - pol-ubg
    - ita-diodati
    - ell-vamvas
    - tgl-1905
    - por-livre
    - ron-cornilescu
    - lav-gluck

alignment:
  pairs:
    - editions: [fin-helfi, heb-helfi]
      gold: data:cisnlp/graph-align/data/gold-standards/helfi/helfi-fin-heb-gold-alignments_test.txt
    - editions: [fin-helfi, grc-helfi]
      gold: data:cisnlp/graph-align/data/gold-standards/helfi/helfi-fin-grc-gold-alignments_test.txt
    - editions: [eng-nheb, fra-louissegond]
      gold: data:cisnlp/graph-align/data/gold-standards/blinker/eng-fra.gold
      gold_texts: [data:blinker/eng-blinker.txt, data:blinker/fra-blinker.txt]
      gold_versification: eng PSA:org
  verses: gold
  schedule: all
  eflomal:
    stem_letters: 0
    requested: { samplers: 3, effort: 1.0 }
    bridges: { samplers: 3, effort: 1.0 }
  graph:
    shards: 32
  gnn:
    learning_rate: 0.001
    decay: false
    sampled_editions: null
    batch_links: 400
    distance_start: false
