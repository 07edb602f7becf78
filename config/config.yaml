# The bundled example, which runs when no other config names a corpus or dictionaries.
# Its models are tiny. config/defaults.yaml has every setting.
name: example

corpus:
  editions: example/editions.tsv

alignment:
  pairs:
    - editions: [eng, deu]
      gold: example/gold/eng-deu.txt
      note: &synthetic synthetic example; not a result
    - editions: [fin, fra]
      gold: example/gold/fin-fra.txt
      note: *synthetic
  methods:
    - weave
    - weave-tight
    - eflomal-gdfa
    - eflomal-feed-intersection
    - wadad-intersection
    - nmf-intersection
    - gnn-tgdfa
    - gnn-tgdfa-orig
  weave: { bridges: [eng, nld], groups: true }
  graph: { shards: 1 }
  gnn: { width: 128, min_visits: 400 }

analysis:
  wanted: true
  ablations: [community]
  training_verses: 100
  training_sizes: [50]
  scored_verses: 30
  frequency_methods: [eflomal-gdfa, gnn-tgdfa]

tagging:
  sources:
    - { edition: eng, train: [example/treebanks/eng.conllu] }
    - { edition: fra, train: [example/treebanks/fra.conllu] }
  targets:
    - edition: nld
      test: [example/treebanks/nld.conllu]
      methods: [gnn-tgdfa, weave]
      note: *synthetic
  weave: { schedule: { min_steps: 100, learning_rate: 0.01 } }
  flair: { encoder: example/encoder, verses: 150, width: 16, schedule: { learning_rate: 0.02 } }

translation:
  dictionaries:
    - path: example/dictionaries/*.tsv
      graph: example
  tasks:
    - { pair: [eng, spa], methods: [otic, weave, weave-cv], note: *synthetic }
    - pair: [eng, fra]
      methods: [otic, nuig, weave, weave-direct]
      gold: [{ name: example-gold, path: example/gold/eng-fra.tsv }]
      ablate: true
      note: *synthetic
  editions: [eng, deu, fra, spa]
  look_up: [king]
  nuig: { pair: [eng, spa] }
  nmt:
    languages: [eng, deu, fra, spa]
    left_out: [[eng, spa], [eng, fra]]
    subwords: 300
    shape: { width: 48, embedding: 32 }
