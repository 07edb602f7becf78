# The defaults, which run the bundled example. config/README.md explains every key.
name: example
target: all
work_dir: ""
data_dir: data
downloads: config/downloads.tsv
download_url: https://raw.githubusercontent.com/{repository}/{commit}/{path}
published: ""
seed: 1
gpus: 0

corpus:
  editions: example/editions.tsv
  reference_editions: []

alignment:
  pairs:
    - editions: [eng, deu]
      gold: example/gold/eng-deu.txt
      note: synthetic example; not a result
    - editions: [fin, fra]
      gold: example/gold/fin-fra.txt
      note: synthetic example; not a result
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
