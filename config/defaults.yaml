# Every setting with its default. docs/configuration.md explains them.
name: own
target: all
work_dir: ""
data_dir: data
downloads: config/downloads.tsv
download_url: https://raw.githubusercontent.com/{repository}/{commit}/{path}
published: ""
seed: 1
gpus: 0

corpus:
  editions: ""
  reference_editions: []
  testament: both
  check: true

alignment:
  pairs: []
  pivot: ""
  verses: all
  ids: canonical
  methods: [weave, weave-phrasal]
  weave:
    bridges: 8
    encoder: ""
    groups: false
    repeats: 1
  schedule: hubs
  hubs: []
  eflomal:
    stem_letters: 4
    requested: { samplers: 3, effort: 1.0 }
    bridges: { samplers: 1, effort: 0.2 }
  graph:
    closed: false
    training_verses: 6400
    shards: 2
  gnn:
    width: 512
    learning_rate: 0.0003
    decay: true
    min_visits: 1000
    sampled_editions: 8
    batch_links: null
    distance_start: true
  alpha: 2.0
  original_links: feed

sharded:
  files: []
  pair: [source, target]
  shards: 8
  method: weave
  tokenized: false
  format: ""
  encoding: ""
  columns: []

analysis:
  wanted: false
  ablations: [language, position, centrality, community, word]
  training_verses: 1000
  training_sizes: [25, 100, 400, 1600]
  scored_verses: 250
  frequency_methods: [eflomal-gdfa, eflomal-feed-gdfa, wadad-intersection, gnn-tgdfa]
  drawn_verse: ""
  drawn_editions: []

tagging:
  sources: []
  targets: []
  repeats: 1
  source_tagger:
    width: 64
    schedule: { epochs: 8, batch_words: 400, learning_rate: 0.01, min_steps: 150 }
  weave:
    width: 32
    schedule: { epochs: 1, batch_words: 3000, learning_rate: 0.005, min_steps: 300 }
  flair:
    encoder: google-bert/bert-base-multilingual-cased
    fine_tune: false
    verses: 2500
    width: 128
    schedule: { epochs: 6, batch_words: 400, learning_rate: 0.003, min_steps: 50 }

translation:
  dictionaries: []
  tasks: []
  editions: []
  texts: []
  look_up: []
  weave:
    features: [paths, entries, spelling, neighbours, corpus]
    training_dictionaries: 6
  nuig:
    graph: ""
    pair: []
    dense_topics: 1000
  nmt:
    languages: []
    left_out: []
    subwords: 4000
    longest: 28
    most_pairs: 200000
    shape: { layers: 1, width: 192, embedding: 128, dropout: 0.0 }
    schedule: { epochs: 1, batch: 48, learning_rate: 0.004 }

report:
  editions: []
  verses: 50000

benchmarks:
  sets: []
  methods: [fast_align, eflomal, simalign, weave-tight, weave-phrasal, weave, weave-encoder]
  hansards_pairs: 100000
  whole_hansards: true
  taught: true
  dictionaries: []
  spans: []
  tagging: {}
