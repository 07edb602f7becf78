# The result tables on a workstation: all 84 editions, scored on the test sets.
name: papers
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
  original_links: stock
  graph:
    shards: 8
