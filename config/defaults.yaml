# Every setting with its default. config/README.md explains them.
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

alignment:
  pairs: []
  verses: all
  methods:
    - eflomal-intersection
    - eflomal-gdfa
    - eflomal-feed-intersection
    - eflomal-feed-gdfa
    - wadad-intersection
    - wadad-gdfa
    - nmf-intersection
    - nmf-gdfa
    - gnn-tgdfa
    - gnn-tgdfa-orig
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
